package typing

import (
	"slices"
	"strconv"
	"unicode"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console/font"
	"keyreef/kiosk/internal/ui"
)

// The heights of a keyboard picture in cells, in rows. A sharp one fills any height.
const (
	KeyboardRows     = 11
	FlatKeyboardRows = 5
)

const (
	keysAcross, keysDown    = 15, 5
	quarters                = 4  // of a key, in which layouts measure
	mostKeys                = 60 // in any layout
	widestKey, narrowestKey = 6, 2
)

// KeyLook is how one key is drawn. The zero value is a plain key.
type KeyLook struct {
	Coloured bool
	Face     canvas.Colour
	Lit      bool // the one to press
	Sunk     bool // grey, as if held down
	Badge    rune // a sign beside the letter, so that colour is not the only cue
}

// keycap is one key of a keyboard picture.
type keycap struct {
	KeyLook
	legend rune // as on a real key: a capital, for a letter
	second rune // on a lit key, the letter's other form
	onCap  rune // what is printed on the real key, if it types something else
}

func (k keycap) label() string {
	if k.second == 0 {
		return string(k.legend)
	}
	return string([]rune{k.legend, k.second})
}

// keyboard is all that a picture of a keyboard shows, however it is drawn.
type keyboard struct {
	layout  *layout.Layout
	altGr   layout.Cap // a key that the letters need, and the layout's picture leaves out
	palette ui.Palette
	keys    [mostKeys]keycap // in the order of the layout's caps
	hands   [2]hand
	noKeys  bool // the hands show alone
	help    Help
}

// newKeyboard has the shape of the real keyboard, whose layout is keycaps, and the letters of another or the same.
// The key of a press shows what it types, if it is lit.
func newKeyboard(keycaps, l *layout.Layout, palette ui.Palette, press layout.Press, look func(layout.Code) KeyLook) keyboard {
	k := keyboard{layout: keycaps, palette: palette}
	if l.HasAltGr() && !keycaps.HasAltGr() {
		k.altGr = l.Caps()[slices.IndexFunc(l.Caps(), func(place layout.Cap) bool { return place.Code == input.KeyRightAlt })]
	}
	for i, place := range k.caps() {
		key := keycap{KeyLook: look(place.Code), legend: legend(l, place.Code)}
		if keycaps != l {
			if onCap := legend(keycaps, place.Code); onCap != ' ' && onCap != key.legend {
				key.onCap = onCap
			}
		}
		if key.Lit && place.Code == press.Code {
			switch typed := l.Rune(press); {
			case !printed(typed):
			case !unicode.IsLetter(typed) || !unicode.IsLetter(key.legend):
				key.legend = typed
			case typed != key.legend:
				key.second = typed
			case unicode.IsUpper(typed):
				key.second = l.Rune(layout.Press{Code: place.Code})
			}
		}
		k.keys[i] = key
	}
	return k
}

func (k *keyboard) caps() []layout.Cap {
	if k.altGr.Code == 0 {
		return k.layout.Caps()
	}
	return append(slices.Clip(k.layout.Caps()), k.altGr)
}

func legend(l *layout.Layout, code layout.Code) rune {
	switch code {
	case input.KeyLeftShift, input.KeyRightShift:
		return '⇧'
	case input.KeyCapsLock:
		return '⇪'
	case input.KeyEnter:
		return '↵'
	case input.KeyBackspace:
		return '←'
	}
	plain, shifted := l.Rune(layout.Press{Code: code}), l.Rune(layout.Press{Code: code, Shift: true})
	switch {
	case unicode.IsLower(plain) && unicode.IsUpper(shifted):
		return shifted
	case printed(plain):
		return plain
	default:
		return ' '
	}
}

// printed leaves out the rare signs of AltGr and dead keys, which no keycap shows, and what cells cannot show.
func printed(r rune) bool {
	return font.Has(r) && (r < 0x180 || r == '€' || r == '№' || unicode.IsLower(r) || unicode.IsUpper(r))
}

// KeyboardWidth returns how wide a keyboard is drawn in that much room, at most.
func KeyboardWidth(room int) int {
	return min(max(room/keysAcross, narrowestKey), widestKey) * keysAcross
}

// GuideRows returns how many rows a keyboard takes where that many are spare.
func GuideRows(c canvas.Canvas, spare int) int {
	switch {
	case c.Sharp():
		return min(max(spare, FlatKeyboardRows+1), c.Height/2)
	case spare >= KeyboardRows:
		return KeyboardRows
	default:
		return FlatKeyboardRows
	}
}

// DrawKeyboard draws a layout's keys in the middle of a canvas. If the key of a
// press is lit, it shows what that types.
func DrawKeyboard(c canvas.Canvas, l *layout.Layout, press layout.Press, look func(layout.Code) KeyLook) {
	k := newKeyboard(l, l, ui.PaletteNamed(""), press, look)
	k.draw(c)
}

func (k *keyboard) draw(c canvas.Canvas) {
	if c.Sharp() {
		k.paint(c)
	} else {
		k.drawCells(c)
	}
	for i, key := range k.keys {
		if key.Lit && !k.noKeys && c.Traced() {
			c.LabelPixels(canvas.Picture, "lit-code:"+strconv.Itoa(int(k.caps()[i].Code)), 0, 0, 1, 1)
			c.LabelPixels(canvas.Picture, "lit:"+key.label(), 0, 0, 1, 1)
			if key.onCap != 0 {
				c.LabelPixels(canvas.Picture, "on-cap:"+string(key.onCap), 0, 0, 1, 1)
			}
		}
	}
	for side, h := range k.hands {
		for digit, key := range h.presses {
			if key != 0 {
				c.LabelPixels(canvas.Picture, fingerLabels[side][digit], 0, 0, 1, 1)
			}
		}
	}
}

// fingerLabels tell tests which finger shows as pressing.
var fingerLabels = [2][digits]string{
	{"finger:left-little", "finger:left-ring", "finger:left-middle", "finger:left-index", "finger:left-thumb"},
	{"finger:right-little", "finger:right-ring", "finger:right-middle", "finger:right-index", "finger:right-thumb"},
}
