package naming

import (
	"cmp"
	"strings"

	"keyreef/kiosk/internal/summary"
	"keyreef/profiles"
)

// Station returns a station's name.
func (p Phrases) Station(station summary.Station) string {
	return cmp.Or(station.Name, p.Get("report.unnamed-station"))
}

// Arrived says when a station's runs last arrived.
func (p Phrases) Arrived(station summary.Station, calendar profiles.Calendar) string {
	switch {
	case !station.Heard:
		return p.Get("weeks.never")
	case !station.Day.IsZero():
		return p.Day(station.Day)
	case station.Week > 0:
		return p.Get("weeks.in-week", "Date", p.Day(calendar.Weeks[station.Week].Date))
	case calendar.ThisWeek() > 0:
		return p.Get("weeks.long-ago")
	default:
		return p.Count("report.run-count", station.Runs)
	}
}

// LateStations warns of the stations, other than this one, whose runs of a week are missing. It may return "".
func (p Phrases) LateStations(class summary.Class, week int, here profiles.Station) string {
	var names []string
	for _, station := range class.Stations {
		if !station.Is(here) && station.Lacks(week) {
			names = append(names, p.Station(station))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return p.Get("weeks.late", "Names", strings.Join(names, ", "))
}
