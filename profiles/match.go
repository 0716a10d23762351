package profiles

// This file tells which ids are one class or one child.
//
// It concludes from the set of records alone, so every station concludes the
// same. Two things make that safe. A station that enters a lookalike of someone
// it already knows writes an Apart record, so lookalikes without one were
// entered out of each other's sight. And every change first writes down the
// matches that were on the screen as Same records, so no rename undoes them.

import (
	"cmp"
	"maps"
	"slices"

	"keyreef/profiles/internal/record"
)

// place is a mark within one class. Classes themselves are in no class.
type place struct {
	class ID
	mark  mark
}

type relation func(a, b *entity) bool

func always(_, _ *entity) bool { return true }

// gather returns the entities at each place.
func gather(entities []*entity, places func(*entity) []place) map[place][]*entity {
	crowds := map[place][]*entity{}
	for _, e := range entities {
		for _, at := range places(e) {
			crowds[at] = append(crowds[at], e)
		}
	}
	return crowds
}

// match joins entities that share a place and fit, unless they are apart or one
// of them has a rival: somebody it could equally be, whom the other is not.
func (s *School) match(reg register, places func(*entity) []place, fit, apart relation) {
	var pairs [][2]ID
	for _, crowd := range gather(reg.all(), places) {
		hasRival := func(a, b *entity) bool {
			return slices.ContainsFunc(crowd, func(c *entity) bool {
				return c != a && c != b && apart(b, c) && !apart(a, c) && fit(a, c)
			})
		}
		for i, a := range crowd {
			for _, b := range crowd[i+1:] {
				if !apart(a, b) && fit(a, b) && !hasRival(a, b) && !hasRival(b, a) {
					pairs = append(pairs, [2]ID{a.id(), b.id()})
				}
			}
		}
	}
	slices.SortFunc(pairs, func(a, b [2]ID) int { return cmp.Or(a[0].Compare(b[0]), a[1].Compare(b[1])) })
	for _, pair := range pairs {
		if !apart(reg[pair[0]], reg[pair[1]]) && reg.join(pair[0], pair[1]) {
			s.unwritten = append(s.unwritten, link(record.Same, pair[0], pair[1]))
		}
	}
}

// Matches returns records that state the matches which are only concluded so far.
// Store them with a run: once a child has built on a match, no namesake from
// another station may undo it and take their runs away.
func (s *School) Matches() []Record { return slices.Clone(s.unwritten) }

func link(kind record.Kind, owner ID, others ...ID) Record {
	return record.Derived(kind, owner, record.Fields{}.With(tagOthers, record.IDs(others...)))
}

func classPlaces(marks []mark) []place { return placesIn([]ID{{}}, marks) }

func placesIn(classes []ID, marks []mark) []place {
	places := make([]place, 0, len(classes)*len(marks))
	for _, class := range classes {
		for _, m := range marks {
			places = append(places, place{class, m})
		}
	}
	return places
}

// matchClasses joins classes with the same name. A former name, or that of an
// erased class, counts only if the children are mostly the same: last year's 3a
// is not this year's.
func (s *School) matchClasses() {
	s.match(s.classes, everyName, s.sameChildren, keptApart)
	s.match(s.classes, func(class *entity) []place {
		if class.erased {
			return nil
		}
		class.settle()
		return classPlaces(classMarks(string(class.values[tagName])))
	}, always, keptApart)
}

func everyName(class *entity) []place { return classPlaces(class.marks(byName)) }

// sameChildren reports whether over half of one class have been in the other.
func (s *School) sameChildren(a, b *entity) bool {
	mostlyIn := func(some, other [][]mark) bool {
		names := map[mark]bool{}
		for _, m := range slices.Concat(other...) {
			names[m] = true
		}
		shared := 0
		for _, marks := range some {
			if slices.ContainsFunc(marks, func(m mark) bool { return names[m] && m.sort == byName }) {
				shared++
			}
		}
		return 2*shared > len(some)
	}
	first, second := s.everyoneEverIn(a), s.everyoneEverIn(b)
	return mostlyIn(first, second) || mostlyIn(second, first)
}

func (s *School) everyoneEverIn(class *entity) (marks [][]mark) {
	for _, entry := range class.entries {
		for _, pupil := range s.everIn[entry.id] {
			marks = append(marks, pupil.marks)
		}
	}
	return marks
}

// matchPupils joins classmates with the same school id, then the same name.
func (s *School) matchPupils() {
	s.match(s.pupils, s.pupilPlaces(bySchoolID), always, keptApart)
	s.match(s.pupils, s.pupilPlaces(byName), always, func(a, b *entity) bool {
		return keptApart(a, b) || schoolIDsDiffer(a, b)
	})
}

func schoolIDsDiffer(a, b *entity) bool {
	first, second := a.marks(bySchoolID), b.marks(bySchoolID)
	return len(first) > 0 && len(second) > 0 &&
		!slices.ContainsFunc(first, func(m mark) bool { return slices.Contains(second, m) })
}

// pupilPlaces puts a pupil's marks in every class the pupil has been in.
func (s *School) pupilPlaces(sorts ...markSort) func(*entity) []place {
	return func(pupil *entity) []place { return placesIn(s.homes(pupil), pupil.marks(sorts...)) }
}

func (s *School) homes(pupil *entity) (classes []ID) {
	for _, entry := range pupil.entries {
		for _, home := range entry.homes {
			if id := s.classes[home].id(); !slices.Contains(classes, id) {
				classes = append(classes, id)
			}
		}
	}
	return classes
}

func (s *School) pupilCrowds() map[place][]*entity {
	return gather(s.pupils.all(), s.pupilPlaces(byName, bySchoolID, byFirstName))
}

// tellApart returns the record, if one is needed, which says that id is none of
// those whom it joins by coming to these places.
func tellApart(id ID, places []place, crowds map[place][]*entity) []Record {
	others := map[ID]bool{}
	for _, at := range places {
		if slices.ContainsFunc(crowds[at], func(e *entity) bool { return e.id() == id }) {
			continue // it was here already, and any doubt stands
		}
		for _, other := range crowds[at] {
			others[other.id()] = true
		}
	}
	if len(others) == 0 {
		return nil
	}
	return []Record{link(record.Apart, id, slices.SortedFunc(maps.Keys(others), ID.Compare)...)}
}

// Pair is two pupils who may be one child.
type Pair struct{ A, B Pupil }

// Doubtful returns the pairs that only a teacher can decide: classmates entered
// on different stations, whose names are alike but do not settle it.
func (s *School) Doubtful() []Pair {
	var pairs []Pair
	for _, crowd := range s.pupilCrowds() {
		for i, a := range crowd {
			for _, b := range crowd[i+1:] {
				first, haveFirst := s.Pupil(a.id())
				second, haveSecond := s.Pupil(b.id())
				if haveFirst && haveSecond && !keptApart(a, b) && alike(first, second) {
					pairs = append(pairs, Pair{first, second})
				}
			}
		}
	}
	order := func(p, q Pair) int {
		return cmp.Or(cmp.Compare(sortKey(p.A), sortKey(q.A)), p.B.ID.Compare(q.B.ID))
	}
	slices.SortFunc(pairs, order)
	return slices.CompactFunc(pairs, func(p, q Pair) bool { return order(p, q) == 0 })
}

// alike reports whether two pupils who share a mark could be one child, as
// "Léa", "Lea M." and "Léa Martin" could.
func alike(a, b Pupil) bool {
	if a.SchoolID != "" && plain(a.SchoolID) == plain(b.SchoolID) {
		return true
	}
	return abbreviates(a.LastName, b.LastName) || abbreviates(b.LastName, a.LastName) ||
		folded(a.FirstName+" "+a.LastName) == folded(b.FirstName+" "+b.LastName)
}

// Join makes two pupils one child, with the runs of both. It cannot be undone.
func (s *School) Join(a, b ID) { s.decide(record.Same, a, b) }

// KeepApart notes that two pupils are two children.
func (s *School) KeepApart(a, b ID) { s.decide(record.Apart, a, b) }

func (s *School) decide(kind record.Kind, a, b ID) {
	first, haveFirst := s.pupils.living(a)
	second, haveSecond := s.pupils.living(b)
	if haveFirst && haveSecond && first != second {
		s.change(link(kind, a, b))
	}
}
