// Package ui is what all screens share: events, a desk, a theme and widgets.
//
// A screen is Update and Draw, with no goroutine and no terminal. It gets each
// key as it comes, then one tick, and is then drawn whole. Nothing is drawn
// again until the next key, unless the screen asked its Clock about a time that
// is still to come. So a screen on which nothing moves costs nothing.
package ui

import (
	"slices"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
)

// Screen is one thing to look at and to steer.
type Screen interface {
	Update(Event)
	Draw(canvas.Canvas)
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Ticked      EventKind = iota // time has passed, and a frame is about to be drawn
	Pressed                      // a key went down or repeated
	Interrupted                  // the keyboard or the display was taken away for now
	Closed                       // the seat is being cleared: keep what is worth keeping
)

// Event is what a screen is told. Key is set for Pressed alone.
type Event struct {
	Kind EventKind
	input.Key
}

// Is reports whether one of these keys went down. Only keys that move or delete
// repeat, so that a held Enter does not run through several screens.
func (e Event) Is(codes ...input.Code) bool {
	if e.Kind != Pressed || e.Ctrl || e.Alt || !slices.Contains(codes, e.Code) {
		return false
	}
	switch e.Code {
	case input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight,
		input.KeyPageUp, input.KeyPageDown, input.KeyBackspace:
		return true
	default:
		return !e.Repeat
	}
}

// Enter reports whether either Enter key went down.
func (e Event) Enter() bool { return e.Is(input.KeyEnter, input.KeyKPEnter) }

// Back reports whether Esc went down.
func (e Event) Back() bool { return e.Is(input.KeyEsc) }

// Across returns -1 for the left arrow, 1 for the right one, and otherwise 0.
func (e Event) Across() int { return e.direction(input.KeyLeft, input.KeyRight) }

// Down returns -1 for the up arrow, 1 for the down one, and otherwise 0.
func (e Event) Down() int { return e.direction(input.KeyUp, input.KeyDown) }

// Page returns -1 for Page Up, 1 for Page Down, and otherwise 0.
func (e Event) Page() int { return e.direction(input.KeyPageUp, input.KeyPageDown) }

func (e Event) direction(less, more input.Code) int {
	switch {
	case e.Is(less):
		return -1
	case e.Is(more):
		return 1
	default:
		return 0
	}
}

// The sizes that screens are drawn for. Every screen works on the smallest
// display, and every child's screen works in a lane.
const (
	SmallestWidth  = 80
	SmallestHeight = 24
	LaneWidth      = 50
	LaneHeight     = 15
)

// InLane reports whether a canvas is only a part of the display.
func InLane(c canvas.Canvas) bool { return c.Width < SmallestWidth || c.Height < SmallestHeight }
