package engine

import (
	"time"

	"golang.org/x/text/unicode/norm"
)

// The strokes of open typing that are no printed character.
const (
	Backspace = '\b'
	Enter     = '\n'
)

// Open is real writing: every character is taken, and Backspace removes the
// last one. Its clock starts at the first character and never pauses.
type Open struct {
	typed   []rune
	limit   time.Duration // 0 for none
	started bool
	began   time.Duration
}

// NewOpen returns open typing with no time limit, on a text that already stands.
func NewOpen(text string) *Open { return &Open{typed: []rune(norm.NFC.String(text))} }

// NewTimed returns open typing that takes no stroke later than the limit.
func NewTimed(limit time.Duration) *Open { return &Open{limit: limit} }

// Type takes one stroke, and reports whether it changed the text.
func (o *Open) Type(stroke Stroke) bool {
	if end, timed := o.EndsAt(); timed && stroke.At > end {
		return false
	}
	if stroke.Rune == Backspace {
		if len(o.typed) == 0 {
			return false
		}
		o.typed = o.typed[:len(o.typed)-1]
		return true
	}
	if !o.started {
		o.started, o.began = true, stroke.At
	}
	o.typed = append(o.typed, stroke.Rune)
	return true
}

// Typed returns the text as it stands. It is valid until the next stroke. Do not change it.
func (o *Open) Typed() []rune { return o.typed }

// String returns the text as it stands.
func (o *Open) String() string { return string(o.typed) }

// Started reports whether a character has been typed, even one since removed.
func (o *Open) Started() bool { return o.started }

// EndsAt returns the time of the last stroke that can count. There is none
// without a limit, or before the first character.
func (o *Open) EndsAt() (time.Duration, bool) { return o.began + o.limit, o.started && o.limit > 0 }

// ElapsedAt returns the time since the first character, up to the limit.
func (o *Open) ElapsedAt(at time.Duration) time.Duration {
	if !o.started {
		return 0
	}
	if end, timed := o.EndsAt(); timed {
		at = min(at, end)
	}
	return max(at-o.began, 0)
}
