package typing

import (
	"keyreef/input"
	"keyreef/input/layout"
)

// Fingering is a way to share the keys among the fingers.
type Fingering interface {
	// FingerOf returns the finger that presses a key.
	FingerOf(layout.Code) layout.Finger
	// ShiftFor returns the Shift key that goes with a key.
	ShiftFor(layout.Code) layout.Code
	// Home returns the key on which a finger rests, and false if its hand is not
	// used. A hand's home keys lie side by side. It is not asked about the thumb.
	Home(layout.Finger) (layout.Code, bool)
}

// bothHands is the usual fingering.
type bothHands struct{}

func (bothHands) FingerOf(code layout.Code) layout.Finger { return layout.FingerOf(code) }

func (bothHands) ShiftFor(code layout.Code) layout.Code { return layout.ShiftFor(code) }

func (bothHands) Home(finger layout.Finger) (layout.Code, bool) {
	if finger.Left() {
		return leftBump - layout.Code(layout.LeftIndex-finger), true
	}
	return rightBump + layout.Code(finger-layout.RightIndex), true
}

const (
	leftBump, rightBump = input.Code(33), input.Code(36)

	left, right = 0, 1
	// A hand's digits count from the little finger.
	thumb, digits = 4, 5
)

// hand is what one hand does.
type hand struct {
	used    bool
	home    [digits]layout.Code
	presses [digits]layout.Code // 0 for a finger that rests
}

// fingerAt returns the finger that is a hand's digit.
func fingerAt(side, digit int) layout.Finger {
	if side == left {
		return layout.Finger(digit)
	}
	return layout.RightLittle - layout.Finger(digit)
}

// handsOn returns the hands as they press these keys. With two hands, the right
// thumb takes the space bar.
func handsOn(f Fingering, keys []layout.Code) (hands [2]hand) {
	for side := range hands {
		h := &hands[side]
		for digit := range thumb {
			h.home[digit], h.used = f.Home(fingerAt(side, digit))
		}
		h.home[thumb] = input.KeySpace
	}
	for _, key := range keys {
		if finger := f.FingerOf(key); finger.Left() || finger == layout.Thumb && !hands[right].used {
			hands[left].presses[finger] = key
		} else {
			hands[right].presses[layout.RightLittle-finger] = key
		}
	}
	return hands
}

// KeysOf returns the keys that it takes to type these characters.
func KeysOf(l *layout.Layout, characters string) map[layout.Code]bool {
	keys := map[layout.Code]bool{}
	for _, r := range characters {
		for _, press := range l.Presses(r) {
			keys[press.Code] = true
			if modifier, needed := modifierFor(press); needed {
				keys[modifier] = true
			}
		}
	}
	return keys
}

func modifierFor(press layout.Press) (layout.Code, bool) {
	switch {
	case press.CapsLock:
		return input.KeyCapsLock, true
	case press.AltGr:
		return input.KeyRightAlt, true
	case press.Shift:
		return layout.ShiftFor(press.Code), true
	default:
		return 0, false
	}
}
