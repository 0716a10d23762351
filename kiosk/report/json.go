package report

import (
	"bytes"
	"encoding/json"

	"keyreef/kiosk/internal/summary"
	"keyreef/profiles"
)

// Scripts rely on the field names in this file and in pupildata.go. A list is
// never null; a figure that does not exist is. What few children have is left out for the rest.

type nameJSON struct {
	ID        profiles.ID `json:"id"`
	FirstName string      `json:"first_name"`
	LastName  string      `json:"last_name"`
}

func nameOf(p profiles.Pupil) nameJSON { return nameJSON{p.ID, p.FirstName, p.LastName} }

type classJSON struct {
	ID   profiles.ID `json:"id"`
	Name string      `json:"name"`
}

// ClassList returns every class with its pupils and their numbers of runs, as
// JSON. It needs no Source, since a store can count runs without reading them.
func ClassList(school *profiles.School, runCount func(pupil profiles.ID) int) (File, error) {
	type listedPupil struct {
		nameJSON
		Runs int `json:"runs"`
	}
	type listedClass struct {
		classJSON
		Pupils []listedPupil `json:"pupils"`
	}
	classes := []listedClass{}
	for _, class := range school.Classes() {
		listed := listedClass{classJSON{class.ID, class.Name}, []listedPupil{}}
		for _, pupil := range school.Pupils(class.ID) {
			listed.Pupils = append(listed.Pupils, listedPupil{nameOf(pupil), runCount(pupil.ID)})
		}
		classes = append(classes, listed)
	}
	data, err := marshal(map[string][]listedClass{"classes": classes})
	return File{Name: safeName(JSON, "classes"), Data: data}, err
}

type pupilJSON struct {
	nameJSON
	SchoolID      string     `json:"school_id"`
	Runs          int        `json:"runs"`
	TypingMS      int64      `json:"typing_ms"`
	Lesson        int        `json:"lesson"` // from 1
	LessonID      string     `json:"lesson_id"`
	LessonsPassed int        `json:"lessons_passed"`
	Stars         int        `json:"stars"`
	Animal        *string    `json:"animal"`
	Speed         *float64   `json:"speed"`
	Accuracy      *float64   `json:"accuracy"`
	OftenMissed   string     `json:"often_missed"`
	Need          string     `json:"need"`
	Stuck         *stuckJSON `json:"stuck"`
	Support       []string   `json:"support,omitempty"`      // in words, for the few who have any
	OwnLanguage   string     `json:"own_language,omitempty"` // if it is not the class's
	OwnLayout     string     `json:"own_layout,omitempty"`
}

type stuckJSON struct {
	Lesson   int    `json:"lesson"`
	LessonID string `json:"lesson_id"`
	Tries    int    `json:"tries"`
}

func (c *class) pupilOf(p summary.Pupil) pupilJSON {
	lessons := p.Course.Lessons()
	line := pupilJSON{
		nameJSON: nameOf(p.Pupil), SchoolID: p.SchoolID, Runs: p.Runs, TypingMS: p.Typing.Milliseconds(),
		Lesson: p.Lesson + 1, LessonID: lessons[p.Lesson].ID, LessonsPassed: p.Passed, Stars: p.Stars,
		OftenMissed: string(p.Missed), Need: p.Need.String(), Support: c.Support(p.Support),
	}
	if own := p.Course.Language(); own != c.course.Language() {
		line.OwnLanguage = own.Code()
	}
	if own := p.Course.Layout(); own != c.course.Layout() {
		line.OwnLayout = own.Name()
	}
	if p.HasAnimal {
		line.Animal = new(p.Animal.String())
	}
	if p.Pace.Runs > 0 {
		line.Speed, line.Accuracy = &p.Pace.Speed, &p.Pace.Accuracy
	}
	if p.Need == summary.Stuck {
		line.Stuck = &stuckJSON{p.StuckLesson + 1, lessons[p.StuckLesson].ID, p.StuckTries}
	}
	return line
}

func (c *class) json(overview summary.Class) ([]byte, error) {
	type stationJSON struct {
		ID   profiles.ID `json:"id"`
		Name string      `json:"name"`
		Runs int         `json:"runs"`
	}
	return marshal(struct {
		classJSON
		Language string        `json:"language"`
		Layout   string        `json:"layout"`
		Lessons  int           `json:"lessons"`
		Runs     int           `json:"runs"`
		Stations []stationJSON `json:"stations"`
		Pupils   []pupilJSON   `json:"pupils"`
	}{
		classJSON{c.ID, c.Name}, c.Language(), c.course.Layout().Name(), len(c.course.Lessons()), overview.Runs,
		listOf(overview.Stations, func(s summary.Station) stationJSON { return stationJSON{s.ID, s.Name, s.Runs} }),
		listOf(overview.Pupils, c.pupilOf),
	})
}

func listOf[From, To any](items []From, convert func(From) To) []To {
	list := make([]To, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}

func marshal[T any](value T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return out.Bytes(), err
}
