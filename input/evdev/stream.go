package evdev

import (
	"encoding/binary"
	"slices"
	"time"

	"keyreef/input"
)

// From linux/input-event-codes.h.
const (
	evSyn, evKey          = 0, 1
	synReport, synDropped = 0, 3
	keyCount              = 0x300
)

// rawEvent is the kernel's struct input_event.
type rawEvent struct {
	at         time.Duration
	kind, code uint16
	value      int32
}

func (e rawEvent) isSyn(code uint16) bool { return e.kind == evSyn && e.code == code }

func (e rawEvent) key() (input.Event, bool) {
	ok := e.kind == evKey && e.code < keyCount && e.value >= int32(input.Up) && e.value <= int32(input.Repeat)
	return input.Event{At: e.at, Code: input.Code(e.code), Action: input.Action(e.value)}, ok
}

// eventSize is 24 bytes on a 64-bit machine and 16 on a 32-bit one: the time is two words.
func eventSize(wordSize int) int { return 2*wordSize + 8 }

func appendDecoded(events []rawEvent, data []byte, wordSize int) []rawEvent {
	order := binary.NativeEndian
	word := func(b []byte) int64 {
		if wordSize == 4 {
			return int64(order.Uint32(b))
		}
		return int64(order.Uint64(b))
	}
	for size := eventSize(wordSize); len(data) >= size; data = data[size:] {
		rest := data[2*wordSize:]
		events = append(events, rawEvent{
			at:    time.Duration(word(data))*time.Second + time.Duration(word(data[wordSize:]))*time.Microsecond,
			kind:  order.Uint16(rest),
			code:  order.Uint16(rest[2:]),
			value: int32(order.Uint32(rest[4:])),
		})
	}
	return events
}

// keySet has a bit for each key, as the kernel of a little-endian machine fills it in.
type keySet [keyCount / 8]byte

func (s *keySet) has(c input.Code) bool { return s[c/8]>>(c%8)&1 == 1 }

func (s *keySet) set(c input.Code, on bool) {
	s[c/8] &^= 1 << (c % 8)
	if on {
		s[c/8] |= 1 << (c % 8)
	}
}

// stream turns a node's raw events into key events whose downs and ups always pair.
type stream struct {
	emit func(input.Event)
	down keySet // as emitted so far
}

// readKeys emits the device's key events until it is unplugged or closed.
func readKeys(dev device, held keySet, emit func(input.Event)) {
	s := stream{emit: emit}
	s.catchUp(held, Now())
	for {
		events, err := dev.Read()
		if err == nil {
			err = s.feed(events, dev.Held)
		}
		if err != nil {
			s.catchUp(keySet{}, Now())
			return
		}
	}
}

func (s *stream) feed(events []rawEvent, heldNow func() (keySet, error)) error {
	gap := slices.IndexFunc(events, func(e rawEvent) bool { return e.isSyn(synDropped) })
	if gap < 0 {
		s.pass(events)
		return nil
	}
	s.pass(events[:gap])
	resumed, last := events[gap].at, events[len(events)-1].at
	var survivors []rawEvent // the whole packets after the last gap
	broken := false
	for _, e := range events[gap:] {
		switch {
		case e.isSyn(synDropped):
			survivors, broken = nil, true
		case !broken:
			survivors = append(survivors, e)
		case e.isSyn(synReport):
			resumed, broken = e.at, false
		}
	}

	now, err := heldNow()
	if err != nil {
		return err
	}
	// The survivors must be read with the modifiers of their own time, so wind the state back.
	then := now
	for _, raw := range slices.Backward(survivors) {
		if e, ok := raw.key(); ok {
			then.set(e.Code, e.Action != input.Down)
		}
	}
	s.catchUp(then, resumed)
	s.pass(survivors)
	s.catchUp(now, last)
	return nil
}

// pass leaves out the repeats and releases of keys that were never seen going down, such as the
// Enter that started the program.
func (s *stream) pass(events []rawEvent) {
	for _, raw := range events {
		if e, ok := raw.key(); ok && (e.Action == input.Down || s.down.has(e.Code)) {
			s.report(e)
		}
	}
}

// catchUp makes up the events that lead to held. Only modifiers go down: a stroke whose time
// is unknown would be a lie, and Caps Lock would toggle.
func (s *stream) catchUp(held keySet, at time.Duration) {
	for code := range input.Code(keyCount) {
		switch was, is := s.down.has(code), held.has(code); {
		case was && !is:
			s.report(input.Event{At: at, Code: code, Action: input.Up})
		case is && !was && actsWhileHeld(code):
			s.report(input.Event{At: at, Code: code, Action: input.Down})
		}
	}
}

func (s *stream) report(e input.Event) {
	s.down.set(e.Code, e.Action != input.Up)
	s.emit(e)
}

func actsWhileHeld(c input.Code) bool {
	switch c {
	case input.KeyLeftShift, input.KeyRightShift, input.KeyLeftCtrl, input.KeyRightCtrl, input.KeyLeftAlt, input.KeyRightAlt:
		return true
	}
	return false
}
