package teacher

import (
	"context"
	"math"
	"time"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

const (
	freeTries = 3
	firstWait = 5 * time.Second
	// With longestWait, trying every PIN takes a week. It is no longer, because a
	// child who plays with the PIN screen makes the teacher wait too.
	longestWait = time.Minute
)

// PINThrottle knows when the wait after a wrong PIN began. It uses the keys' clock,
// so setting the date does not shorten the wait. The number of wrong tries is
// stored, so after a restart the wait begins again.
type PINThrottle struct {
	since time.Duration
	set   bool
}

func (t *PINThrottle) opensAt(failures int) time.Duration {
	if failures < freeTries {
		return 0
	}
	return t.since + min(firstWait<<min(failures-freeTries, 8), longestWait)
}

// Door returns the screen that asks for the PIN, in the desk's own lane.
func Door(o Office) ui.Screen {
	if !o.Keeper.Station().HasPIN() {
		return Setup(o)
	}
	if !o.PINThrottle.set {
		*o.PINThrottle = PINThrottle{o.Desk.Clock.Now(), true}
	}
	return &door{dialog: o.dialog(), title: "teacher.door", throttle: o.PINThrottle, enter: func() {
		o.Room.TakeOver()
		newLocales(o).applyLocale()
		enterMenu(o)
	}}
}

// door is the screen that asks for the PIN.
type door struct {
	dialog
	title    string // a message
	throttle *PINThrottle
	enter    func()

	pin form.PIN

	checking, wrong, right bool
}

// wait returns how long it is until the next try counts.
func (d *door) wait() time.Duration {
	return d.throttle.opensAt(d.keeper.Station().FailedPINs) - d.desk.Clock.Now()
}

func (d *door) Update(e ui.Event) {
	switch {
	case d.right && e.Kind == ui.Ticked:
		d.desk.Pop()
		d.enter()
	case e.Back():
		d.desk.Pop()
	case d.checking, d.wait() > 0:
	case e.Enter():
		d.check(d.pin.Take())
	case e.Kind == ui.Pressed:
		d.wrong = false
		d.pin.Update(e)
	}
}

func (d *door) check(pin string) {
	// Fewer digits than any PIN has do not count as a try.
	if len(pin) < profiles.ShortestPIN {
		d.wrong = pin != ""
		return
	}
	own := d.keeper.Station()
	d.checking = true
	keeper.Start(d.keeper, keeper.Job[bool]{
		Work: func(context.Context, *store.Store) (bool, error) { return own.CheckPIN(pin), nil },
		Done: d.checked,
	})
}

func (d *door) checked(right bool, err error) {
	if d.checking = right; err != nil {
		return // nothing was checked, so it was no try
	}
	d.right, d.wrong = right, !right
	d.throttle.since = d.desk.Clock.Now()
	d.keeper.ChangeStation(func(s *profiles.Station) {
		if s.FailedPINs++; right {
			s.FailedPINs = 0
		}
	})
}

func (d *door) Draw(c canvas.Canvas) {
	desk, alert := d.desk, ""
	if wait := d.wait(); wait > 0 {
		desk.Clock.Reached(desk.Clock.Now() + (wait-1)%time.Second + 1) // when the figure changes
		alert = desk.Text.Count("teacher.pin-wait", int(math.Ceil(wait.Seconds())))
	} else if d.wrong {
		alert = desk.Text.Get("teacher.pin-wrong")
	}
	c = desk.Page(c, desk.Text.Get(d.title), "", desk.Hint(ui.KeyEsc, "common.back"), desk.Hint(ui.KeyEnter, "common.ok"))
	d.pin.Draw(c, desk.Theme, desk.Text.Get("teacher.pin-ask"), alert)
}
