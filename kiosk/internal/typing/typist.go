// Package typing is what lessons, races and games show and forgive alike: the
// big text, the keyboard, the hands, and the two allowances for small children.
package typing

import (
	"time"

	"keyreef/engine"
	"keyreef/input"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
)

const (
	// slipWindow is how close a neighbouring key must be to count as the same finger.
	slipWindow = 35 * time.Millisecond
	// inTransit allows for a key that has its timestamp and has not reached us yet.
	inTransit = 15 * time.Millisecond
)

// Target is what a child types into: a run, or a game made of runs.
type Target interface {
	Wants(rune) bool
	Type(engine.Stroke) engine.Outcome
}

// RunTarget is a plain run as a Target.
type RunTarget struct{ *engine.Run }

// Wants reports whether the run waits for that character.
func (t RunTarget) Wants(r rune) bool {
	next, waiting := t.Next()
	return waiting && next == r
}

// Typist stands between a seat's keys and a target. It holds back what is no
// fault of the child: a key that is wrong only through Caps Lock, and a finger
// that lands on two keys at once. It also plays the soft right and wrong.
type Typist struct {
	desk  *ui.Desk
	slips bool

	held      input.Key // a wrong key that may yet turn out to be a slip
	lastRight input.Key // a right key that may yet be followed by one
	wrong     input.Key
	capsLock  bool
	reader    Reader
}

// NewTypist returns a typist for a desk. With slips, a slip of a small hand is no error.
func NewTypist(desk *ui.Desk, slips bool) *Typist { return &Typist{desk: desk, slips: slips} }

// Update takes every event of the screen, ticks included.
func (t *Typist) Update(e ui.Event, target Target) {
	if e.Kind == ui.Pressed && e.Code == input.KeyCapsLock {
		t.capsLock = false
	}
	if e.Kind == ui.Pressed && e.IsStroke() && !t.desk.Steady.Drops(e.Key, target.Wants(e.Rune)) {
		t.stroke(e.Key, target)
	}
	if run, isText := target.(RunTarget); isText && e.Kind == ui.Ticked {
		t.reader.Follow(t.desk, run.Text(), run.Position())
	}
	if t.held.IsStroke() && (e.Kind == ui.Closed || t.desk.Clock.Reached(t.held.At+slipWindow+inTransit)) && e.Kind != ui.Pressed {
		t.release(target)
	}
}

func (t *Typist) stroke(key input.Key, target Target) {
	slipped := target.Wants(key.Rune) && t.oneFinger(t.held, key)
	if slipped {
		t.held = input.Key{}
	}
	t.release(target)

	switch {
	case target.Wants(key.Rune):
		t.send(key, target)
		if !slipped {
			t.lastRight = key
		}
	case key.CapsLock && target.Wants(key.Uncapped):
		t.capsLock = true
	case t.oneFinger(t.lastRight, key):
		t.lastRight = input.Key{} // one slip is forgiven, a flat hand is not
	case t.slips:
		t.held = key
	default:
		t.send(key, target)
	}
}

func (t *Typist) oneFinger(first, second input.Key) bool {
	return t.slips && first.IsStroke() && second.At-first.At <= slipWindow &&
		t.desk.Layout.Neighbours(first.Code, second.Code)
}

func (t *Typist) release(target Target) {
	if key := t.held; key.IsStroke() {
		t.held = input.Key{}
		t.send(key, target)
	}
}

func (t *Typist) send(key input.Key, target Target) {
	t.lastRight = input.Key{}
	switch target.Type(engine.Stroke{At: key.At, Rune: key.Rune}) {
	case engine.Right:
		t.wrong, t.capsLock = input.Key{}, false
		t.desk.Play(sound.Right)
	case engine.Wrong:
		t.wrong = key
		t.desk.Play(sound.Wrong)
	case engine.Ignored:
	}
}

// Wrong returns the last wrong key, until a right one follows.
func (t *Typist) Wrong() (input.Key, bool) { return t.wrong, t.wrong.IsStroke() }

// CapsLockInTheWay reports whether the child should be shown the Caps Lock key.
func (t *Typist) CapsLockInTheWay() bool { return t.capsLock }
