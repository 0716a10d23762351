package layout

// Finger is a finger of the touch-typing method. Either thumb may press the space bar.
type Finger uint8

// The fingers, as they lie on the keyboard from left to right.
const (
	LeftLittle Finger = iota
	LeftRing
	LeftMiddle
	LeftIndex
	Thumb
	RightIndex
	RightMiddle
	RightRing
	RightLittle
)

// Left tells whether the finger is one of the left hand's four.
func (f Finger) Left() bool { return f < Thumb }

// FingerOf is the finger that presses a key. All that lies to the right of the letters falls to
// the right little finger.
func FingerOf(c Code) Finger {
	const esc, leftCtrl, leftAlt = 1, 29, 56
	switch c {
	case esc, keyGrave, keyTab, keyCapsLock, keyLeftShift, keyISOExtra, leftCtrl:
		return LeftLittle
	case keySpace, leftAlt, keyRightAlt:
		return Thumb
	}
	columns := [...]Finger{LeftLittle, LeftRing, LeftMiddle, LeftIndex, LeftIndex, RightIndex, RightIndex, RightMiddle, RightRing}
	for _, first := range [...]Code{key1, keyQ, keyA, keyZ} {
		if c >= first && int(c-first) < len(columns) {
			return columns[c-first]
		}
	}
	return RightLittle
}

// ShiftFor is the Shift key to hold for a key: the one of the other hand.
func ShiftFor(c Code) Code {
	if FingerOf(c).Left() {
		return keyRightShift
	}
	return keyLeftShift
}
