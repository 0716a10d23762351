package ui

import (
	"time"

	"keyreef/input"
)

// SteadyKeys drops the second press of a finger that shakes. The zero value drops nothing.
type SteadyKeys struct {
	Within time.Duration
	last   input.Key // that counted
}

// Drops reports whether a key is the last one again, too soon, and not wanted by
// the text. Ask once for each key that types or erases.
func (s *SteadyKeys) Drops(key input.Key, wanted bool) bool {
	if s.IsTooSoon(key.Code, key.At) && key.Rune == s.last.Rune && !wanted {
		return true
	}
	s.last = key
	return false
}

// IsTooSoon reports whether a key would be the last one again.
func (s *SteadyKeys) IsTooSoon(code input.Code, at time.Duration) bool {
	return s.Within > 0 && code == s.last.Code && at-s.last.At < s.Within
}

// Press gives a key to the top screen. Steady keys apply here to the keys that
// steer. For those that write, only the screen knows what its text wants.
func (d *Desk) Press(key input.Key) {
	e := Event{Kind: Pressed, Key: key}
	steers := e.Enter() || e.Back() || e.Across() != 0 || e.Down() != 0
	if (steers || key.Dead) && !key.Repeat && d.Steady.Drops(key, false) {
		return
	}
	d.Top().Update(e)
}
