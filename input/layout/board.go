package layout

// The keys that the shape of the main block is described by, named as on a US keyboard.
const (
	key1, keyEqual, keyBackspace         Code = 2, 13, 14
	keyTab, keyQ, keyRightBrace          Code = 15, 16, 27
	keyEnter, keyA, keyApostrophe        Code = 28, 30, 40
	keyGrave, keyLeftShift, keyBackslash Code = 41, 42, 43
	keyZ, keySlash, keyRightShift        Code = 44, 53, 54
	keySpace, keyCapsLock                Code = 57, 58
	keyISOExtra, keyRightAlt             Code = 86, 100
	keyABNTExtra                         Code = 89
)

// shape is the build of a keyboard's main block.
type shape string

const (
	ansi shape = "ansi"
	iso  shape = "iso"  // a tall Enter, and one more key beside the left Shift
	abnt shape = "abnt" // Brazil's: ISO, and one more key beside the right Shift
)

// Cap is where a key lies. Row 0 has the digits and row 4 the space bar. X and Width are in
// quarters of a letter key, and a row is 60 across.
type Cap struct {
	Code          Code
	Row, X, Width int
}

const letterWidth, rowWidth = 4, 60

// Caps lists the main block row by row, from the left. An ISO Enter is two caps with one code.
// The slice is shared and must not be changed.
func (l *Layout) Caps() []Cap { return l.caps }

func placeCaps(s shape, altGr bool) []Cap {
	var caps []Cap
	row, x := 0, 0
	wide := func(code Code, width int) {
		caps = append(caps, Cap{code, row, x, width})
		x += width
	}
	letters := func(first, last Code) {
		for code := first; code <= last; code++ {
			wide(code, letterWidth)
		}
	}

	wide(keyGrave, letterWidth)
	letters(key1, keyEqual)
	wide(keyBackspace, 8)

	row, x = 1, 0
	wide(keyTab, 6)
	letters(keyQ, keyRightBrace)
	if s != ansi {
		wide(keyEnter, 6)
	} else {
		wide(keyBackslash, 6)
	}

	row, x = 2, 0
	wide(keyCapsLock, 7)
	letters(keyA, keyApostrophe)
	if s != ansi {
		wide(keyBackslash, letterWidth)
		wide(keyEnter, 5)
	} else {
		wide(keyEnter, 9)
	}

	row, x = 3, 0
	if s != ansi {
		wide(keyLeftShift, 5)
		wide(keyISOExtra, letterWidth)
	} else {
		wide(keyLeftShift, 9)
	}
	letters(keyZ, keySlash)
	if s == abnt {
		wide(keyABNTExtra, letterWidth)
	}
	wide(keyRightShift, rowWidth-x)

	row, x = 4, 15
	wide(keySpace, 25)
	if altGr {
		wide(keyRightAlt, 5)
	}
	return caps[:len(caps):len(caps)]
}

// Neighbours tells whether two different keys share an edge, so that one finger can hit both.
func (l *Layout) Neighbours(a, b Code) bool {
	for _, first := range l.caps {
		if first.Code != a || a == b {
			continue
		}
		for _, second := range l.caps {
			if second.Code == b && first.touches(second) {
				return true
			}
		}
	}
	return false
}

func (c Cap) touches(other Cap) bool {
	overlap := min(c.X+c.Width, other.X+other.Width) - max(c.X, other.X)
	switch c.Row - other.Row {
	case 0:
		return overlap == 0
	case -1, 1:
		return overlap > 0
	}
	return false
}
