// Package released makes the records of the first release safe to merge.
//
// That release stored its guesses as tombstones, and did not note when a run was
// typed under two joined ids. What is missing is worked out here and added as
// new records. No old record is changed.
package released

import (
	"maps"
	"slices"

	"keyreef/profiles/internal/record"
)

// Convert returns the record that stands in place of a format 1 tombstone, or
// else r. The tombstone itself is not passed on, since a station that has not
// been updated would erase more by it.
func Convert(r record.Record) record.Record {
	var kind record.Kind
	switch r.Kind() {
	case record.ErasedPupil:
		kind = record.Unconfirmed
	case record.ErasedClass:
		kind = record.ClassErasure
	default:
		return r
	}
	var fields record.Fields
	for tag, value := range r.Fields() {
		fields = fields.With(tag, value)
	}
	return record.Derived(kind, r.Owner(), fields)
}

// Tombstones returns what the format 1 tombstones among changes need: their
// conversions, and a note on each pupil whom one names but who has runs.
func Tombstones(changes []record.Record, hasRuns func(record.ID) bool) (added []record.Record) {
	for _, old := range changes {
		r := Convert(old)
		if r != old {
			added = append(added, r)
		}
		if r.Kind() == record.Unconfirmed && hasRuns(r.Owner()) {
			added = append(added, record.Derived(record.HasRuns, r.Owner(), nil))
		}
	}
	return added
}

// Joined returns the ids that runs may have been shared with, by the id that
// they were stored under. The first release took the lowest of a child's ids.
func Joined(changes []record.Record) map[record.ID][]record.ID {
	groups := map[record.ID][]record.ID{}
	for _, r := range changes {
		if r.Kind() != record.Same {
			continue
		}
		group := append(r.Field(record.TagOthers).IDs(), r.Owner())
		for _, id := range group {
			group = append(group, groups[id]...)
		}
		group = sorted(group)
		for _, id := range group {
			groups[id] = group
		}
	}
	for id, group := range groups {
		groups[id] = group[slices.Index(group, id)+1:]
	}
	maps.DeleteFunc(groups, func(_ record.ID, higher []record.ID) bool { return len(higher) == 0 })
	return groups
}

// JointRuns returns records which list the runs that the first release may have
// taken from joined ids. Changes and runs, by owner, are those of one file or
// store that it wrote. Runs that a record in known lists already are left out.
func JointRuns(changes []record.Record, runs map[record.ID][]record.ID, known []record.Record) (added []record.Record) {
	type listing struct {
		run    record.ID
		others record.Value
	}
	listed := map[listing]bool{}
	for _, r := range slices.Concat(changes, known) {
		if r.Kind() == record.JointRuns {
			for _, run := range r.Field(record.TagRuns).IDs() {
				listed[listing{run, r.Field(record.TagOthers)}] = true
			}
		}
	}
	for owner, higher := range Joined(changes) {
		others := record.IDs(higher...)
		unlisted := slices.DeleteFunc(sorted(runs[owner]), func(run record.ID) bool { return listed[listing{run, others}] })
		if len(unlisted) > 0 {
			fields := record.Fields{}.With(record.TagOthers, others).With(record.TagRuns, record.IDs(unlisted...))
			added = append(added, record.Derived(record.JointRuns, owner, fields))
		}
	}
	return added
}

// Stamp returns the record by which a file shows that it needs no JointRuns. The
// first release leaves it out of every file that it writes.
func Stamp() record.Record { return record.New(record.Stamp, record.ID{}, record.ID{}, nil) }

func sorted(ids []record.ID) []record.ID {
	return slices.Compact(slices.SortedFunc(slices.Values(ids), record.ID.Compare))
}
