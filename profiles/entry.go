package profiles

import (
	"cmp"
	"slices"

	"keyreef/profiles/internal/record"
)

// entry is what the records say under one id.
type entry struct {
	id       ID
	records  []Record // those that describe it
	erasures []ID     // the records that erase it, or claim to
	erased   bool
	prints   fingerprints

	// Of a pupil.
	names    []name // every one they have had
	schoolID string // the latest, without case and spacing
	class    ID     // the latest
	homes    []ID   // every class they have been in
	maybe    ID     // see tagMaybe
}

// readClass notes every name that the class has had.
func (e *entry) readClass() {
	for _, r := range e.records {
		e.prints = e.prints.with(byName, classKey(string(r.Field(tagName))))
	}
}

// readPupil notes every name and class that the pupil has had. A first and a last
// name are edited separately, so each pairing of them counts.
func (e *entry) readPupil() {
	slices.SortFunc(e.records, compareEdits)
	var firsts, lasts []string
	for _, r := range e.records {
		if isCreation(r) { // which leaves out an empty name
			firsts, lasts = append(firsts, string(r.Field(tagName))), append(lasts, string(r.Field(tagLastName)))
		}
		for tag, value := range r.Fields() {
			switch tag {
			case tagName:
				firsts = append(firsts, string(value))
			case tagLastName:
				lasts = append(lasts, string(value))
			case tagSchoolID:
				e.schoolID = plain(string(value))
				e.prints = e.prints.with(bySchoolID, e.schoolID)
			case tagClass:
				e.class, e.homes = value.ID(), append(e.homes, value.ID())
			case tagMaybe:
				e.maybe = value.ID()
			}
		}
	}
	lasts = distinct(lasts)
	for _, first := range distinct(firsts) {
		for _, last := range lasts {
			e.addName(newName(first, last))
		}
	}
}

func (e *entry) addName(n name) {
	e.names = append(e.names, n)
	e.prints = e.prints.with(byName, n.exact).with(bySpelling, n.spelled).with(byFirstName, n.first)
	if e.prints = e.prints.with(byStem, n.stem()); n.stem() == "" {
		e.prints = e.prints.with(byNoStem, n.first)
	}
	if e.schoolID != "" {
		e.prints = e.prints.with(byIDAndFirst, e.schoolID+"\x00"+n.first)
		if !n.initialOnly {
			e.prints = e.prints.with(byIDAndLast, e.schoolID+"\x00"+n.last)
		}
	}
}

// compareEdits orders records so that the last to set a field wins. The record's
// id breaks a tie, except between creations: there the class id comes first, so
// that a roster imported twice takes all its avatars from one of the imports.
func compareEdits(a, b Record) int {
	order := cmp.Compare(a.Field(tagCounter).Int(), b.Field(tagCounter).Int())
	if order == 0 && isCreation(a) && isCreation(b) && a.Kind() == record.Pupil {
		order = cmp.Compare(a.Field(tagClass), b.Field(tagClass))
	}
	return cmp.Or(order, a.ID().Compare(b.ID()))
}
