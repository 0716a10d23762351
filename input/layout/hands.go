package layout

import (
	"fmt"
	"slices"
)

// Hands is a way of typing: with both hands, or with one.
//
// One hand rests in the middle of the keyboard, on F, G, H and J, so it has both bumps under it.
// Its two inner fingers keep to their columns, and the outer two take all that lies beyond.
type Hands uint8

// The ways of typing. Their numbers are stored.
const (
	BothHands Hands = iota
	LeftHand
	RightHand
)

const keyF, keyG, keyH, keyJ Code = 33, 34, 35, 36

// ParseHands reads "left" or "right". "both" and no text at all mean both hands.
func ParseHands(name string) (Hands, error) {
	for _, h := range [...]Hands{BothHands, LeftHand, RightHand} {
		if name == h.String() || name == "" {
			return h, nil
		}
	}
	return BothHands, fmt.Errorf("unknown hand %q: choose left or right", name)
}

// String returns "both", "left" or "right".
func (h Hands) String() string {
	switch h {
	case LeftHand:
		return "left"
	case RightHand:
		return "right"
	default:
		return "both"
	}
}

// Fingers lists the fingers that rest on the home row, from left to right.
func (h Hands) Fingers() []Finger {
	left := []Finger{LeftLittle, LeftRing, LeftMiddle, LeftIndex}
	right := []Finger{RightIndex, RightMiddle, RightRing, RightLittle}
	switch h {
	case LeftHand:
		return left
	case RightHand:
		return right
	default:
		return append(left, right...)
	}
}

// HomeKeys lists the keys on which the Fingers rest, in the same order.
func (h Hands) HomeKeys() []Code {
	if h == LeftHand || h == RightHand {
		return []Code{keyF, keyG, keyH, keyJ}
	}
	return []Code{keyA, keyA + 1, keyA + 2, keyF, keyJ, keyJ + 1, keyJ + 2, keyJ + 3}
}

// Home is the key on which a finger rests. There is none for the thumb, or for a hand not in use.
func (h Hands) Home(finger Finger) (Code, bool) {
	if place := slices.Index(h.Fingers(), finger); place >= 0 {
		return h.HomeKeys()[place], true
	}
	return 0, false
}

// HomeOf is the key on which the finger for a key rests. The thumb rests on the space bar.
func (h Hands) HomeOf(c Code) Code {
	if home, rests := h.Home(h.FingerOf(c)); rests {
		return home
	}
	return keySpace
}

// FingerOf is the finger that presses a key.
func (h Hands) FingerOf(c Code) Finger {
	usual := FingerOf(c)
	if h != LeftHand && h != RightHand || usual == Thumb {
		return usual
	}
	const columnOfG, columnOfH = 4, 5
	fingers := h.Fingers()
	for _, first := range [...]Code{key1, keyQ, keyA, keyZ} {
		switch c {
		case first + columnOfG:
			return fingers[1]
		case first + columnOfH:
			return fingers[2]
		}
	}
	if usual.Left() {
		return fingers[0]
	}
	return fingers[3]
}

// ShiftFor is the Shift key to use for a key. One hand taps the Shift beside its little finger,
// and then the key.
func (h Hands) ShiftFor(c Code) Code {
	switch h {
	case LeftHand:
		return keyLeftShift
	case RightHand:
		return keyRightShift
	default:
		return ShiftFor(c)
	}
}
