package importer

import (
	"slices"
	"strings"
	"unicode"

	"keyreef/profiles"
	"keyreef/profiles/importer/internal/texts"
)

// WithInitials returns the roster with only the first letter of each last name,
// and a warning if that makes two children's names alike. A name that the school
// has stored in full stays so, or the child would be taken for a newcomer.
func (r Roster) WithInitials(school *profiles.School) Roster {
	return r.withInitials(storedNames(school))
}

func storedNames(school *profiles.School) map[string]bool {
	names := map[string]bool{}
	for _, class := range school.Classes() {
		for _, pupil := range school.Pupils(class.ID) {
			names[texts.Fold(pupil.FirstName+pupil.LastName)] = true
		}
	}
	return names
}

func (r Roster) withInitials(stored map[string]bool) Roster {
	r.Pupils = slices.Clone(r.Pupils)
	was := map[string]string{}
	var alike []string
	for i, child := range r.Pupils {
		if at := strings.IndexFunc(child.LastName, unicode.IsLetter); at >= 0 && !stored[texts.Fold(wholeName(child))] {
			r.Pupils[i].LastName = strings.ToUpper(texts.Clip(child.LastName[at:], 1)) + "."
		}
		name := wholeName(r.Pupils[i])
		if other, seen := was[name]; seen && other != child.LastName {
			alike = append(alike, name)
		}
		was[name] = child.LastName
	}
	if len(alike) > 0 {
		r.Warnings = append(slices.Clip(r.Warnings), Problem{Reason: SameInitial, Detail: texts.Some(texts.Distinct(alike), ", ")})
	}
	return r
}

// WithInitials is Roster.WithInitials for every class.
func (l SchoolList) WithInitials(school *profiles.School) SchoolList {
	stored := storedNames(school)
	l.Classes = slices.Clone(l.Classes)
	for i, class := range l.Classes {
		l.Classes[i] = class.withInitials(stored)
	}
	return l
}
