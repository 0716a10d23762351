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
