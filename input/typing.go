package input

import (
	"time"
	"unicode"

	"keyreef/input/layout"
)

// TerminalKey makes a Key of a character that a terminal delivered, with the key that would type it
// in the layout. A character that the layout lacks has Code 0, and a control character types nothing.
func TerminalKey(l *layout.Layout, r rune, at time.Duration) Key {
	if unicode.IsControl(r) {
		return Key{At: at}
	}
	k := Key{At: at, Rune: r, Uncapped: r}
	if presses := l.Presses(r); presses != nil {
		last := presses[len(presses)-1]
		k.Code, k.Shift, k.AltGr = last.Code, last.Shift, last.AltGr
	}
	return k
}

// Typing returns the downs and ups that type r, or nil if the layout cannot. The stroke itself goes
// down at the given time, and the other events lie a millisecond apart around it, so strokes 20 ms
// apart stay in order. It expects Caps Lock off, and leaves it so.
func Typing(l *layout.Layout, r rune, at time.Duration) []Event {
	var events []Event
	stroke := 0
	add := func(needed bool, code Code, actions ...Action) {
		if !needed {
			return
		}
		for _, action := range actions {
			events = append(events, Event{Code: code, Action: action})
		}
	}
	for _, p := range l.Presses(r) {
		add(p.CapsLock, KeyCapsLock, Down, Up)
		add(p.Shift, layout.ShiftFor(p.Code), Down)
		add(p.AltGr, KeyRightAlt, Down)
		stroke = len(events)
		add(true, p.Code, Down, Up)
		add(p.AltGr, KeyRightAlt, Up)
		add(p.Shift, layout.ShiftFor(p.Code), Up)
		add(p.CapsLock, KeyCapsLock, Down, Up)
	}
	for i := range events {
		events[i].At = at + time.Duration(i-stroke)*time.Millisecond
	}
	return events
}
