package teacher

import (
	"math"
	"time"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles/store"
)

const (
	freeTries = 3
	firstWait = 5 * time.Second
	// longestWait makes trying every PIN take a week of nights and days, and is
	// as long as a child who plays with the door can hold up the teacher.
	longestWait = time.Minute
)

// PINThrottle knows when the wait after a wrong PIN began. How many were wrong is
// stored; the moment is on the keys' clock, which no date can move, so after a
// restart the wait begins again with the first try.
type PINThrottle struct {
	since time.Duration
	set   bool
}

func (l *PINThrottle) opensAt(failures int) time.Duration {
	if failures < freeTries {
		return 0
	}
	return l.since + min(firstWait<<min(failures-freeTries, 8), longestWait)
}

// Door returns the screen that asks for the PIN, in the desk's own lane.
func Door(o Office) ui.Screen {
	if !o.Keeper.Station.HasPIN() {
		return Setup(o)
	}
	if !o.PINThrottle.set {
		*o.PINThrottle = PINThrottle{o.Desk.Clock.Now(), true}
	}
	return &door{office: o}
}

type door struct {
	office Office
	pin    form.PIN

	checking, wrong, right bool
}

// wait returns how long it is until the next try counts.
func (d *door) wait() time.Duration {
	o := d.office
	return o.PINThrottle.opensAt(o.Keeper.Station.FailedPINs) - o.Desk.Clock.Now()
}

func (d *door) Update(e ui.Event) {
	switch o := d.office; {
	case d.right && e.Kind == ui.Ticked:
		o.Desk.Pop()
		o.Room.TakeOver()
		o.applyLocale()
		o.enter()
	case e.Back():
		o.Desk.Pop()
	case d.checking, d.wait() > 0:
	case e.Enter():
		d.check(d.pin.Take())
	case e.Kind == ui.Pressed:
		d.wrong = false
		d.pin.Update(e)
	}
}

func (d *door) check(pin string) {
	// What is too short to be a PIN tells a guesser nothing, so it costs no try.
	if len(pin) < form.ShortestPIN {
		d.wrong = pin != ""
		return
	}
	o, station := d.office, d.office.Keeper.Station
	d.checking = true
	o.Keeper.Do(func(*store.Store) func() {
		right := station.CheckPIN(pin)
		return func() {
			d.checking, d.right, d.wrong = right, right, !right
			if right && o.Keeper.Station.FailedPINs == 0 {
				return
			}
			if o.Keeper.Station.FailedPINs++; right {
				o.Keeper.Station.FailedPINs = 0
			}
			o.PINThrottle.since = o.Desk.Clock.Now()
			o.Keeper.Commit()
		}
	})
}

func (d *door) Draw(c canvas.Canvas) {
	desk, alert := d.office.Desk, ""
	if wait := d.wait(); wait > 0 {
		desk.Clock.Reached(desk.Clock.Now() + (wait-1)%time.Second + 1) // when the figure changes
		alert = desk.Text.Count("teacher.pin-wait", int(math.Ceil(wait.Seconds())))
	} else if d.wrong {
		alert = desk.Text.Get("teacher.pin-wrong")
	}
	c = desk.Page(c, desk.Text.Get("teacher.door"), "", desk.Hint(ui.KeyEsc, "common.back"), desk.Hint(ui.KeyEnter, "common.ok"))
	d.pin.Draw(c, desk.Theme, desk.Text.Get("teacher.pin-ask"), alert)
}
