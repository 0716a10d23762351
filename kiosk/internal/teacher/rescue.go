package teacher

import (
	"context"
	"errors"
	"os"
	"path/filepath"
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

// rescue only adds files, so nothing that is already on the stick can stop it.
func (r rescuer) rescue(title, folder string) {
	text, busy := r.desk.Text, r.sticks.busyWriting(title)
	r.keeper.Unsaved(func(unsaved []profiles.Record, fault error) {
		await(busy, func(_ context.Context, card *store.Store) (int, error) {
			stored, err := exportTo(folder, card, busy.Progress)
			if err != nil || fault != nil || len(unsaved) == 0 {
				return stored, errors.Join(err, fault)
			}
			more, err := exportRecords(folder, append(card.School().Records(), unsaved...))
			return stored + more, err
		}, func(runs int) {
			r.tell("check", title, text.Get("stick.pull-out")+"\n\n"+text.Get("admin.rescued", "Count", strconv.Itoa(runs)), r.desk.Pop)
		})
	})
}

func exportTo(folder string, s *store.Store, progress func(done, total int)) (runs int, err error) {
	path := filepath.Join(folder, "rescued-"+profiles.NewID().String()+".keyreef")
	runs, err = s.Export(path, progress)
	if e, is := errors.AsType[*store.Error](err); is && e.Path == path {
		err = (*exchange.Error)(e)
	}
	return runs, err
}

// exportRecords goes through a store in the temporary folder, which on a station is in memory.
func exportRecords(folder string, records []profiles.Record) (runs int, err error) {
	dir, err := os.MkdirTemp("", "keyreef")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(dir)
	spare, err := store.Open(dir)
	if err != nil {
		return 0, err
	}
	defer spare.Close()
	if err := spare.Merge(records...); err != nil {
		return 0, err
	}
	return exportTo(folder, spare, nil)
}
