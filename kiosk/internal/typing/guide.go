package typing

import (
	"slices"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// Help is how strongly a guide points at its key.
type Help uint8

// The strengths of help.
const (
	SomeHelp Help = iota // the key is lit
	MoreHelp             // and larger
	MostHelp             // and larger still, while the other keys lose their colours
)

// Guide shows how to type something: its keys lit on the keyboard, and the
// fingers that press them.
type Guide struct {
	Typist *Typist
	Known  map[layout.Code]bool // keys drawn in their finger's colour; nil for all
	Hands  layout.Hands
	Help   Help
	AtHome bool // the fingers are marked, but stay on their home keys
}

// Draw shows the way to type next. For 0, the hands rest.
func (g Guide) Draw(c canvas.Canvas, next rune) { g.DrawKey(c, g.PressFor(next)) }

// DrawHands is Draw without the keyboard.
func (g Guide) DrawHands(c canvas.Canvas, next rune) {
	k := g.keyboard(g.PressFor(next))
	k.noKeys, k.keys = true, [mostKeys]keycap{}
	k.draw(c)
}

// DrawKey shows any one key being pressed, with the press's Shift or AltGr held, unless those are sticky.
// On its home key a finger shows as pressing without a reach.
func (g Guide) DrawKey(c canvas.Canvas, press layout.Press) {
	k := g.keyboard(press)
	k.draw(c)
}

func (g Guide) keyboard(press layout.Press) keyboard {
	desk := g.Typist.desk
	var lit []layout.Code
	held := !desk.Keys.StickyShift()
	if press.Shift && held {
		lit = append(lit, g.Hands.ShiftFor(press.Code))
	}
	if press.AltGr && held {
		lit = append(lit, input.KeyRightAlt)
	}
	if press.Code != 0 {
		lit = append(lit, press.Code)
	}
	wrong, isWrong := g.Typist.Wrong()
	k := newKeyboard(desk.Keycaps(), desk.Layout, desk.Theme.Palette, press, func(code layout.Code) KeyLook {
		return KeyLook{
			Coloured: g.Known == nil || g.Known[code],
			Face:     desk.Theme.Fingers[g.Hands.FingerOf(code)],
			Lit:      slices.Contains(lit, code),
			Sunk:     isWrong && wrong.Code == code,
		}
	})
	// No finger reaches for a key that the real keyboard lacks.
	lit = slices.DeleteFunc(lit, func(code layout.Code) bool {
		return !slices.ContainsFunc(k.caps(), func(place layout.Cap) bool { return place.Code == code })
	})
	k.hands, k.help = handsOn(g.Hands, lit), g.Help
	if g.AtHome {
		for side := range k.hands {
			k.hands[side].goHome()
		}
	}
	return k
}

// PressFor returns the next press towards a character.
func (g Guide) PressFor(next rune) layout.Press {
	desk := g.Typist.desk
	presses := desk.Layout.Presses(next)
	if g.Typist.CapsLockInTheWay() {
		return layout.Press{Code: input.KeyCapsLock}
	}
	if len(presses) == 0 {
		return layout.Press{}
	}
	press := presses[0]
	if dead, waiting := desk.Keys.PendingDead(); waiting && dead.Code == press.Code {
		press = presses[len(presses)-1]
	}
	if press.CapsLock && !desk.Keys.CapsLock() {
		return layout.Press{Code: input.KeyCapsLock}
	}
	return g.oneAtATime(press)
}

// oneAtATime puts the tap on Shift or AltGr before its key, if Shift is sticky.
func (g Guide) oneAtATime(press layout.Press) layout.Press {
	keys := g.Typist.desk.Keys
	shift, altGr := keys.Tapped()
	switch {
	case !keys.StickyShift():
	case press.Shift && !shift && !keys.Holds(input.KeyLeftShift) && !keys.Holds(input.KeyRightShift):
		return layout.Press{Code: g.Hands.ShiftFor(press.Code)}
	case press.AltGr && !altGr && !keys.Holds(input.KeyRightAlt):
		return layout.Press{Code: input.KeyRightAlt}
	}
	return press
}

// DrawCapsLockHint shows the Caps Lock key over the right end of a canvas of five
// rows, while it is in the way.
func (t *Typist) DrawCapsLockHint(c canvas.Canvas) {
	if !t.capsLock {
		return
	}
	key, words := ui.Icon("key-caps"), t.desk.Text.Get("lesson.caps-lock")
	width := min(key.Width+canvas.Width(words)+4, c.Width)
	c = c.Slice(c.Width-width, 0, width, key.Height/2)
	c.Cover()
	ui.Panel(c, canvas.Yellow)
	key.Draw(c, 1, 0)
	ui.Paragraph(c.Slice(key.Width+2, 0, width-key.Width-3, c.Height), 2, words, canvas.Ink)
}
