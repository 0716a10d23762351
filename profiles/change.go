package profiles

import (
	"slices"
	"sync"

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
	if key := classKey(class.Name); key == "" || key == classKey(present.Name) {
		return nil
	}
	// Going back to a former name must not swallow the class that has it now.
	others := slices.DeleteFunc(s.classes.all(), func(e *entity) bool { return e.id() == class.ID })
	var namesakes []ID
	for _, other := range gather(others, everyName)[inSchool(fingerprints{}.with(byName, classKey(class.Name)))[0]] {
		namesakes = append(namesakes, other.id())
	}
	if len(namesakes) == 0 {
		return nil
	}
	return []Record{link(record.Apart, class.ID, namesakes...)}
}

// AddPupil adds a child, with the lowest avatar that the class does not use. It
// is a new child even if the name is taken.
func (s *School) AddPupil(classID ID, first, last, schoolID string) Pupil {
	class, ok := s.Class(classID)
	if !ok {
		return Pupil{}
	}
	pupil := newPupil(class, Enrolment{first, last, schoolID}, s.avatarsOf(class.ID))
	s.change(s.enrolment(pupil, ID{}, s.lookalikes())...)
	return pupil
}

func newPupil(class Class, row Enrolment, free *avatars) Pupil {
	pupil := Pupil{
		ID: NewID(), Class: class.ID, Avatar: free.take(),
		FirstName: row.FirstName, LastName: row.LastName, SchoolID: row.SchoolID,
	}
	if class.Settings.PicturePasswords {
		pupil.Password = NewPassword(nil)
	}
	return pupil
}

// enrolment returns the records that add a pupil. They are nobody who is known,
// except perhaps maybe, which is left to a question.
func (s *School) enrolment(pupil Pupil, maybe ID, known lookalikes) []Record {
	fields := pupil.describe().fields()
	if !maybe.IsZero() {
		fields = fields.With(tagMaybe, record.IDs(maybe))
	}
	creation := []Record{record.New(record.Pupil, NewID(), pupil.ID, fields)}
	return slices.Concat(known.tellApart(nil, creation), creation, s.keepIn(pupil.Class, pupil.ID))
}

// keepIn spares a child the question about an erased class that they are put in
// by someone who can see it.
func (s *School) keepIn(class ID, pupil ...ID) []Record {
	return keep(pupil, s.classes[class].entries[0].erasures)
}

// UpdatePupil records each field in which pupil differs from the present state,
// so it also renames and moves. Lessons can be added to Opened but not taken out.
func (s *School) UpdatePupil(pupil Pupil) {
	s.change(s.pupilEdits(pupil, sync.OnceValue(s.lookalikes))...)
}

func (s *School) pupilEdits(pupil Pupil, known func() lookalikes) []Record {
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
	moved := pupil.Class != present.Class
	if moved || pupil.FullName() != present.FullName() || pupil.SchoolID != present.SchoolID {
		records = append(records, known().tellApart(e, records)...)
	}
	if moved {
		records = append(records, s.keepIn(pupil.Class, e.livingIDs()...)...)
	}
	for _, lesson := range distinct(slices.Clone(pupil.Opened)) {
		for _, id := range e.livingIDs() {
			if !slices.Contains(present.Opened, lesson) {
				records = append(records, record.New(record.Opened, NewID(), id, record.Fields{}.With(tagLesson, record.Value(lesson))))
			}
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
	if slices.Contains(s.RemovedRuns(pupil), run) {
		return
	}
	var removals []Record
	for _, id := range s.Identities(pupil) {
		removals = append(removals, link(record.Removal, id, run))
	}
	s.change(removals...)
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
