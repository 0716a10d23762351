package store

import (
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/released"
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
// Shelves are the runs that are stored already.
func (l ledger) with(records []profiles.Record, shelves map[profiles.ID]shelf) (after ledger, fresh []profiles.Record) {
	runs := slices.DeleteFunc(slices.Clone(records), func(r profiles.Record) bool { return !isRun(r) })
	hasRuns := func(owner profiles.ID) bool {
		return shelves[owner].Count > 0 || slices.ContainsFunc(runs, func(r profiles.Record) bool { return r.Owner() == owner })
	}
	upgrades := slices.Concat(released.Tombstones(l.records, hasRuns), released.Tombstones(l.unknown(records), hasRuns))
	after, fresh = l, l.unknown(slices.Concat(records, upgrades))
	if len(fresh) > 0 {
		after = newLedger(slices.Concat(l.records, fresh))
		count := len(fresh)
		if fresh = slices.DeleteFunc(fresh, after.school.Erased); len(fresh) < count {
			after = newLedger(slices.Concat(l.records, fresh))
		}
	}
	return after, append(fresh, slices.DeleteFunc(runs, after.school.Erased)...)
}

// withRuns returns the ledger's records and then the runs, without what is erased.
// Those that tell lookalikes apart come first, so that a copy which is cut short
// never makes two children one.
func (l ledger) withRuns(runs archive.Source) archive.Source {
	changes := archive.Of(l.records...)
	apart := func(r profiles.Record) bool { return r.Kind() == record.Apart }
	return changes.Without(func(r profiles.Record) bool { return !apart(r) }).
		Then(changes.Without(apart)).Then(runs).Without(l.school.Erased)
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
