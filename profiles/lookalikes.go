package profiles

import "slices"

// lookalikes finds the pupils, erased ones too, whom a pupil could be taken for.
type lookalikes struct {
	school *School
	crowds crowds
}

func (s *School) lookalikes() lookalikes {
	l := lookalikes{school: s}
	pupils := s.pupils.all()
	for _, pupil := range pupils {
		// The erased ids of a living child may have been another child's, joined by mistake.
		if gone := pupil.entries[len(pupil.living()):]; len(gone) > 0 && !pupil.erased {
			pupils = append(pupils, &entity{entries: gone, erased: true})
		}
	}
	l.crowds = gather(pupils, l.places)
	return l
}

func (l lookalikes) places(pupil *entity) []place {
	if pupil.erased { // whose class may be erased too, and then matches no other
		return inSchool(pupil.prints(byName, bySpelling))
	}
	return append(placesIn(l.school.homes(pupil), pupil.prints(byName, bySchoolID, byFirstName, byStem, byNoStem)),
		inSchool(pupil.prints(byIDAndFirst, byIDAndLast))...)
}

// of returns those who look like a living pupil, whether or not they are known to be someone else.
func (l lookalikes) of(pupil *entity) []*entity {
	// Only a pupil with no stem is held against all of one first name, so a long list stays quick.
	inClass := pupil.prints(byName, bySchoolID, byStem)
	for _, n := range pupil.names() {
		if n.stem() == "" {
			inClass = inClass.with(byFirstName, n.first)
		} else {
			inClass = inClass.with(byNoStem, n.first)
		}
	}
	places := append(placesIn(l.school.homes(pupil), inClass), inSchool(erasedForms(pupil).plus(pupil.prints(byIDAndFirst, byIDAndLast)...))...)
	return l.crowds.at(places, func(other *entity) bool {
		if other.erased {
			return l.school.resemblesErased(pupil, other)
		}
		return other.id() != pupil.id() && l.school.resembles(pupil, other)
	})
}

// resembles is wider than any match or doubt. It takes in classmates who share
// only a school id, because the first release would join them.
func (s *School) resembles(a, b *entity) bool {
	if sharedSchoolID(a, b) != "" && anyPair(a.names(), b.names(), halfAName) {
		return true
	}
	return (anyPair(a.names(), b.names(), alike) || everSharedSchoolID(a, b)) && s.classmates(a, b)
}

func everSharedSchoolID(a, b *entity) bool {
	for _, first := range a.entries {
		for _, one := range first.prints {
			if one.of == bySchoolID && slices.ContainsFunc(b.entries, func(second *entry) bool { return slices.Contains(second.prints, one) }) {
				return true
			}
		}
	}
	return false
}

// erasedForms returns the fingerprints of a pupil's name that an erasure holds.
func erasedForms(pupil *entity) fingerprints {
	prints := pupil.prints(byName, bySpelling)
	for _, n := range pupil.names() {
		prints = prints.with(bySpelling, n.short())
	}
	return prints
}

// resemblesErased reports whether a pupil has an erased one's name, and also their
// school id or a class of the same name. A full name is enough where no id speaks
// against it, since the child may have changed class.
func (s *School) resemblesErased(pupil, erased *entity) bool {
	names, ids := erased.prints(byName, bySpelling), erased.prints(bySchoolID)
	if overlap(pupil.prints(bySchoolID), ids) && overlap(erasedForms(pupil), names) {
		return true
	}
	if !overlap(pupil.prints(byName, bySpelling), names) {
		return false
	}
	if slices.ContainsFunc(pupil.names(), func(n name) bool { return !n.initialOnly }) && (!pupil.hasOwnID() || len(ids) == 0) {
		return true
	}
	classNames := func(e *entity) (prints fingerprints) {
		for _, home := range s.homes(e) {
			prints = prints.plus(s.classes[home].prints(byName)...)
		}
		return prints
	}
	return s.classmates(pupil, erased) || overlap(classNames(pupil), classNames(erased))
}

// tellApart returns the records, if any are needed, which keep a pupil from those
// whom they come to look like by these new records. A new pupil, for whom before
// is nil, is someone else. One who is moved or renamed may be meeting their own
// copy, which becomes a question. Any doubt that there was before stands.
func (l lookalikes) tellApart(before *entity, records []Record) []Record {
	changed := &entry{id: records[0].Owner(), records: slices.Clone(records)}
	doubted := map[*entity]bool{}
	if before != nil {
		for _, other := range l.of(before) {
			doubted[other] = true
		}
		for _, entry := range before.entries {
			changed.records = append(changed.records, entry.records...)
		}
	}
	changed.readPupil()
	after := &entity{entries: []*entry{changed}}
	doubted[l.school.pupils[changed.maybe]] = true

	var others, perhaps, erasures []ID
	for _, other := range l.of(after) {
		switch {
		case doubted[other]:
		case before != nil && other.erased: // whether it meant this child is still to be asked
		case before != nil && anyPair(after.names(), other.names(), alike) && !haveOwnIDs(after, other),
			anyPair(after.names(), other.names(), oneName) && everSharedSchoolID(after, other):
			perhaps = append(perhaps, other.id())
		default:
			others = append(others, other.id())
			if other.erased {
				erasures = append(erasures, other.erasures()...)
			}
		}
	}
	l.crowds.add(after, l.places(after))
	told := keep([]ID{changed.id}, erasures)
	for _, d := range []decision{{others: sortedIDs(others)}, {others: sortedIDs(perhaps), unsure: true}} {
		if d.owner = changed.id; len(d.others) > 0 {
			told = append(told, d.record())
		}
	}
	return told
}

// haveOwnIDs reports whether school ids show that two pupils are two.
func haveOwnIDs(a, b *entity) bool { return a.hasOwnID() && b.hasOwnID() && !everSharedSchoolID(a, b) }

// hasOwnID reports whether a pupil has a school id that is more than a register number.
func (e *entity) hasOwnID() bool {
	return slices.ContainsFunc(e.entries, func(entry *entry) bool { return !registerNumber(entry.schoolID) })
}
