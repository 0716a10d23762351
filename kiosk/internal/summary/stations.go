package summary

import (
	"cmp"
	"slices"
	"time"

	"keyreef/profiles"
)

// Station is one station's share of a class's runs. A known station with none
// may hold runs that no stick has brought yet.
type Station struct {
	ID   profiles.ID
	Name string // "" if it was never named
	Runs int

	Retired bool // every card of that name is

	// Heard says that a report or a run has come from it, and Week in which week of
	// the calendar it sent the latest. What was typed there since has not arrived.
	Heard bool
	Week  int
	Day   time.Time // of that sync by its own clock; zero unless it fits the week
}

// Is reports whether this is a given station, or an earlier card of it.
func (s Station) Is(station profiles.Station) bool {
	return s.ID == station.ID || s.Name != "" && s.Name == station.Name
}

// Lacks reports whether the station is in use, and nothing has come from it since a week began.
func (s Station) Lacks(week int) bool { return !s.Retired && (!s.Heard || s.Week < week) }

// stationRuns is what a class's runs tell of each station.
type stationRuns map[profiles.ID]Station

func (at stationRuns) add(calendar profiles.Calendar, runs []profiles.Run) {
	for _, run := range runs {
		at[run.Station] = at[run.Station].plus(Station{Runs: 1, Heard: true, Week: calendar.WeekOf(run.Mark)})
	}
}

func (s Station) plus(other Station) Station {
	if other.Week > s.Week || other.Week == s.Week && other.Day.After(s.Day) {
		s.Week, s.Day = other.Week, other.Day
	}
	s.Runs, s.Heard = s.Runs+other.Runs, s.Heard || other.Heard
	return s
}

// Reported returns what a report tells of when its station was last heard from.
func Reported(report profiles.StationReport, calendar profiles.Calendar) Station {
	station := Station{Heard: true, Week: calendar.WeekOf(report.Mark)}
	start := calendar.Weeks[station.Week].Date
	if station.Week > 0 && !report.Date.Before(start) && !report.Date.After(start.AddDate(0, 0, 7)) {
		station.Day = report.Date
	}
	return station
}

// list returns the named stations and those with runs, the most runs first.
func (at stationRuns) list(school *profiles.School, calendar profiles.Calendar) []Station {
	for _, named := range school.Stations() {
		at[named.ID] = Station{Name: named.Name}.plus(at[named.ID])
	}
	var all []Station
	for id, station := range at {
		if report, exists := school.LastReport(id); exists {
			station = station.plus(Reported(report, calendar))
		}
		station.ID, station.Retired = id, school.IsRetired(id)
		all = append(all, station)
	}
	slices.SortFunc(all, func(a, b Station) int { return a.ID.Compare(b.ID) })
	var distinct []Station
	for _, station := range all {
		// A replacement card has a new id, and is the same station to the teacher.
		if i := slices.IndexFunc(distinct, func(s Station) bool { return s.Name == station.Name && s.Name != "" }); i >= 0 {
			distinct[i] = distinct[i].plus(station)
			distinct[i].Retired = distinct[i].Retired && station.Retired
		} else {
			distinct = append(distinct, station)
		}
	}
	slices.SortStableFunc(distinct, func(a, b Station) int { return cmp.Or(cmp.Compare(b.Runs, a.Runs), cmp.Compare(a.Name, b.Name)) })
	return distinct
}
