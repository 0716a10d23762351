package teacher

import (
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// Setup returns the first screen of a station that has no PIN. One that has
// classes, as after a PIN reset, asks for nothing but the PIN.
func Setup(o Office) ui.Screen {
	o.Room.TakeOver()
	o.applyLocale()
	if _, hasClass := o.Keeper.ActiveClass(); hasClass {
		return o.newPIN(o.Room.Leave, o.enter)
	}
	language, _ := o.Room.Locale(profiles.Class{})
	menu := o.languageMenu(language, func(language string) {
		o.Keeper.Station.Language = language
		o.applyLocale()
		o.unlessOverruled(o.setUpLayout)
	})
	menu.Back = o.Room.Leave
	return menu
}

func (o Office) setUpLayout() {
	language, keys := o.Room.Locale(profiles.Class{})
	o.Desk.Push(o.layoutMenu(language, keys.Name(), func(name string) {
		o.Keeper.Station.Layout = name
		o.applyLocale()
		o.unlessOverruled(func() { o.Desk.Push(o.newPIN(o.Desk.Pop, o.setUpClass)) })
	}))
}

func (o Office) setUpClass() {
	text := o.Desk.Text
	finish := func() { o.tell("teacher", text.Get("setup.ready-title"), text.Get("setup.ready"), o.Room.Leave) }
	later := form.Item{Label: text.Get("setup.later"), Help: text.Get("setup.later-help"), Picture: ui.Icon("guest"), Pick: finish}
	menu := form.Choose(o.Desk, text.Get("setup.class-title"), text.Get("setup.class-intro"), append(o.waysToAClass(finish), later)...)
	menu.Back = finish
	o.Desk.Push(menu)
}

// newPIN returns the screen that sets the PIN. It makes way for then.
func (o Office) newPIN(back, then func()) ui.Screen {
	return &form.NewPIN{Desk: o.Desk, Title: o.Desk.Text.Get("setup.pin-title"), Back: back, Chosen: func(pin string) {
		station := &o.Keeper.Station
		station.SetPIN(pin)
		if station.Name == "" {
			// The overview must tell four stations apart even if nobody names them.
			id := strings.ToUpper(station.ID.String())
			o.nameStation(o.Desk.Text.Get("setup.station-name", "Code", id[len(id)-4:]))
		}
		o.Keeper.Commit()
		o.Desk.Pop()
		then()
	}}
}
