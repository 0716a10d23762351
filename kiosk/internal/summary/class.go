// Package summary works out how a class and each child in it are doing, for the
// teacher's screens and the reports alike. It reads no files and makes no text.
//
// It claims only what the records can show. A station has no clock, so "lately"
// means a child's last runs and never a span of days, and a child without runs
// may have typed on a station whose data has not arrived. A terminal times keys
// loosely, so only large differences in time count.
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
}

// Station is one station's share of a class's runs. A known station with none
// may hold runs that no stick has brought yet.
type Station struct {
	ID   profiles.ID
	Name string // "" if it was never named
	Runs int
}

// Loader returns a pupil's progress.
type Loader func(pupil profiles.ID) (*profiles.Progress, error)

// OfClass returns a class's overview. It holds one child's runs at a time.
func OfClass(school *profiles.School, class profiles.Class, lessons *course.Course, load Loader) (Class, error) {
	overview := Class{Class: class}
	names := school.DisplayNames(class.ID)
	runsAt := map[profiles.ID]int{}
	for _, pupil := range school.Pupils(class.ID) {
		progress, err := load(pupil.ID)
		if err != nil {
			return Class{}, err
		}
		runs := progress.Summaries()
		for _, run := range runs {
			runsAt[run.Station]++
		}
		overview.Runs += len(runs)
		overview.Pupils = append(overview.Pupils, summarise(pupil, names[pupil.ID], lessons, progress, runs))
	}
	markFewRuns(overview.Pupils)
	overview.Stations = stations(school.Stations(), runsAt)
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

func stations(named []profiles.NamedStation, runsAt map[profiles.ID]int) []Station {
	var all []Station
	for _, station := range named {
		// A replacement card has a new id, and is the same station to the teacher.
		if at := slices.IndexFunc(all, func(s Station) bool { return s.Name == station.Name && s.Name != "" }); at >= 0 {
			all[at].Runs += runsAt[station.ID]
		} else {
			all = append(all, Station{station.ID, station.Name, runsAt[station.ID]})
		}
		delete(runsAt, station.ID)
	}
	for id, runs := range runsAt {
		all = append(all, Station{ID: id, Runs: runs})
	}
	slices.SortFunc(all, func(a, b Station) int {
		return cmp.Or(cmp.Compare(b.Runs, a.Runs), cmp.Compare(a.Name, b.Name), a.ID.Compare(b.ID))
	})
	return all
}

// median returns the lower middle value, or zero of none. It sorts its argument.
func median[T cmp.Ordered](values []T) (middle T) {
	if len(values) == 0 {
		return middle
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}
