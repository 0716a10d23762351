package kiosk

import (
	"context"
	"log"
	"time"

	"keyreef/input"
	"keyreef/input/evdev"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console"
	"keyreef/kiosk/internal/link"
	"keyreef/kiosk/internal/station"
	"keyreef/kiosk/internal/ui"
	"keyreef/systemd"
)

// display is where frames go: a terminal, with or without a sharp layer.
type display interface {
	// NewGrid returns a blank frame that fits, until the next Resized event.
	NewGrid() *canvas.Grid
	Show(*canvas.Grid)
	// PaintAhead prepares what the frame that was last shown expects to follow it.
	PaintAhead(*canvas.Grid)
	Events() <-chan console.Event
}

// pause is the time after a frame in which the kernel carries it to the screen.
// Then the next is painted ahead, long before a child's next key.
const pause = 30 * time.Millisecond

// loop carries events from the devices to the station, and its frames back.
type loop struct {
	station   *station.Station
	terminal  display
	keyboards *evdev.Keyboards // nil with terminal input
	jobs      <-chan func()
	link      linkWatch

	grid   *canvas.Grid
	paused *time.Timer
	ended  bool
}

func (l *loop) run(ctx context.Context) {
	var reports <-chan evdev.Report
	if l.keyboards != nil {
		reports = l.keyboards.Reports()
	}
	var watchdog <-chan time.Time
	if interval := systemd.WatchdogInterval(); interval > 0 {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		watchdog = ticker.C
	}
	wake := time.NewTimer(time.Hour)
	defer wake.Stop()
	l.paused = time.NewTimer(time.Hour)
	defer l.paused.Stop()
	defer l.link.aimAt(link.Target{})

	l.resize()
	l.draw(wake)
	systemd.Ready()
	log.Print("ready")
	for !l.ended && !l.station.Done() {
		l.link.aimAt(l.station.Link.Target())
		select {
		case <-ctx.Done():
			return
		case <-watchdog:
			systemd.FeedWatchdog()
			continue
		case <-l.paused.C:
			l.terminal.PaintAhead(l.grid)
			continue
		case <-wake.C:
		case sighting := <-l.link.news:
			l.station.Link.See(sighting)
		case report := <-reports:
			l.fromKeyboard(report)
		case event := <-l.terminal.Events():
			l.fromTerminal(event)
		case finished := <-l.jobs:
			finished()
		}
		l.drain(reports)
		l.draw(wake)
	}
}

// drain takes the keys that are already waiting, so that they share one frame
// and none is overtaken by a game's clock.
func (l *loop) drain(reports <-chan evdev.Report) {
	const mostPerFrame = 256
	for range mostPerFrame {
		select {
		case report := <-reports:
			l.fromKeyboard(report)
		case event := <-l.terminal.Events():
			l.fromTerminal(event)
		default:
			return
		}
	}
}

func (l *loop) draw(wake *time.Timer) {
	l.grid.Clear()
	l.station.Frame(evdev.Now(), l.grid.Canvas())
	l.terminal.Show(l.grid)
	if l.grid.Expects() {
		l.paused.Reset(pause)
	}
	if at, booked := l.station.Booked(); booked {
		wake.Reset(at - evdev.Now())
	} else {
		wake.Stop()
	}
}

func (l *loop) resize() {
	l.grid = l.terminal.NewGrid()
	l.grid.PaintText = ui.PaintForeign
}

func (l *loop) fromKeyboard(report evdev.Report) {
	id := string(report.Keyboard)
	switch report.Kind {
	case evdev.Plugged:
		l.station.Plug(id)
	case evdev.Unplugged:
		l.station.Unplug(id)
	case evdev.Pressed:
		l.station.Press(id, report.Event)
		if report.Event.Code == input.KeyCapsLock {
			l.keyboards.SetCapsLock(report.Keyboard, l.station.CapsLock(id))
		}
	case evdev.Denied:
		log.Print(report.Err)
		l.station.KeyboardsDenied()
	case evdev.Busy:
		log.Print(report.Err)
		l.station.KeyboardBusy()
	}
}

func (l *loop) fromTerminal(event console.Event) {
	switch event.Kind {
	case console.Resized:
		l.resize()
	case console.Closed:
		l.ended = true
	case console.Interrupted:
		// A keyboard reaches the terminal for a moment before it is grabbed. On a
		// station that must not end the kiosk; elsewhere it is the way out.
		l.ended = l.keyboards == nil || !l.station.Host.IsStation() && !l.station.HasKeyboard()
	case console.Typed:
		if l.keyboards == nil {
			l.station.Type(event.Rune, event.Code, event.Shift, evdev.Now())
		}
	}
}
