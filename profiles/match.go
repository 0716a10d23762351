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
	"slices"

	"keyreef/profiles/internal/record"
)

// place is a fingerprint within one class, or with no class in the whole school.
type place struct {
	class ID
	print fingerprint
}

func placesIn(classes []ID, prints fingerprints) []place {
	places := make([]place, 0, len(classes)*len(prints))
	for _, class := range classes {
		for _, one := range prints {
			places = append(places, place{class, one})
		}
	}
	return places
}

func inSchool(prints fingerprints) []place { return placesIn([]ID{{}}, prints) }

// crowds holds the entities at each place.
type crowds map[place][]*entity

func gather(entities []*entity, places func(*entity) []place) crowds {
	all := crowds{}
	for _, e := range entities {
		all.add(e, places(e))
	}
	return all
}

func (c crowds) add(e *entity, places []place) {
	for _, at := range places {
		c[at] = append(c[at], e)
	}
}

// at returns everyone at these places who fits, each once.
func (c crowds) at(places []place, fits func(*entity) bool) (found []*entity) {
	seen := map[*entity]bool{}
	for _, at := range places {
		for _, e := range c[at] {
			if fits(e) && !seen[e] {
				seen[e], found = true, append(found, e)
			}
		}
	}
	return found
}

// match joins living entities that share a place and fit, unless they are apart
// or one of them has a rival: somebody it could equally be, whom the other is not.
func (s *School) match(reg register, places func(*entity) []place, fit func(a, b *entity) bool) {
	var pairs [][2]ID
	for _, crowd := range gather(reg.all(), places) {
		hasRival := func(a, b *entity) bool {
			return slices.ContainsFunc(crowd, func(c *entity) bool {
				return c != a && c != b && keptApart(b, c) && !keptApart(a, c) && (c.erased || fit(a, c))
			})
		}
		for i, a := range crowd {
			for _, b := range crowd[i+1:] {
				if !a.erased && !b.erased && !keptApart(a, b) && fit(a, b) && !hasRival(a, b) && !hasRival(b, a) {
					pairs = append(pairs, [2]ID{a.id(), b.id()})
				}
			}
		}
	}
	slices.SortFunc(pairs, func(a, b [2]ID) int { return cmp.Or(a[0].Compare(b[0]), a[1].Compare(b[1])) })
	for _, pair := range pairs {
		if reg.join(pair[0], pair[1]) {
			s.unwritten = append(s.unwritten, decision{same: true, owner: pair[0], others: []ID{pair[1]}}.record())
		}
	}
}

// Matches returns records that state the matches which are only concluded so far.
// Store them with a run: once a child has built on a match, no namesake from
// another station may undo it and take their runs away.
func (s *School) Matches() []Record { return slices.Clone(s.unwritten) }

// matchClasses joins classes with the same name. A former name counts only if the
// children are mostly the same: last year's 3a is not this year's.
func (s *School) matchClasses() {
	s.match(s.classes, everyName, s.sameChildren)
	s.match(s.classes, func(class *entity) []place {
		class.settle()
		return inSchool(fingerprints{}.with(byName, classKey(string(class.values[tagName]))))
	}, func(_, _ *entity) bool { return true })
}

// everyName places a class under each name that it has had. An erased class has
// no place, so that the one which takes over its name is never kept from it.
func everyName(class *entity) []place {
	if len(class.living()) == 0 {
		return nil
	}
	return inSchool(class.prints(byName))
}

// sameChildren reports whether over half of one class have been in the other.
func (s *School) sameChildren(a, b *entity) bool {
	mostlyIn := func(some, other []fingerprints) bool {
		names := map[fingerprint]bool{}
		for _, one := range slices.Concat(other...) {
			names[one] = true
		}
		shared := 0
		for _, prints := range some {
			if slices.ContainsFunc(prints, func(one fingerprint) bool { return names[one] }) {
				shared++
			}
		}
		return 2*shared > len(some)
	}
	first, second := s.namesEverIn(a), s.namesEverIn(b)
	return mostlyIn(first, second) || mostlyIn(second, first)
}

func (s *School) namesEverIn(class *entity) (names []fingerprints) {
	for _, entry := range class.entries {
		for _, pupil := range s.everIn[entry.id] {
			names = append(names, pupil.prints.only(byName))
		}
	}
	return names
}

// matchPupils joins pupils with one school id and one name, and then classmates
// with one name. An id alone says nothing: numbers shift, and restart each year.
func (s *School) matchPupils() {
	s.match(s.pupils, func(pupil *entity) []place { return inSchool(pupil.prints(byIDAndFirst)) }, func(a, b *entity) bool {
		id := sharedSchoolID(a, b)
		return id != "" && (anyPair(a.names(), b.names(), identifies(id)) || s.classmates(a, b) && anyPair(a.names(), b.names(), oneName))
	})
	s.match(s.pupils, func(pupil *entity) []place { return placesIn(s.homes(pupil), pupil.prints(byName)) }, func(a, b *entity) bool {
		return anyPair(a.names(), b.names(), exactName)
	})
}

// homes returns every class that a pupil has been in.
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

func (s *School) classmates(a, b *entity) bool { return overlap(s.homes(a), s.homes(b)) }

// settleClass decides the class of a child whose entries are in different ones.
// An entry that has been in the others' classes has moved on from them. Failing
// that the child goes in the class with the highest name, and a person is asked.
func (s *School) settleClass(pupil *entity) {
	var classes []*entity
	for _, entry := range pupil.living() {
		if class := s.classes[entry.class]; class != nil && !slices.Contains(classes, class) {
			classes = append(classes, class)
		}
	}
	if len(classes) < 2 {
		return
	}
	var latest []*entity
	for _, e := range pupil.living() {
		homes := s.homes(&entity{entries: []*entry{e}})
		if !slices.ContainsFunc(classes, func(class *entity) bool { return !slices.Contains(homes, class.id()) }) {
			latest = append(latest, s.classes[e.class])
		}
	}
	if len(latest) == 0 {
		slices.SortFunc(classes, func(a, b *entity) int {
			return cmp.Or(compareNumbered(string(b.values[tagName]), string(a.values[tagName])), a.id().Compare(b.id()))
		})
		latest, pupil.otherClass = classes[:1], classes[1].id()
	}
	if !slices.Contains(latest, s.classOf(pupil)) {
		pupil.values[tagClass] = record.IDs(latest[0].id())
	}
}
