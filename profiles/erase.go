package profiles

import (
	"slices"

	"keyreef/profiles/internal/record"
)

// ErasePupil erases a child under all their ids, for good. What remains is a
// tombstone that holds no name, only the marks by which it knows a copy of the
// child that another station entered.
func (s *School) ErasePupil(id ID) {
	if e, ok := s.pupils.living(id); ok {
		s.change(e.tombstones(record.ErasedPupil)...)
	}
}

// EraseClass erases a class, its word lists and the children now in it.
func (s *School) EraseClass(id ID) {
	class, ok := s.classes.living(id)
	if !ok {
		return
	}
	records := class.tombstones(record.ErasedClass)
	for _, pupil := range s.members[class] {
		records = append(records, pupil.tombstones(record.ErasedPupil)...)
	}
	s.change(records...)
}

// Erased reports whether a record belongs to someone erased, and so must not be
// kept. Tombstones and the links between ids hold no names, and stay.
func (s *School) Erased(r Record) bool {
	switch r.Kind() {
	case record.ErasedPupil, record.ErasedClass, record.Same, record.Apart:
		return false
	}
	pupil, class := s.pupils[r.Owner()], s.classes[r.Owner()]
	return pupil != nil && pupil.erased || class != nil && class.erased
}

// HasErased reports whether any class or pupil has ever been erased.
func (s *School) HasErased() bool {
	return slices.ContainsFunc(s.records, func(r Record) bool { return r.Kind().Tombstone() })
}

// Tombstones returns a tombstone for each id that is erased without having one:
// a copy of an erased child, or a child in an erased class. Whoever drops the
// records that are Erased must keep these in their place.
func (s *School) Tombstones() []Record {
	var records []Record
	for kind, reg := range map[record.Kind]register{record.ErasedClass: s.classes, record.ErasedPupil: s.pupils} {
		for _, e := range reg.all() {
			if e.erased {
				records = append(records, e.tombstones(kind)...)
			}
		}
	}
	return records
}

// Sift returns those records of a damaged file that are safe to merge.
//
// A tombstone reaches copies of a child, and everyone in an erased class, unless
// a record says that this is a namesake or that the child has moved. That record
// may be the one that is missing, and erasure is for good. So a damaged file
// erases only by id; the rest waits for a file that is whole.
func (s *School) Sift(partial []Record) []Record {
	partial = slices.Clone(partial)
	for _, onlyTombstones := range []bool{true, false} {
		suspects := NewSchool(slices.Concat(s.records, partial)).erasedByInference()
		if len(suspects) == 0 {
			return partial
		}
		partial = slices.DeleteFunc(partial, func(r Record) bool {
			return suspects[r.Owner()] && (r.Kind().Tombstone() || !onlyTombstones)
		})
	}
	if len(NewSchool(slices.Concat(s.records, partial)).erasedByInference()) > 0 {
		return nil
	}
	return partial
}

// erasedByInference returns the ids that are erased without a tombstone, and
// those whose tombstones are the cause.
func (s *School) erasedByInference() map[ID]bool {
	ids := map[ID]bool{}
	for _, tombstone := range s.Tombstones() {
		involved := []*entity{s.classes[tombstone.Owner()]}
		if pupil := s.pupils[tombstone.Owner()]; pupil != nil {
			involved = []*entity{pupil, s.classOf(pupil)}
		}
		for _, e := range involved {
			if e != nil && e.erased {
				for _, id := range e.ids() {
					ids[id] = true
				}
			}
		}
	}
	return ids
}

func (e *entity) tombstones(kind record.Kind) []Record {
	var records []Record
	for _, entry := range e.entries {
		if !entry.buried {
			records = append(records, entry.tombstone(kind))
		}
	}
	return records
}

func (e *entry) tombstone(kind record.Kind) Record {
	homes := slices.Compact(slices.SortedFunc(slices.Values(e.homes), ID.Compare))
	var marks []string
	for _, m := range e.marks {
		if m.sort != byFirstName {
			marks = append(marks, string(record.Numbers(uint32(m.sort), m.hash)))
		}
	}
	fields := record.Fields{}.With(tagHomes, record.IDs(homes...))
	for _, m := range distinct(marks) {
		fields = fields.With(tagMarks, record.Value(m))
	}
	return record.Derived(kind, e.id, fields)
}

func (e *entry) bury(tombstone Record) {
	e.buried = true
	for tag, value := range tombstone.Fields() {
		switch tag {
		case tagHomes:
			e.homes = append(e.homes, value.IDs()...)
		case tagMarks:
			e.marks = append(e.marks, mark{markSort(value.Next()), uint32(value.Next())})
		}
	}
}
