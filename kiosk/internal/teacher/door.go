package teacher

import (
	"math"
	"time"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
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
	// failures is the wrong tries since the station's PIN was last typed. A class's PIN
	// clears only the stored number, or it would buy three quick guesses each time.
	failures int
}

func (t *PINThrottle) opensAt(failures int) time.Duration {
	if failures = max(failures, t.failures); failures < freeTries {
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
		*o.PINThrottle = PINThrottle{since: o.Desk.Clock.Now(), set: true}
	}
	return &door{
		dialog: o.dialog(), title: "teacher.door", throttle: o.PINThrottle,
		enter: func() { enter(o) }, enterClass: func(owners pinOwners) { enterClass(o, owners) },
	}
}

func enter(o Office) {
	o.Room.TakeOver()
	newLocales(o).applyLocale()
	enterMenu(o)
}

// enterClass opens the menu with a keeper that knows only the PIN's class. Every
// screen gets its data from that keeper, so none can show another class.
func enterClass(o Office, owners pinOwners) {
	warn := func(message string, then func()) {
		o.dialog().tell("lock", o.Desk.Text.Get("teacher.door"), o.Desk.Text.Get(message), then)
	}
	open := func() { warn("pins.shared", nil) }
	if len(owners.classes) == 1 {
		o.Keeper = o.Keeper.LimitedTo(owners.classes[0].ID)
		open = func() { enter(o) }
	}
	if owners.station {
		warn("pins.same-as-station", open)
	} else {
		open()
	}
}

// door is the screen that asks for the PIN.
type door struct {
	dialog
	title    string // a message
	throttle *PINThrottle
	enter    func()
	// enterClass is called for a class's PIN. If it is nil, only the station's will do.
	enterClass func(pinOwners)

	pin form.PIN

	checking, wrong bool
	opened          func() // what a right PIN leads to
}

// wait returns how long it is until the next try counts.
func (d *door) wait() time.Duration {
	return d.throttle.opensAt(d.keeper.Station().FailedPINs) - d.desk.Clock.Now()
}

func (d *door) Update(e ui.Event) {
	switch {
	case d.opened != nil && e.Kind == ui.Ticked:
		d.desk.Pop()
		d.opened()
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
	d.checking = true
	keeper.Start(d.keeper, keeper.Job[pinOwners]{Work: d.ownersOf(pin), Done: d.checked})
}

func (d *door) checked(owners pinOwners, err error) {
	if d.checking = false; err != nil {
		return // nothing was checked, so it was no try
	}
	failures := 0
	switch {
	case len(owners.classes) > 0 && d.enterClass != nil: // before the station's, so that no class's PIN ever opens more
		d.opened = func() { d.enterClass(owners) }
	case owners.station:
		d.opened, d.throttle.failures = d.enter, 0
	default:
		d.wrong, failures = true, d.keeper.Station().FailedPINs+1
		d.throttle.since, d.throttle.failures = d.desk.Clock.Now(), max(d.throttle.failures+1, failures)
	}
	d.checking = d.opened != nil
	d.keeper.ChangeStation(func(s *profiles.Station) { s.FailedPINs = failures })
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
