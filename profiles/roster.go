package profiles

import (
	"cmp"
	"slices"
	"sync"
)

// Enrolment is one row of a roster.
type Enrolment struct{ FirstName, LastName, SchoolID string }

// ImportPlan is what importing a roster would do.
type ImportPlan struct {
	ClassName string
	Class     ID // zero if the class would be created
	Rows      []PlannedRow
	Removals  []Pupil // in the class but not on the roster; only ever proposed

	// Move, which the caller may set, makes ApplyImport move the children who are
	// From another class, with their work.
	Move bool
}

// PlannedRow is a roster's row and the child it turned out to be.
type PlannedRow struct {
	Enrolment
	Known bool // already in the class
	Pupil ID   // set if Known, or if surely the child who is in another class
	From  ID   // that other class

	// Maybe is a child whom the row resembles. The row is added, and a question asks
	// whether the two are one. If From is set too, a plan that moves takes them as one.
	Maybe ID

	namesake ID   // in another class; asked about only by a plan that moves
	repeat   bool // an earlier row has the same id and name, so this one adds nobody
}

// Child returns the child who stands for the row once a plan that moves is
// applied, or the zero ID for a newcomer.
func (row PlannedRow) Child() ID {
	if row.From.IsZero() {
		return row.Pupil
	}
	return cmp.Or(row.Maybe, row.Pupil)
}

// ApplyImport adds the plan's newcomers, and the class if need be, and returns the
// roster's children in its order, each once. Known children keep their names, take
// the roster's school id, and gain a last name if they had neither. A child from
// another class stays there unless the plan moves. Nobody is removed.
func (s *School) ApplyImport(plan ImportPlan) []Pupil {
	// The school may have changed since the preview.
	roster := make([]Enrolment, len(plan.Rows))
	for i, row := range plan.Rows {
		roster[i] = row.Enrolment
	}
	move := plan.Move
	plan = s.PlanImport(plan.ClassName, roster)
	if plan.Class.IsZero() {
		plan.Class = s.AddClass(plan.ClassName, s.settingsFor(plan, move)).ID
	}
	class, _ := s.Class(plan.Class)
	rows := slices.DeleteFunc(plan.Rows, func(row PlannedRow) bool { return row.repeat })

	var records []Record
	known, free := sync.OnceValue(s.lookalikes), s.avatarsOf(class.ID)
	ids := make([]ID, len(rows))
	for i, row := range rows {
		if !move {
			row.From, row.namesake = ID{}, ID{}
		}
		pupil, exists := s.Pupil(row.Child())
		switch {
		case !exists:
			pupil = newPupil(class, row.Enrolment, free)
			records = append(records, s.enrolment(pupil, cmp.Or(row.Maybe, row.namesake), known())...)
		case row.Known && pupil.ID != row.Pupil: // a copy, made by an import that did not move
			copied, _ := s.Pupil(row.Pupil)
			records = append(records, s.joining(pupil, copied, copied)...)
		case row.Known || move:
			records = append(records, s.pupilEdits(row.update(pupil, class), known)...)
		}
		ids[i] = pupil.ID
	}
	s.change(records...)

	pupils := make([]Pupil, len(ids))
	for i, id := range ids {
		pupils[i], _ = s.Pupil(id)
	}
	return pupils
}

// update returns a pupil as they are once the row has put them in a class.
func (e Enrolment) update(pupil Pupil, class Class) Pupil {
	if pupil.SchoolID == "" && nameOf(pupil).shortFor(newName(e.FirstName, e.LastName)) {
		pupil.LastName = cmp.Or(e.LastName, pupil.LastName)
	}
	if pupil.Class != class.ID && class.Settings.PicturePasswords && len(pupil.Password) == 0 {
		pupil.Password = NewPassword(nil)
	}
	pupil.SchoolID, pupil.Class = cmp.Or(e.SchoolID, pupil.SchoolID), class.ID
	return pupil
}

// settingsFor gives a new class the settings of the one that most of its children
// move from. Progress belongs to a language's course, so they go on where they were.
func (s *School) settingsFor(plan ImportPlan, move bool) ClassSettings {
	settings, counts, most := DefaultSettings(), map[ID]int{}, 0
	for _, row := range plan.Rows {
		if from, exists := s.Class(row.From); exists && move {
			if counts[from.ID]++; counts[from.ID] > most {
				settings, most = from.Settings, counts[from.ID]
			}
		}
	}
	return settings
}
