package profiles

import (
	"cmp"
	"slices"
	"strings"
)

// Enrolment is one row of a roster.
type Enrolment struct{ FirstName, LastName, SchoolID string }

// ImportPlan is what importing a roster would do.
type ImportPlan struct {
	ClassName string
	Class     ID // zero if the class would be created
	Rows      []PlannedRow
	Removals  []Pupil // in the class but not on the roster; only ever proposed
}

// PlannedRow is a roster's row and the child it turned out to be.
type PlannedRow struct {
	Enrolment
	Known  bool // already in the class
	Pupil  ID   // set if Known
	repeat bool // an earlier row has the same school id, so this one adds nobody
}

// PlanImport compares a roster with the class of that name. A row is a known
// child if the school id is the same, or else the name is and no ids disagree.
// Two rows with one name and no id are two children.
func (s *School) PlanImport(className string, roster []Enrolment) ImportPlan {
	plan := ImportPlan{ClassName: className, Rows: make([]PlannedRow, len(roster))}
	if class, ok := s.ClassNamed(className); ok {
		plan.Class, plan.Removals = class.ID, s.Pupils(class.ID)
	}
	seen := map[string]bool{}
	for i, row := range roster {
		id := plain(row.SchoolID)
		plan.Rows[i] = PlannedRow{Enrolment: row, repeat: id != "" && seen[id]}
		seen[id] = true
	}

	// From the surest sign to the weakest. The last knows a child by what they
	// were called before the teacher corrected it.
	plan.claim(func(e Enrolment) []mark { return appendMark(nil, bySchoolID, plain(e.SchoolID)) },
		func(p Pupil) []mark { return s.pupils[p.ID].marks(bySchoolID) })
	for _, spelling := range []func(string) string{plain, folded} {
		name := func(e Enrolment) []mark { return appendMark(nil, byName, spelling(e.FirstName+" "+e.LastName)) }
		plan.claim(name, func(p Pupil) []mark { return name(Enrolment{FirstName: p.FirstName, LastName: p.LastName}) })
	}
	plan.claim(func(e Enrolment) []mark { return pupilMarks(e.FirstName, e.LastName, "") },
		func(p Pupil) []mark { return s.pupils[p.ID].marks(byName) })
	plan.claimByFirstName()
	return plan
}

// claimByFirstName knows "Mia" or "Mia W.", typed in on the first day, as the
// office's Mia Weber, if neither could be anybody else.
func (plan *ImportPlan) claimByFirstName() {
	rows, pupils := map[string][]*PlannedRow{}, map[string][]Pupil{}
	for i, row := range plan.Rows {
		if name := folded(row.FirstName); !row.Known && !row.repeat {
			rows[name] = append(rows[name], &plan.Rows[i])
		}
	}
	for _, pupil := range plan.Removals {
		pupils[folded(pupil.FirstName)] = append(pupils[folded(pupil.FirstName)], pupil)
	}
	plan.Removals = slices.DeleteFunc(plan.Removals, func(pupil Pupil) bool {
		name := folded(pupil.FirstName)
		fitting := slices.DeleteFunc(slices.Clone(rows[name]), func(row *PlannedRow) bool { return !row.completes(pupil) })
		if len(fitting) != 1 || slices.ContainsFunc(pupils[name], func(other Pupil) bool { return other.ID != pupil.ID && fitting[0].completes(other) }) {
			return false
		}
		fitting[0].Known, fitting[0].Pupil = true, pupil.ID
		return true
	})
}

// completes reports whether a pupil's last name is missing, or short for the row's.
func (e Enrolment) completes(pupil Pupil) bool {
	short := len([]rune(pupil.LastName)) <= 1 || strings.HasSuffix(pupil.LastName, ".")
	return short && abbreviates(pupil.LastName, e.LastName) && (pupil.SchoolID == "" || e.SchoolID == "")
}

// claim gives each open row the first unclaimed pupil who shares a mark with it.
func (plan *ImportPlan) claim(ofRow func(Enrolment) []mark, ofPupil func(Pupil) []mark) {
	waiting := map[mark][]Pupil{}
	for _, pupil := range plan.Removals {
		for _, m := range ofPupil(pupil) {
			waiting[m] = append(waiting[m], pupil)
		}
	}
	claimed := map[ID]bool{}
	for i := range plan.Rows {
		row := &plan.Rows[i]
		for _, m := range ofRow(row.Enrolment) {
			for _, pupil := range waiting[m] {
				idsDisagree := m.sort != bySchoolID && row.SchoolID != "" && pupil.SchoolID != ""
				if !row.Known && !row.repeat && !claimed[pupil.ID] && !idsDisagree {
					row.Known, row.Pupil, claimed[pupil.ID] = true, pupil.ID, true
				}
			}
		}
	}
	plan.Removals = slices.DeleteFunc(plan.Removals, func(p Pupil) bool { return claimed[p.ID] })
}

// ApplyImport adds the plan's newcomers, and the class if need be, and returns
// the roster's children in its order, each once. Known children keep their
// names, and gain a school id or a last name if they had none. Nobody is removed.
func (s *School) ApplyImport(plan ImportPlan) []Pupil {
	// The school may have changed since the preview.
	roster := make([]Enrolment, len(plan.Rows))
	for i, row := range plan.Rows {
		roster[i] = row.Enrolment
	}
	plan = s.PlanImport(plan.ClassName, roster)
	if plan.Class.IsZero() {
		plan.Class = s.AddClass(plan.ClassName, DefaultSettings()).ID
	}
	rows := slices.DeleteFunc(plan.Rows, func(row PlannedRow) bool { return row.repeat })

	var newcomers []Enrolment
	var edits []Record
	for _, row := range rows {
		if pupil, known := s.Pupil(row.Pupil); !known {
			newcomers = append(newcomers, row.Enrolment)
		} else if pupil.SchoolID == "" {
			if row.completes(pupil) && folded(row.FirstName) == folded(pupil.FirstName) {
				pupil.LastName = cmp.Or(row.LastName, pupil.LastName)
			}
			pupil.SchoolID = row.SchoolID
			edits = append(edits, s.pupilEdits(pupil)...)
		}
	}
	added, creations := s.enrol(plan.Class, newcomers)
	s.change(append(edits, creations...)...)

	var pupils []Pupil
	for _, row := range rows {
		if !row.Known && len(added) > 0 {
			row.Pupil, added = added[0].ID, added[1:]
		}
		if pupil, ok := s.Pupil(row.Pupil); ok {
			pupils = append(pupils, pupil)
		}
	}
	return pupils
}
