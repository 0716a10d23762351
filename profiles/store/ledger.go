package store

import (
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/record"
)

// ledger is every record but the runs, and their fold.
type ledger struct {
	records []profiles.Record
	school  *profiles.School
}

func newLedger(records []profiles.Record) ledger { return ledger{records, profiles.NewSchool(records)} }

// isChange reports whether a record belongs in a ledger, as unknown kinds do.
func isChange(r profiles.Record) bool {
	return r != profiles.Record{} && r.Kind() != record.Run && !r.Kind().Local()
}

func isRun(r profiles.Record) bool {
	return r != profiles.Record{} && r.Kind() == record.Run && !r.Owner().IsZero()
}

// with returns the ledger once it has met records, and what must be written for
// that. Someone erased is turned away here, so their name never reaches the card.
func (l ledger) with(records []profiles.Record) (after ledger, fresh []profiles.Record) {
	after, fresh = l, l.unknown(records)
	if len(fresh) > 0 {
		after = newLedger(slices.Concat(l.records, fresh))
		count := len(fresh)
		tombstones := after.school.Tombstones()
		fresh = append(slices.DeleteFunc(fresh, after.school.Erased), tombstones...)
		if len(tombstones) > 0 || len(fresh) < count {
			after = newLedger(slices.Concat(l.records, fresh))
		}
	}
	for _, r := range records {
		if isRun(r) && !after.school.Erased(r) {
			fresh = append(fresh, r)
		}
	}
	return after, fresh
}

// unknown returns the changes among records that the ledger lacks, each once.
func (l ledger) unknown(records []profiles.Record) (changes []profiles.Record) {
	if !slices.ContainsFunc(records, isChange) {
		return nil
	}
	known := make(map[profiles.Record]bool, len(l.records))
	for _, r := range l.records {
		known[r] = true
	}
	for _, r := range records {
		if isChange(r) && !known[r] {
			known[r] = true
			changes = append(changes, r)
		}
	}
	return changes
}
