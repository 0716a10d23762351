package teacher

import (
	"slices"

	"keyreef/kiosk/internal/link"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// linker switches the link, shows who is in reach, and says what to do next.
type linker struct {
	dialog
	link *link.Link
}

func newLinker(o Office) linker { return linker{o.dialog(), o.Link} }

func (l linker) title() string { return l.desk.Text.Get("link.title") }

func (l linker) menuItem() form.Item {
	item := l.item("link.title", "race", l.open)
	item.Value = l.onOrOff()
	item.Warning = l.link.Failed() || l.link.On() && !l.link.Possible()
	return item
}

func (l linker) onOrOff() string {
	if l.link.On() {
		return l.desk.Text.Get("common.on")
	}
	return l.desk.Text.Get("common.off")
}

func (l linker) open() {
	if !l.link.Possible() {
		l.tell("question", l.title(), l.desk.Text.Get("link.impossible"), nil)
		return
	}
	l.desk.Push(&form.Menu{Desk: l.desk, Content: l.content})
}

func (l linker) content() form.Content {
	own, others := l.stations()
	items := []form.Item{l.switchItem()}
	if l.link.On() {
		for _, station := range others {
			items = append(items, l.stationItem(station))
		}
	}
	return form.Content{Title: l.title(), Corner: l.keeper.Station().Name, Intro: l.desk.Text.Get(l.nextStep(own, others)), Items: items}
}

// stations returns this station, and the others that are in use.
func (l linker) stations() (own profiles.KnownStation, others []profiles.KnownStation) {
	for _, station := range l.school().KnownStations() {
		if station.ID == l.keeper.Station().ID {
			own = station
		} else if !station.Retired {
			others = append(others, station)
		}
	}
	return own, others
}

func (l linker) inReach(station profiles.KnownStation) bool {
	return slices.ContainsFunc(station.LinkIDs, l.keeper.InReach)
}

func hasJoined(station profiles.KnownStation) bool { return len(station.LinkIDs) > 0 }

// nextStep returns the message that tells the teacher what to do.
func (l linker) nextStep(own profiles.KnownStation, others []profiles.KnownStation) string {
	missing := slices.DeleteFunc(slices.Clone(others), l.inReach)
	switch {
	case l.link.Failed():
		return "link.next-failed"
	case !l.link.On():
		return "link.next-switch-on"
	case own.Retired:
		return "link.next-retired"
	case !slices.ContainsFunc(others, hasJoined):
		return "link.next-stick"
	case !l.link.HasCable():
		return "link.next-cable"
	case len(missing) > 0:
		return "link.next-missing"
	default:
		return "link.next-nothing"
	}
}

func (l linker) switchItem() form.Item {
	item := l.item("link.switch", "plug", nil)
	if item.Value = l.onOrOff(); l.link.Fixed() {
		item.Help = l.desk.Text.Get("link.fixed")
		item.Pick = func() { l.tell("lock", l.title(), item.Help, nil) }
	} else {
		item.Turn = func(int) { l.link.Switch(!l.link.On()) }
	}
	return item
}

func (l linker) stationItem(station profiles.KnownStation) form.Item {
	text, state, icon := l.desk.Text, "link.not-joined", "stick"
	switch {
	case l.inReach(station):
		state, icon = "link.in-reach", "check"
	case hasJoined(station):
		state, icon = "link.out-of-reach", "question"
	}
	name, help := l.stationLabel(station), text.Get(state+"-help")
	return form.Item{
		Label: name, Value: text.Get(state), Warning: !l.inReach(station), Help: help, Picture: ui.Icon(icon),
		Pick: func() { l.tell(icon, name, help, nil) },
	}
}
