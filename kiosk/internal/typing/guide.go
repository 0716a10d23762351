package typing

import (
	"slices"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// Guide shows how to type a character: its keys lit on the keyboard, between two
// hands that raise the fingers for them.
type Guide struct {
	Typist *Typist
	Known  map[layout.Code]bool // keys drawn in their finger's colour; nil for all
}

// Draw shows the way to type next, in KeyboardRows or FlatKeyboardRows.
func (g Guide) Draw(c canvas.Canvas, next rune) {
	desk := g.Typist.desk
	press, lit := g.keysFor(next)
	wrong, isWrong := g.Typist.Wrong()

	hand := g.DrawHands(c, next)
	DrawKeyboard(c.Inset(hand, 0), desk.Layout, press, func(code layout.Code) KeyLook {
		return KeyLook{
			Coloured: g.Known == nil || g.Known[code],
			Face:     desk.Theme.Fingers[layout.FingerOf(code)],
			Lit:      slices.Contains(lit, code),
			Sunk:     isWrong && wrong.Code == code,
		}
	})
}

// DrawHands draws the hands alone, where they would be beside the keyboard, and
// returns the width that each takes.
func (g Guide) DrawHands(c canvas.Canvas, next rune) int {
	const fullKeyboard = 4*keysAcross + 1
	hand := art.Hand(false)
	if c.Height < KeyboardRows || c.Width < fullKeyboard+2*hand.Width {
		hand = art.Hand(true)
	}
	spare := (c.Width - KeyboardWidth(c.Width-2*hand.Width)) / 2
	margin := max(spare-hand.Width-2, 0)

	var tips [2][5]canvas.Colour
	var raised [2][5]bool
	for finger, colour := range g.Typist.desk.Theme.Fingers {
		side, digit := place(layout.Finger(finger))
		tips[side][digit] = colour
	}
	tips[0][4] = tips[1][4]
	_, lit := g.keysFor(next)
	for _, code := range lit {
		side, digit := place(layout.FingerOf(code))
		raised[side][digit] = true
	}
	top := 2*c.Height - hand.Height
	hand.Draw(c, margin, top, false, tips[0], raised[0])
	hand.Draw(c, c.Width-margin-hand.Width, top, true, tips[1], raised[1])
	return hand.Width
}

// place returns a finger's hand, 0 for the left, and its number from the little
// finger. The right thumb takes the space bar.
func place(finger layout.Finger) (side, digit int) {
	if finger.Left() {
		return 0, int(finger)
	}
	return 1, int(layout.RightLittle - finger)
}

// keysFor returns the next press towards a character, and the keys to press or hold for it.
func (g Guide) keysFor(next rune) (layout.Press, []layout.Code) {
	desk := g.Typist.desk
	presses := desk.Layout.Presses(next)
	if g.Typist.CapsLockInTheWay() {
		return layout.Press{}, []layout.Code{input.KeyCapsLock}
	}
	if len(presses) == 0 {
		return layout.Press{}, nil
	}
	press := presses[0]
	if dead, waiting := desk.Keys.PendingDead(); waiting && dead.Code == press.Code {
		press = presses[len(presses)-1]
	}
	if press.CapsLock && !desk.Keys.CapsLock() {
		return press, []layout.Code{input.KeyCapsLock}
	}
	keys := []layout.Code{press.Code}
	if press.Shift {
		keys = append(keys, layout.ShiftFor(press.Code))
	}
	if press.AltGr {
		keys = append(keys, input.KeyRightAlt)
	}
	return press, keys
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
