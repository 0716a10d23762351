package teacher

import (
	"context"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles/store"
)

// powerOff shuts a station down. On an ordinary computer it ends the program.
type powerOff struct {
	dialog
	isStation bool
	shutDown  func() error
	quit      func()
}

func newPowerOff(o Office, m machine) powerOff {
	return powerOff{o.dialog(), m.isStation, o.Host.PowerOff, o.Room.Quit}
}

func (p powerOff) menuItem() form.Item {
	text, message, off := p.desk.Text, "machine.quit", p.quit
	if p.isStation {
		message, off = "machine.shut-down", p.switchOff
	}
	item := p.item(message, "sleep", func() {
		p.desk.Push(form.Choose(p.desk, text.Get(message), text.Get(message+"-help"),
			form.Item{Label: text.Get(message), Pick: off}, form.Item{Label: text.Get("teacher.cancel"), Pick: p.desk.Pop}))
	})
	if !p.isStation {
		return p.stationOnly(item) // the computer behind the kiosk has every class's data
	}
	return item
}

func (p powerOff) switchOff() {
	title := p.desk.Text.Get("machine.shut-down")
	awaitDone(p.busy(title), func(context.Context, *store.Store) error { return p.shutDown() }, func() {
		p.tell("sleep", title, p.desk.Text.Get("machine.shutting-down"), nil)
	})
}
