package station

import (
	"slices"
	"time"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/teacher/hardware"
)

// keyboard is one USB port's keyboard, with its own Shift, Caps Lock and dead key.
type keyboard struct {
	keys    *input.Translator
	plugged bool
	dead    layout.Pending // of a terminal, in a child's own layout
}

func (s *Station) keyboard(id string) *keyboard {
	if s.keyboards[id] == nil {
		s.keyboards[id] = &keyboard{keys: input.NewTranslator(s.seats[0].desk.Layout)}
	}
	return s.keyboards[id]
}

func (s *Station) seatOf(k *keyboard) *seat {
	if at := slices.IndexFunc(s.seats, func(seat *seat) bool { return seat.keyboard == k }); at >= 0 {
		return s.seats[at]
	}
	return nil
}

// Plug notes a keyboard. One that comes back to its port has its seat again.
func (s *Station) Plug(id string) {
	s.keyboard(id).plugged = true
	s.notices.keyboardFault = ""
}

// Unplug pauses that keyboard's seat and no other.
func (s *Station) Unplug(id string) {
	k := s.keyboard(id)
	k.plugged = false
	k.keys.Reset()
	switch seat := s.seatOf(k); {
	case seat == nil:
	case seat.player == nil || seat == s.teaching:
		s.vacate(seat)
	default:
		s.interrupt(seat)
	}
}

// CapsLock reports whether a keyboard's light should be on.
func (s *Station) CapsLock(id string) bool { return s.keyboard(id).keys.CapsLock() }

// Press takes a key event of a real keyboard.
func (s *Station) Press(id string, e input.Event) {
	k := s.keyboard(id)
	k.plugged = true
	if seat := s.seatOf(k); seat != nil && seat.shakes(e) {
		return
	}
	if key, down := k.keys.Feed(e); down {
		s.showToKeyCheck(id, key)
		s.route(k, key)
	}
}

// showToKeyCheck lets the hardware check see every keyboard, though only the teacher's steers it.
func (s *Station) showToKeyCheck(id string, key input.Key) {
	if s.teaching == nil || key.Repeat {
		return
	}
	if check, isShown := s.teaching.desk.Top().(*hardware.Keys); isShown {
		check.Note(id, key)
		s.teaching.lastKey = key.At
	}
}

// Type takes what a terminal delivers: a character, or else a named key.
func (s *Station) Type(r rune, code input.Code, shift bool, at time.Duration) {
	k, key := s.keyboard(""), input.Key{At: at, Code: code, Shift: shift}
	k.plugged = true
	if r != 0 {
		key = k.fromTerminal(s.seats[0].desk, r, at)
	}
	s.showToKeyCheck("", key)
	s.route(k, key)
}

func (s *Station) route(k *keyboard, key input.Key) {
	s.clock.Set(key.At)
	// A held key does not count as activity: a book may be lying on it.
	if !key.Repeat {
		s.lastKey, s.backedUp = key.At, false
	}
	if s.resting {
		s.resting = key.Repeat
		if key.Dead {
			k.keys.Reset()
		}
		return
	}
	if s.teaching != nil && s.teaching.keyboard == nil {
		s.teaching.attach(k) // after a PIN reset, set-up waits for the first keyboard
	}
	seat := s.seatOf(k)
	if s.tooSmall() || s.teaching != nil && seat != s.teaching {
		return
	}
	if seat == nil {
		if seat = s.findSeat(k, key); seat == nil {
			return
		}
	}
	if !key.Repeat {
		seat.lastKey = key.At
	}
	if !seat.loading {
		seat.desk.Press(key)
		seat.desk.Tick() // so that a screen which has just opened is ready for the next key
	}
}

// findSeat seats a new keyboard. It returns the seat if the key is meant for it as well.
func (s *Station) findSeat(k *keyboard, key input.Key) *seat {
	// Alone at a station, a child may plug back into any port.
	if only := s.seats[0]; len(s.seats) == 1 && (only.keyboard == nil || only.unplugged()) {
		only.attach(k)
		return only
	}
	switch {
	case key.Repeat || s.Direct != nil:
	case len(s.seats) >= s.capacity():
		s.notices.flash("station.no-lane", s.clock.Now())
	case key.Code == input.KeySpace:
		s.addSeat().attach(k)
		s.notices.flashed = ""
	default:
		s.notices.flash("station.join", s.clock.Now())
	}
	return nil
}
