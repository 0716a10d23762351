package form

import (
	"unicode"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

// alphabet lets a teacher write in a second script, such as Latin names on a Ukrainian
// keyboard. F2 switches to it and back. It lasts only as long as its screen.
type alphabet struct {
	desk    *ui.Desk
	other   *layout.Layout // nil where there is no second script
	on      bool
	pending layout.Pending
}

func newAlphabet(desk *ui.Desk) alphabet {
	a := alphabet{desk: desk}
	if desk.OtherAlphabet != nil {
		a.other = desk.OtherAlphabet()
	}
	return a
}

// toLatin is for an answer that is always in Latin letters.
func (a *alphabet) toLatin() { a.on = a.other != nil && ui.HasLatin(a.other) }

// read takes F2, and gives a key the character that it has in the chosen script.
func (a *alphabet) read(e ui.Event) ui.Event {
	switch {
	case a.other == nil || e.Kind != ui.Pressed:
	case e.Is(input.KeyF2):
		a.on, a.pending = !a.on, layout.Pending{}
	case a.on && e.Code != 0 && (e.Rune != 0 || e.Dead): // a terminal's character may have no key
		e.Rune, a.pending = a.other.Type(a.pending, layout.Press{Code: e.Code, Shift: e.Shift, AltGr: e.AltGr, CapsLock: e.CapsLock})
		a.desk.Keys.SetLayout(a.desk.Layout) // forgets a dead key, which is none here
	}
	return e
}

// hints names the script that F2 leads to, by its first letters.
func (a *alphabet) hints() []ui.Hint {
	if a.other == nil {
		return nil
	}
	next := a.other
	if a.on {
		next = a.desk.Layout
	}
	return []ui.Hint{{Key: "F2", Does: firstLetters(next)}}
}

// firstLetters returns a layout's ABC: the first three capitals in a row that it has keys for.
func firstLetters(l *layout.Layout) string {
	capitals := map[rune]bool{}
	for _, place := range l.Caps() {
		r := l.Rune(layout.Press{Code: place.Code, Shift: true})
		capitals[r] = unicode.IsUpper(r)
	}
	first := unicode.MaxRune
	for r := range capitals {
		if capitals[r] && capitals[r+1] && capitals[r+2] {
			first = min(first, r)
		}
	}
	return string([]rune{first, first + 1, first + 2})
}

// drawKeyboard shows the second script's keys, which may not be printed on the real ones,
// under the rows that a screen needs. It returns the room above.
func (a *alphabet) drawKeyboard(c canvas.Canvas, needed int) canvas.Canvas {
	if !a.on || c.Height-needed < typing.FlatKeyboardRows {
		return c
	}
	rows := min(c.Height-needed, typing.KeyboardRows)
	typing.DrawKeyboard(c.Rows(c.Height-rows, rows), a.other, layout.Press{}, func(layout.Code) typing.KeyLook { return typing.KeyLook{} })
	return c.Rows(0, c.Height-rows)
}
