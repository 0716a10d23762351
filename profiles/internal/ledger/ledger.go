// Package ledger decides which records a station keeps when it meets new ones.
// It touches no disk, so that merging can be tried on thousands of histories.
package ledger

import (
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/released"
)

// Ledger is every record but the runs, and the School that they make. It is replaced, never changed.
type Ledger struct {
	Records []profiles.Record
	School  *profiles.School
}

// New returns the ledger of records that are stored already.
func New(records []profiles.Record) Ledger { return Ledger{records, profiles.NewSchool(records)} }

// IsChange reports whether a record belongs in a ledger, as unknown kinds do.
func IsChange(r profiles.Record) bool {
	return r != profiles.Record{} && r.Kind() != record.Run && !r.Kind().Local()
}

// IsRun reports whether a record is a run that can be stored. A guest's is not.
func IsRun(r profiles.Record) bool {
	return r != profiles.Record{} && r.Kind() == record.Run && !r.Owner().IsZero()
}

// With returns the ledger once it has met records, and what must be written for
// that. Someone erased is turned away here, so their name never reaches the card.
// Stored tells which ids have runs already.
func (l Ledger) With(records []profiles.Record, stored func(profiles.ID) bool) (after Ledger, fresh []profiles.Record) {
	runs := slices.DeleteFunc(slices.Clone(records), func(r profiles.Record) bool { return !IsRun(r) })
	hasRuns := func(owner profiles.ID) bool {
		return stored(owner) || slices.ContainsFunc(runs, func(r profiles.Record) bool { return r.Owner() == owner })
	}
	after, fresh = l, l.Unknown(records)
	fresh = l.Unknown(slices.Concat(fresh, sharesIn(runs), released.Tombstones(l.Records, hasRuns), released.Tombstones(fresh, hasRuns)))
	if len(fresh) > 0 {
		after = New(slices.Concat(l.Records, fresh))
		fresh = slices.DeleteFunc(fresh, after.School.Erased)
		if kept := slices.Concat(l.Records, fresh); len(kept) < len(after.Records) {
			after = New(kept)
		}
	}
	return after, append(fresh, slices.DeleteFunc(runs, after.School.Erased)...)
}

// sharesIn returns a record for each id that shares in a run stored under another.
func sharesIn(runs []profiles.Record) (shares []profiles.Record) {
	seen := map[profiles.ID]bool{}
	for _, run := range runs {
		for _, id := range run.Field(record.TagJoint).IDs() {
			if !seen[id] {
				seen[id], shares = true, append(shares, record.Derived(record.HasRuns, id, nil))
			}
		}
	}
	return shares
}

// Unknown returns the changes among records that the ledger lacks, each once.
func (l Ledger) Unknown(records []profiles.Record) (changes []profiles.Record) {
	if !slices.ContainsFunc(records, IsChange) {
		return nil
	}
	known := make(map[profiles.Record]bool, len(l.Records))
	for _, r := range l.Records {
		known[r] = true
	}
	for _, r := range records {
		if IsChange(r) && !known[r] {
			known[r] = true
			changes = append(changes, r)
		}
	}
	return changes
}

// WithRuns returns the ledger's Changes and then the runs, without what is erased.
func (l Ledger) WithRuns(runs archive.Source) archive.Source {
	return archive.Of(Changes(l.School)...).Then(runs.Without(l.School.Erased))
}

// Changes returns a school's records that are not erased. Those that tell lookalikes
// apart come first, so that a copy which is cut short never makes two children one.
func Changes(school *profiles.School) []profiles.Record {
	var apart, others []profiles.Record
	for _, r := range slices.DeleteFunc(school.Records(), school.Erased) {
		if r.Kind() == record.Apart {
			apart = append(apart, r)
		} else {
			others = append(others, r)
		}
	}
	return append(apart, others...)
}
