package teacher

import (
	"context"
	"slices"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

// classPIN sets and clears a class's own PIN. Both need the station's PIN: whoever
// is told that a PIN is taken has learnt what opens another class.
type classPIN struct{ dialog }

func (p classPIN) menuItem(class profiles.Class) form.Item {
	text := p.desk.Text
	title, back := text.Get("pins.class")+" · "+short(class.Name), p.returnHere()
	choose := func() { p.choose(title, class, back) }
	item := p.item("pins.class", "lock", choose)
	if item.Value = text.Get("common.off"); p.school().HasClassPIN(class.ID) {
		item.Value, item.Pick = text.Get("common.on"), func() {
			p.desk.Push(form.Choose(p.desk, title, "",
				form.Item{Label: text.Get("pins.change"), Pick: choose},
				form.Item{Label: text.Get("pins.clear"), Pick: func() {
					back()
					p.keeper.Change(func(s *profiles.School) { s.ClearClassPIN(class.ID) })
					p.tellSaved(title, text.Get("pins.cleared"), nil)
				}}))
		}
	}
	return p.stationOnly(item)
}

func (p classPIN) choose(title string, class profiles.Class, back func()) {
	text := p.desk.Text
	screen := &form.NewPIN{Desk: p.desk, Title: title, Ask: text.Get("pins.choose"), Back: p.desk.Pop}
	screen.Chosen = func(pin string) {
		await(p.busy(title), p.ownersOf(pin), func(owners pinOwners) {
			if owners.station || slices.ContainsFunc(owners.classes, func(other profiles.Class) bool { return other.ID != class.ID }) {
				screen.Refuse(text.Get("pins.taken"))
				return
			}
			back()
			p.keeper.Change(func(s *profiles.School) { s.SetClassPIN(class.ID, pin) })
			p.tellSaved(title, text.Get("pins.set"), nil)
		})
	}
	p.desk.Push(screen)
}

// pinOwners is who has a PIN. There is more than one only if it was chosen twice, on different stations.
type pinOwners struct {
	station bool
	classes []profiles.Class
}

// ownersOf returns the work of trying a PIN, which is too slow for the event loop.
func (d dialog) ownersOf(pin string) func(context.Context, *store.Store) (pinOwners, error) {
	station, school := d.keeper.Station(), d.school()
	return func(context.Context, *store.Store) (pinOwners, error) {
		return pinOwners{station.CheckPIN(pin), school.ClassesWithPIN(pin)}, nil
	}
}

// stationOnly locks a menu's line for someone who has only a class's PIN. The line
// stays, so that the numbers do.
func (d dialog) stationOnly(item form.Item) form.Item {
	if d.keeper.IsLimited() {
		item.Value, item.Warning, item.Turn = d.desk.Text.Get("pins.locked"), false, nil
		item.Pick = func() { d.refuses(item.Label) }
	}
	return item
}

// refuses says that the station's PIN is needed, if a class's PIN opened the menu.
func (d dialog) refuses(title string) bool {
	if d.keeper.IsLimited() {
		d.tell("lock", title, d.desk.Text.Get("pins.needs-station"), nil)
	}
	return d.keeper.IsLimited()
}

// switchingItem is the station's setting that lets anyone switch class at the login.
func switchingItem(d dialog) form.Item {
	item := d.item("pins.switching", "class", nil)
	item.Turn = func(int) {
		d.keeper.ChangeStation(func(s *profiles.Station) { s.AnyoneSwitchesClass = !s.AnyoneSwitchesClass })
	}
	if item.Value = d.desk.Text.Get("common.off"); d.keeper.Station().AnyoneSwitchesClass {
		item.Value = d.desk.Text.Get("common.on")
	}
	return item
}
