// Package summary works out how a class and each child in it are doing, for the
// teacher's screens and the reports alike. It reads no files and makes no text.
//
// It claims only what the records can show. A station has no clock, so "lately"
// means a child's last runs, and a week is what a teacher has called one. A child
// without runs may have typed on a station whose data has not arrived. A terminal
// times keys loosely, so only large differences in time count.
package summary

import (
	"cmp"
	"slices"

	"keyreef/engine/course"
	"keyreef/profiles"
)

// Class is the overview of a class.
type Class struct {
	profiles.Class
	Pupils   []Pupil   // by first name
	Stations []Station // those with the most runs first
	Runs     int

	Calendar profiles.Calendar
	Weeks    []Week // one for each of the Calendar's
	Term     Term
	Tasks    []Task // in the order in which they begin
}

// Loader returns a pupil's progress.
type Loader func(pupil profiles.ID) (*profiles.Progress, error)

// OfClass returns a class's overview. It holds one child's runs at a time.
func OfClass(school *profiles.School, class profiles.Class, lessons *course.Course, load Loader) (Class, error) {
	overview := Class{Class: class, Calendar: school.Calendar()}
	for _, task := range school.Tasks(class.ID) {
		overview.Tasks = append(overview.Tasks, Task{Task: task})
	}
	names := school.DisplayNames(class.ID)
	stations := stationRuns{}
	for _, pupil := range school.Pupils(class.ID) {
		progress, err := load(pupil.ID)
		if err != nil {
			return Class{}, err
		}
		runs := progress.Summaries()
		stations.add(overview.Calendar, runs)
		overview.Runs += len(runs)
		line := summarise(pupil, names[pupil.ID], lessons, progress, runs, overview.Calendar)
		overview.Pupils = append(overview.Pupils, line)
		overview.addTasks(line, progress, school.CurrentTasks(pupil.ID))
	}
	markFewRuns(overview.Pupils)
	overview.Stations = stations.list(school, overview.Calendar)
	overview.addTerm()
	return overview, nil
}

// With returns the pupils who have a need.
func (c Class) With(need Need) []Pupil {
	return slices.DeleteFunc(slices.Clone(c.Pupils), func(p Pupil) bool { return p.Need != need })
}

// fewRunsShare is far enough below the class's middle that a slow typist, who
// fits fewer runs into a turn, is not taken for a child who gets no turns.
const fewRunsShare = 3

func markFewRuns(pupils []Pupil) {
	counts := make([]int, len(pupils))
	for i, pupil := range pupils {
		counts[i] = pupil.Runs
	}
	middle := median(counts)
	for i, pupil := range pupils {
		if pupil.Need == NoNeed && pupil.Runs*fewRunsShare < middle {
			pupils[i].Need = FewRuns
		}
	}
}

// median returns the lower middle value, or zero of none. It sorts its argument.
func median[T cmp.Ordered](values []T) (middle T) {
	if len(values) == 0 {
		return middle
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}
