package profiles

import (
	"slices"

	"keyreef/profiles/internal/released"
)

// Tombstones returns what must be kept in place of the records that are Erased:
// the new form of each tombstone of the first release.
//
// Deprecated: a store does this by itself, and nobody is erased without a record.
func (s *School) Tombstones() []Record {
	converted := released.Tombstones(s.records, func(ID) bool { return false })
	return slices.DeleteFunc(converted, func(r Record) bool { return slices.Contains(s.records, r) })
}

// Sift returns those records of a damaged file that are safe to merge.
//
// Deprecated: all are, since an erasure reaches only the id that it names.
func (s *School) Sift(partial []Record) []Record { return slices.Clone(partial) }

// recentRuns is how many runs make a child's usual speed.
const recentRuns = 10

// UsualSpeed returns the median characters a minute of the latest runs with a
// star, games aside.
//
// Deprecated: [grading.Coach.Pace] also follows runs with no star.
func (p *Progress) UsualSpeed() (float64, bool) {
	recent := slices.Sorted(slices.Values(p.speeds[max(len(p.speeds)-recentRuns, 0):]))
	if len(recent) == 0 {
		return 0, false
	}
	return (recent[(len(recent)-1)/2] + recent[len(recent)/2]) / 2, true
}
