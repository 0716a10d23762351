package typing

import (
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// The heights of a keyboard picture, in rows.
const (
	KeyboardRows     = 11
	FlatKeyboardRows = 5
)

const (
	keysAcross                = 15
	quarters                  = 4
	leftBump, rightBump       = input.Code(33), input.Code(36)
	widestKey, narrowestKey   = 6, 2
	keyboardBody              = canvas.Navy
	plainKey, plainKeyLetters = canvas.Blue, canvas.White
)

// KeyLook is how one key is drawn. The zero value is a plain key.
type KeyLook struct {
	Coloured bool
	Face     canvas.Colour
	Lit      bool // white and larger, inside a ring of Face
	Sunk     bool // dark, as if held down
	Badge    rune // a sign beside the letter, so that colour is not the only cue
}

// KeyboardWidth returns how wide a keyboard is drawn in that much room.
func KeyboardWidth(room int) int {
	return min(max(room/keysAcross, narrowestKey), widestKey) * keysAcross
}

// DrawKeyboard draws a layout's keys in the middle of a canvas, with the
// characters that they type under the modifiers of level.
func DrawKeyboard(c canvas.Canvas, l *layout.Layout, level layout.Press, look func(layout.Code) KeyLook) {
	width, flat := KeyboardWidth(c.Width), c.Height < KeyboardRows
	if flat {
		c = c.Middle(width, FlatKeyboardRows)
		c.Fill(keyboardBody)
	} else {
		c = c.Middle(width+1, KeyboardRows)
		ui.Panel(c, keyboardBody)
	}
	// Lit keys come last, since their rings lie in the gaps between the others.
	for _, lit := range [...]bool{false, true} {
		for _, key := range l.Caps() {
			if look := look(key.Code); look.Lit == lit {
				level.Code = key.Code
				from, to := key.X*width/(keysAcross*quarters), (key.X+key.Width)*width/(keysAcross*quarters)
				if flat {
					look.drawFlat(c.Slice(from, key.Row, to-from, 1), legend(l, level))
				} else {
					look.draw(c, from+1, 1+2*key.Row, to-from-1, key.Code, legend(l, level))
				}
			}
		}
	}
}

func legend(l *layout.Layout, press layout.Press) rune {
	switch press.Code {
	case input.KeyLeftShift, input.KeyRightShift:
		return '⇧'
	case input.KeyCapsLock:
		return '⇪'
	case input.KeyEnter:
		return '↵'
	case input.KeyBackspace:
		return '←'
	}
	if r := l.Rune(press); printed(r) {
		return r
	}
	return ' '
}

// printed leaves out the rare signs of AltGr and dead keys, which no keycap shows.
func printed(r rune) bool { return r >= ' ' && r < 0x180 || r == '€' }

func (k KeyLook) colours() (face, letters canvas.Colour) {
	switch {
	case k.Lit:
		return canvas.White, canvas.Ink
	case k.Sunk:
		return canvas.Ink, canvas.White
	case k.Coloured:
		return k.Face, canvas.Ink
	default:
		return plainKey, plainKeyLetters
	}
}

func (k KeyLook) drawFlat(c canvas.Canvas, legend rune) {
	face, letters := k.colours()
	c.Fill(face)
	if k.Lit && c.Width == narrowestKey {
		k.Badge = '◀'
	}
	k.label(c, legend, letters)
}

// draw paints a key three pixels high, with its letter in row y.
func (k KeyLook) draw(c canvas.Canvas, x, y, width int, code layout.Code, legend rune) {
	face, letters := k.colours()
	if k.Lit {
		c.Block(x-1, 2*y-2, width+2, 6, canvas.Ink)
		c.Block(x-1, 2*y-1, width+2, 4, face)
		c.Block(x-1, 2*y+3, width+2, 1, k.Face)
	} else {
		c.Block(x, 2*y, width, 3, face)
	}
	if code == leftBump || code == rightBump {
		c.Block(x+(width-1)/2, 2*y+2, 2-width%2, 1, canvas.Ink)
	}
	k.label(c.Slice(x, y, width, 1), legend, letters)
}

func (k KeyLook) label(c canvas.Canvas, legend rune, colour canvas.Colour) {
	x := (c.Width - 1) / 2
	if legend != ' ' {
		c.Text(x, 0, string(legend), colour)
	}
	if k.Badge != 0 {
		c.Text(x+1, 0, string(k.Badge), colour)
	}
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
