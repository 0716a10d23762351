package input

import "time"

// secondThought is how long after a tap a second one takes it back. Sooner, it
// is a finger that shakes.
const secondThought = time.Second

// stickyKeys lets Shift and AltGr be tapped before their key, for one who cannot
// hold them. Holding them still works.
type stickyKeys struct {
	on      bool
	alone   modifiers // held, with no other key pressed since
	waiting modifiers // tapped, and kept for the next key
	since   time.Duration
}

// SetStickyShift makes a tap on Shift, or on AltGr, count for the next key.
func (t *Translator) SetStickyShift(on bool) {
	if on != t.sticky.on {
		t.sticky = stickyKeys{on: on}
	}
}

// StickyShift reports whether Shift is tapped before its key.
func (t *Translator) StickyShift() bool { return t.sticky.on }

// Tapped reports whether a tap on Shift or on AltGr waits for its key.
func (t *Translator) Tapped() (shift, altGr bool) {
	return t.sticky.waiting&eitherShift != 0, t.sticky.waiting&rightAlt != 0
}

// follow takes an event of a key, which is a modifier that can stick or else 0.
// It returns the taps that count for the event.
func (s *stickyKeys) follow(e Event, modifier modifiers) (tapped modifiers) {
	switch {
	case !s.on || e.Action == Repeat:
	case modifier == 0 && e.Action == Down:
		tapped, s.waiting, s.alone = s.waiting, 0, 0
	case e.Action == Down:
		s.alone |= modifier
	case s.alone&modifier != 0:
		s.alone &^= modifier
		if s.waiting&modifier == 0 {
			s.waiting, s.since = s.waiting|modifier, e.At
		} else if e.At-s.since >= secondThought {
			s.waiting &^= modifier
		}
	}
	return tapped
}

// stickable returns what a modifier sticks as, or 0.
func (t *Translator) stickable(modifier modifiers) modifiers {
	switch {
	case modifier&eitherShift != 0:
		return eitherShift
	case modifier == rightAlt && t.layout.HasAltGr():
		return rightAlt
	default:
		return 0
	}
}
