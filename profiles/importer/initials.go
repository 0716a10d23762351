package importer

import (
	"slices"
	"strings"
	"unicode"

	"keyreef/profiles/importer/internal/texts"
)

// WithInitials returns the roster with only the first letter of each last name,
// and a warning if that makes two children's names alike.
func (r Roster) WithInitials() Roster {
	r.Pupils = slices.Clone(r.Pupils)
	was := map[string]string{}
	var alike []string
	for i, child := range r.Pupils {
		if at := strings.IndexFunc(child.LastName, unicode.IsLetter); at >= 0 {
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
func (l SchoolList) WithInitials() SchoolList {
	l.Classes = slices.Clone(l.Classes)
	for i, class := range l.Classes {
		l.Classes[i] = class.WithInitials()
	}
	return l
}
