package importer

import (
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/importer/internal/texts"
)

// Year is what the office's file changed in a school.
type Year struct {
	Classes []YearClass
	Leavers []Placed // in no class of the file; they stay until somebody erases them
	Waiting []Placed // may be on a line that was not taken, or that was taken for a newcomer
}

// YearClass is a class that was taken from the file.
type YearClass struct {
	profiles.Class
	Children []Placed // in the file's order
}

// Placed is a child, and where they were before.
type Placed struct {
	profiles.Pupil
	Was profiles.Class // zero for a newcomer
}

// IsNew reports whether the school did not have the child.
func (p Placed) IsNew() bool { return p.Was.ID.IsZero() }

// HasMoved reports whether the child came from another class.
func (p Placed) HasMoved() bool { return !p.IsNew() && p.Was.ID != p.Class }

// Warnings names the children who move to a class that learns another language.
func (y Year) Warnings() []Problem {
	var names []string
	for _, class := range y.Classes {
		for _, child := range class.Children {
			if was, now := child.Was.Settings.Language, class.Settings.Language; was != now && was != "" && now != "" {
				names = append(names, child.FullName())
			}
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []Problem{{Reason: OtherCourse, Detail: texts.Some(names, ", ")}}
}

// StartYear puts the children of the wanted classes where the file has them,
// with their work. It erases nobody. For a preview, give it a clone of the school.
func (l SchoolList) StartYear(school *profiles.School, wanted func(class string) bool) (year Year) {
	before := school.Clone()
	found, touched := map[profiles.ID]bool{}, map[profiles.ID]bool{}
	for _, roster := range l.Classes {
		if !wanted(roster.Class) {
			continue
		}
		plan := profiles.ImportPlan{ClassName: roster.Class, Move: true} // ApplyImport tells who each row is
		for _, child := range roster.Pupils {
			plan.Rows = append(plan.Rows, profiles.PlannedRow{Enrolment: child})
		}
		var taken YearClass
		for _, pupil := range school.ApplyImport(plan) {
			child := placed(pupil, school, before)
			taken.Children, found[pupil.ID], touched[child.Was.ID] = append(taken.Children, child), true, true
		}
		taken.Class, _ = school.ClassNamed(roster.Class)
		year.Classes, touched[taken.ID] = append(year.Classes, taken), true
	}
	// Where a question waits, either of the two may be the child in the file.
	for _, question := range school.Questions() {
		if question.Kind == profiles.SameChild && (found[question.Pupil.ID] || found[question.Other.ID]) {
			found[question.Pupil.ID], found[question.Other.ID] = true, true
		}
	}
	whole, elsewhere := len(year.Classes) == len(l.Classes), l.unmatched(year, wanted)
	for _, class := range school.Classes() {
		for _, pupil := range school.Pupils(class.ID) {
			switch {
			case found[pupil.ID] || !whole && !touched[class.ID]:
			case elsewhere.mayHave(pupil):
				year.Waiting = append(year.Waiting, Placed{pupil, class})
			default:
				year.Leavers = append(year.Leavers, Placed{pupil, class})
			}
		}
	}
	return year
}

func placed(pupil profiles.Pupil, school, before *profiles.School) Placed {
	child := Placed{Pupil: pupil}
	for _, id := range school.Identities(pupil.ID) {
		if old, known := before.Pupil(id); known && !child.HasMoved() {
			child.Was, _ = before.Class(old.Class)
		}
	}
	return child
}

// likenesses has rows by their first name, and by their school id.
type likenesses map[string][]profiles.Enrolment

// unmatched returns the rows that may be pupils, and were tied to none whom the school had.
func (l SchoolList) unmatched(year Year, wanted func(class string) bool) likenesses {
	rows, index := slices.Clone(l.undecided), likenesses{}
	for _, class := range year.Classes {
		for _, child := range class.Children {
			if child.IsNew() {
				rows = append(rows, profiles.Enrolment{FirstName: child.FirstName, LastName: child.LastName, SchoolID: child.SchoolID})
			}
		}
	}
	for _, roster := range l.Classes {
		if rows = append(rows, roster.undecided...); !wanted(roster.Class) {
			rows = append(rows, roster.Pupils...)
		}
	}
	for _, row := range rows {
		for _, key := range texts.Distinct([]string{texts.Fold(row.FirstName), texts.Fold(row.SchoolID)}) {
			index[key] = append(index[key], row)
		}
	}
	return index
}

// mayHave is generous, since a child whom it misses is offered for erasing.
func (l likenesses) mayHave(pupil profiles.Pupil) bool {
	first, last, id := texts.Fold(pupil.FirstName), texts.Fold(pupil.LastName), texts.Fold(pupil.SchoolID)
	return slices.ContainsFunc(slices.Concat(l[first], l[id]), func(row profiles.Enrolment) bool {
		other := texts.Fold(row.LastName)
		sameLast := other[:min(len(other), len(last))] == last[:min(len(other), len(last))]
		return sameLast || texts.Fold(row.FirstName) == first && id != "" && texts.Fold(row.SchoolID) == id
	})
}
