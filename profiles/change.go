package profiles

import (
	"slices"

	"keyreef/profiles/internal/record"
)

// AddClass creates a class. It is a new one even if the name is taken.
func (s *School) AddClass(name string, settings ClassSettings) Class {
	class := Class{ID: NewID(), Name: name, Settings: settings}
	s.change(append(s.tellClassApart(class), class.describe().creation(record.Class, class.ID))...)
	return class
}

// UpdateClass records each field in which class differs from the present state.
func (s *School) UpdateClass(class Class) {
	present, ok := s.Class(class.ID)
	if !ok {
		return
	}
	class.ID = present.ID
	edits := s.classes[class.ID].edits(record.Class, present.describe(), class.describe())
	s.change(append(edits, s.tellClassApart(class)...)...)
}

func (s *School) tellClassApart(class Class) []Record {
	present, _ := s.Class(class.ID)
	if classKey(present.Name) == classKey(class.Name) {
		return nil
	}
	// Going back to a former name must not swallow the class that has it now.
	others := slices.DeleteFunc(s.classes.all(), func(e *entity) bool { return e.id() == class.ID })
	return tellApart(class.ID, classPlaces(classMarks(class.Name)), gather(others, everyName))
}

// AddPupil adds a child, with the lowest avatar that the class does not use. It
// is a new child even if the name is taken.
func (s *School) AddPupil(class ID, first, last, schoolID string) Pupil {
	pupils, records := s.enrol(class, []Enrolment{{first, last, schoolID}})
	if len(pupils) == 0 {
		return Pupil{}
	}
	s.change(records...)
	return pupils[0]
}

// enrol returns new pupils and the records that would add them.
func (s *School) enrol(classID ID, rows []Enrolment) (pupils []Pupil, records []Record) {
	class, ok := s.Class(classID)
	if !ok {
		return nil, nil
	}
	taken := map[int]bool{}
	for _, pupil := range s.Pupils(class.ID) {
		taken[pupil.Avatar] = true
	}
	crowds := s.pupilCrowds()
	for _, row := range rows {
		pupil := Pupil{
			ID: NewID(), Class: class.ID, Avatar: takeAvatar(taken),
			FirstName: row.FirstName, LastName: row.LastName, SchoolID: row.SchoolID,
		}
		if class.Settings.PicturePasswords {
			pupil.Password = NewPassword(nil)
		}
		places := placesIn([]ID{class.ID}, pupilMarks(row.FirstName, row.LastName, row.SchoolID))
		records = append(records, tellApart(pupil.ID, places, crowds)...)
		records = append(records, pupil.describe().creation(record.Pupil, pupil.ID))
		for _, at := range places {
			crowds[at] = append(crowds[at], &entity{entries: []*entry{{id: pupil.ID}}})
		}
		pupils = append(pupils, pupil)
	}
	return pupils, records
}

// UpdatePupil records each field in which pupil differs from the present state,
// so it also renames and moves. Lessons can be added to Opened but not taken out.
func (s *School) UpdatePupil(pupil Pupil) { s.change(s.pupilEdits(pupil)...) }

func (s *School) pupilEdits(pupil Pupil) []Record {
	present, ok := s.Pupil(pupil.ID)
	if !ok {
		return nil
	}
	if class, ok := s.Class(pupil.Class); ok {
		pupil.Class = class.ID
	} else {
		pupil.Class = present.Class
	}
	e := s.pupils[pupil.ID]
	records := e.edits(record.Pupil, present.describe(), pupil.describe())
	if len(records) > 0 {
		after := &entry{records: slices.Clone(records)}
		for _, entry := range e.entries {
			after.records = append(after.records, entry.records...)
		}
		after.remember()
		places := s.pupilPlaces(byName, bySchoolID, byFirstName)(&entity{entries: []*entry{after}})
		records = append(records, tellApart(present.ID, places, s.pupilCrowds())...)
	}
	for _, lesson := range distinct(slices.Clone(pupil.Opened)) {
		if !slices.Contains(present.Opened, lesson) {
			records = append(records, record.New(record.Opened, NewID(), present.ID, record.Fields{}.With(tagLesson, record.Value(lesson))))
		}
	}
	return records
}

// OpenLesson opens a lesson for a pupil, for good.
func (s *School) OpenLesson(pupil ID, lessonID string) {
	if p, ok := s.Pupil(pupil); ok {
		p.Opened = append(p.Opened, lessonID)
		s.UpdatePupil(p)
	}
}

// RemoveRun takes away a run that was typed under the wrong name. A Progress
// that is already loaded keeps it.
func (s *School) RemoveRun(pupil, run ID) {
	if e, ok := s.pupils.living(pupil); ok && !slices.Contains(s.RemovedRuns(pupil), run) {
		s.change(link(record.Removal, e.id(), run))
	}
}

// NameStation makes a station known to the others under a name.
func (s *School) NameStation(id ID, name string) {
	want := description{tagName: record.Value(name)}
	if e := s.stations[id]; e != nil {
		s.change(e.edits(record.Station, description{tagName: e.values[tagName]}, want)...)
	} else {
		s.change(want.creation(record.Station, id))
	}
}
