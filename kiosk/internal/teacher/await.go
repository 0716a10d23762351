package teacher

import (
	"context"

	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles/store"
)

// busy is the screen that shows during a job, and the worker that the job needs.
type busy struct {
	*form.Busy
	dialog dialog
	title  string
	worker keeper.Worker
	around func(work func() error) error // runs the work, if not nil
}

// busy shows a wait for the station's own card.
func (d dialog) busy(title string) busy {
	return busy{form.Wait(d.desk, ui.Icon("clock"), title, d.desk.Text.Get("teacher.wait")), d, title, keeper.Card, nil}
}

// busyWithStick shows a message while a USB stick is read. Esc ends the wait.
// To write to a stick, use [sticks.busyWriting].
func (d dialog) busyWithStick(title, message string) busy {
	return busy{form.Wait(d.desk, ui.Icon("stick"), title, d.desk.Text.Get(message)), d, title, keeper.Stick, nil}
}

// await runs work off the event loop while the busy screen shows. It then closes
// that screen and passes on the result, or explains the error. Work must not
// touch the desk or the keeper; it may call the screen's Progress.
func await[T any](b busy, work func(context.Context, *store.Store) (T, error), then func(T)) {
	d := b.dialog
	run := work
	if b.around != nil {
		run = func(ctx context.Context, s *store.Store) (result T, err error) {
			failure := b.around(func() error {
				result, err = work(ctx, s)
				return err
			})
			return result, failure
		}
	}
	cancel := keeper.Start(d.keeper, keeper.Job[T]{Worker: b.worker, Work: run, Done: func(result T, err error) {
		if err != nil {
			b.Finish(func() { d.complain(b.title, err) })
		} else {
			b.Finish(func() { then(result) })
		}
	}})
	if b.worker == keeper.Stick {
		b.Cancel = cancel
		b.GaveUp = func() { d.tell("stick", b.title, d.desk.Text.Get("stick.gave-up"), nil) }
	}
}

// awaitDone is await for work that has no result.
func awaitDone(b busy, work func(context.Context, *store.Store) error, then func()) {
	await(b, func(ctx context.Context, s *store.Store) (struct{}, error) { return struct{}{}, work(ctx, s) }, func(struct{}) { then() })
}
