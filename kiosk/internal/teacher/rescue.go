package teacher

import (
	"context"
	"errors"
	"strconv"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

// rescuer gets everything from a worn-out card onto a stick.
type rescuer struct {
	dialog
	sticks sticks
}

// enterMenu opens the teacher's menu. On a worn-out card the rescue shows first.
func enterMenu(o Office) {
	if openHome(o); o.Keeper.ReadOnly() && o.Host.IsStation() {
		rescuer{o.dialog(), newSticks(o)}.offer()
	}
}

func (r rescuer) offer() {
	text := r.desk.Text
	title := text.Get("admin.worn-title")
	rescue := func() { r.sticks.pick(title, func(folder string) { r.rescue(title, folder) }) }
	r.desk.Push(form.Choose(r.desk, title, text.Get("admin.worn"),
		form.Item{Label: text.Get("admin.rescue"), Picture: ui.Icon("stick"), Pick: rescue},
		form.Item{Label: text.Get("setup.later"), Picture: ui.Icon("teacher"), Pick: r.desk.Pop}))
}

// rescue only adds files, so nothing on the stick but a lock can stop it.
func (r rescuer) rescue(title, folder string) {
	text, busy := r.desk.Text, r.sticks.busyWriting(title)
	r.keeper.Unsaved(func(unsaved []profiles.Record, fault error) {
		await(busy, func(_ context.Context, card *store.Store) (int, error) {
			runs, err := exchange.Rescue(card, folder, unsaved, busy.Progress)
			return runs, errors.Join(err, fault)
		}, func(runs int) {
			r.tell("check", title, text.Get("stick.pull-out")+"\n\n"+text.Get("admin.rescued", "Count", strconv.Itoa(runs)), r.desk.Pop)
		})
	})
}
