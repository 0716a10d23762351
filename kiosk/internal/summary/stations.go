package summary

import (
	"cmp"
	"slices"

	"keyreef/profiles"
)

// Station is one station's share of a class's runs. A known station with none
// may hold runs that no stick has brought yet.
type Station struct {
	ID   profiles.ID
	Name string // "" if it was never named
	Runs int

	// Heard says that a report or a run has come from it, and Week in which week of
	// the calendar it sent the latest. What was typed there since has not arrived.
	Heard bool
	Week  int
}

// stationRuns is what a class's runs tell of each station.
type stationRuns map[profiles.ID]Station

func (at stationRuns) add(calendar profiles.Calendar, runs []profiles.Run) {
	for _, run := range runs {
		at[run.Station] = at[run.Station].plus(Station{Runs: 1, Heard: true, Week: calendar.WeekOf(run.Mark)})
	}
}

func (s Station) plus(other Station) Station {
	s.Runs, s.Heard, s.Week = s.Runs+other.Runs, s.Heard || other.Heard, max(s.Week, other.Week)
	return s
}

// list returns the named stations and those with runs, the most runs first.
func (at stationRuns) list(school *profiles.School, calendar profiles.Calendar) []Station {
	for _, named := range school.Stations() {
		at[named.ID] = Station{Name: named.Name}.plus(at[named.ID])
	}
	var all []Station
	for id, station := range at {
		report, reported := school.LastReport(id)
		station.ID = id
		all = append(all, station.plus(Station{Heard: reported, Week: calendar.WeekOf(report.Mark)}))
	}
	slices.SortFunc(all, func(a, b Station) int { return a.ID.Compare(b.ID) })
	var distinct []Station
	for _, station := range all {
		// A replacement card has a new id, and is the same station to the teacher.
		if i := slices.IndexFunc(distinct, func(s Station) bool { return s.Name == station.Name && s.Name != "" }); i >= 0 {
			distinct[i] = distinct[i].plus(station)
		} else {
			distinct = append(distinct, station)
		}
	}
	slices.SortStableFunc(distinct, func(a, b Station) int { return cmp.Or(cmp.Compare(b.Runs, a.Runs), cmp.Compare(a.Name, b.Name)) })
	return distinct
}
