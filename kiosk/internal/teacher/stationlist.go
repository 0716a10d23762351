package teacher

import (
	"cmp"
	"slices"
	"strings"

	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// stationList shows the school's stations, and retires one.
type stationList struct {
	dialog
	version string // this station's, which its last report may not have yet
}

func (l stationList) title() string { return l.desk.Text.Get("stations.title") }

func (l stationList) menuItem() form.Item {
	item := l.item("stations.title", "map", l.open)
	if len(l.waiting(l.school().KnownStations())) > 0 {
		item.Value, item.Warning = l.desk.Text.Get("stations.not-erased"), true
	}
	return item
}

func (l stationList) open() {
	l.desk.Push(&form.Menu{Desk: l.desk, Numbered: true, Content: func() form.Content {
		text, school := l.desk.Text, l.school()
		content := form.Content{Title: l.title(), Intro: text.Get("stations.intro")}
		stations := school.KnownStations()
		if names := l.waiting(stations); len(names) > 0 {
			content.Intro = text.Get("stations.waiting", "Names", ui.Shorten(strings.Join(names, ", "), longestName))
		}
		for _, station := range stations {
			content.Items = append(content.Items, l.line(school, station))
		}
		return content
	}})
}

func (l stationList) isHere(station profiles.KnownStation) bool {
	return station.ID == l.keeper.Station().ID
}

// stationLabel returns what every list calls a station.
func (d dialog) stationLabel(station profiles.KnownStation) string {
	return short(cmp.Or(printable(station.Name), d.desk.Text.Get("report.unnamed-station")))
}

// waiting names the stations in use that an erasure has not reached.
func (l stationList) waiting(stations []profiles.KnownStation) (names []string) {
	for _, station := range stations {
		if l.lacksErasures(station) && !station.Retired {
			names = append(names, l.stationLabel(station))
		}
	}
	return names
}

// lacksErasures is false of this station, which writes its own receipt only as it syncs.
func (l stationList) lacksErasures(station profiles.KnownStation) bool {
	return station.LacksErasures && !l.isHere(station)
}

func (l stationList) line(school *profiles.School, station profiles.KnownStation) form.Item {
	text := l.desk.Text
	version, heard := station.Report.Version, l.lastHeard(school.Calendar(), station)
	switch {
	case l.isHere(station):
		version, heard = l.version, text.Get("stations.here")
	case slices.ContainsFunc(station.LinkIDs, l.keeper.InReach):
		heard = text.Get("stations.in-reach")
	}
	item := form.Item{Label: l.stationLabel(station), Value: heard, Pick: func() { l.pick(station) }}
	var facts []string
	if version = ui.Shorten(printable(version), longestName/2); version != "" {
		item.Label += " · " + version
		facts = append(facts, text.Get("machine.version", "Version", version))
	}
	if !l.isHere(station) {
		facts = append(facts, text.Get("stations.heard", "When", heard))
	}
	switch {
	case l.lacksErasures(station):
		facts, item.Warning = append(facts, text.Get("stations.lacks")), !station.Retired
	case school.HasErased():
		facts = append(facts, text.Get("stations.has-erased"))
	}
	if station.Retired {
		item.Value = text.Get("stations.retired")
	}
	item.Help = strings.Join(facts, "\n\n")
	return item
}

// lastHeard goes by the teacher's weeks where there are any, since a station's clock may be years out.
func (l stationList) lastHeard(calendar profiles.Calendar, station profiles.KnownStation) string {
	text := naming.In(l.desk.Text)
	switch {
	case !station.Reported:
		return text.Get("stations.unknown")
	case calendar.ThisWeek() == 0:
		return text.Get("stations.by-its-clock", "Date", text.Date(station.Report.Date))
	default:
		return text.Arrived(summary.Reported(station.Report, calendar), calendar)
	}
}

func (l stationList) pick(station profiles.KnownStation) {
	text, name := l.desk.Text, l.stationLabel(station)
	confirm := func(message string, change func(profiles.ID)) {
		l.desk.Push(form.Confirm(l.desk, name, text.Get(message+"-question", "Name", name), text.Get(message), func() {
			change(station.ID)
			l.tellSaved(name, text.Get(message+"-done"), nil)
		}))
	}
	switch {
	case station.Retired && !l.isHere(station):
		confirm("stations.reinstate", l.keeper.Reinstate)
	case l.school().IsRetired(l.keeper.Station().ID):
		l.tell("question", l.title(), text.Get("stations.here-retired"), nil)
	case l.isHere(station):
		l.tell("plug", name, text.Get("stations.not-itself"), nil)
	default:
		confirm("stations.retire", l.keeper.Retire)
	}
}
