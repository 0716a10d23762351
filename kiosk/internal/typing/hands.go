package typing

import (
	"keyreef/input"
	"keyreef/input/layout"
)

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

func (h *hand) goHome() {
	for digit, key := range h.presses {
		if key != 0 {
			h.presses[digit] = h.home[digit]
		}
	}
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
func handsOn(way layout.Hands, keys []layout.Code) (hands [2]hand) {
	place := func(finger layout.Finger) (*hand, layout.Finger) {
		if finger.Left() || finger == layout.Thumb && way == layout.LeftHand {
			return &hands[left], finger
		}
		return &hands[right], layout.RightLittle - finger
	}
	homes := way.HomeKeys()
	for i, finger := range way.Fingers() {
		h, digit := place(finger)
		h.used, h.home[digit], h.home[thumb] = true, homes[i], input.KeySpace
	}
	if way != layout.BothHands { // one hand taps Shift first, and cannot hold it
		keys = keys[max(len(keys)-1, 0):]
	}
	for _, key := range keys {
		h, digit := place(way.FingerOf(key))
		h.presses[digit] = key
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
