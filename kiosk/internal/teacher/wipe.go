package teacher

import (
	"context"
	"strconv"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles/store"
)

// wiper makes this station forget everything. Unlike erasing a child, that does
// not travel to sticks and other stations.
type wiper struct {
	dialog
	throttle *PINThrottle
	wipe     func() error
}

func newWiper(o Office) wiper { return wiper{o.dialog(), o.PINThrottle, o.Host.Wipe} }

// ask wants the PIN again, since a child may have found the menu open.
func (w wiper) ask() {
	text, school, children := w.desk.Text, w.school(), 0
	for _, class := range school.Classes() {
		children += len(school.Pupils(class.ID))
	}
	question := text.Get("admin.wipe-question", "Children", strconv.Itoa(children), "Runs", strconv.Itoa(w.keeper.RunsNotOnStick()))
	w.desk.Push(form.Confirm(w.desk, text.Get("admin.wipe"), question, text.Get("admin.wipe-yes"), func() {
		w.desk.Push(&door{dialog: w.dialog, title: "admin.wipe", throttle: w.throttle, enter: w.run})
	}))
}

func (w wiper) run() {
	title := w.desk.Text.Get("admin.wipe")
	awaitDone(w.busy(title), func(context.Context, *store.Store) error { return w.wipe() }, func() {
		w.tell("clock", title, w.desk.Text.Get("admin.wiping"), nil)
	})
}
