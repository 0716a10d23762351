// Package form holds the plain screens that a teacher's tasks are put together
// from: a menu, a question, a text to read, a wait. None of them knows a class
// or a file. Each is handed its words, and a function to call with the answer.
package form

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console"
	"keyreef/kiosk/internal/ui"
)

// List tracks the chosen row, and scrolls when the rows do not all fit.
type List struct {
	Chosen int

	spaced      bool // an empty line between rows, which then must all fit
	top, window int  // as last drawn
}

// Move follows the arrows, the page keys, Home and End.
func (l *List) Move(e ui.Event, count int) {
	switch {
	case count == 0:
	case e.Down() != 0:
		l.Chosen = (l.Chosen + e.Down() + count) % count
	case e.Page() != 0:
		l.Chosen += e.Page() * l.window
	case e.Is(input.KeyHome):
		l.Chosen = 0
	case e.Is(input.KeyEnd):
		l.Chosen = count
	}
	l.Chosen = max(min(l.Chosen, count-1), 0)
}

// Seek moves on to the next row whose label starts with a typed letter, or with the Latin one on its key.
func (l *List) Seek(e ui.Event, count int, label func(row int) string) {
	if !types(e) || !unicode.IsLetter(e.Rune) {
		return
	}
	for step := range count {
		row := (l.Chosen + 1 + step) % count
		if first := initial(label(row)); first == initial(string(e.Rune)) || first == initial(string(ui.LatinLetter(e.Key))) {
			l.Chosen = row
			return
		}
	}
}

// initial drops case and accents, so that s finds Şükrü.
func initial(text string) rune {
	for _, r := range norm.NFD.String(strings.ToLower(text)) {
		return r
	}
	return 0
}

// Draw shows the rows round the chosen one, with a scroll bar in the last column.
func (l *List) Draw(c canvas.Canvas, theme ui.Theme, count int, draw func(row int, line canvas.Canvas, ink canvas.Colour)) {
	l.window = c.Height
	l.top = ui.Follow(l.top, l.Chosen, l.window, count)
	for y := range min(l.window, count-l.top) {
		line, ink := c.Slice(0, y, c.Width-1, 1), theme.Text
		if l.spaced {
			line = c.Rows(2*y, 1)
		}
		if l.top+y == l.Chosen {
			line.Fill(theme.Bar)
			ink = theme.BarText
		}
		draw(l.top+y, line.Inset(1, 0), ink)
	}
	scrollArrows(c, theme, l.top, count)
}

func scrollArrows(c canvas.Canvas, theme ui.Theme, top, count int) {
	if top > 0 {
		c.Right(0, "▲", theme.Soft)
	}
	if top+c.Height < count {
		c.Right(c.Height-1, "▼", theme.Soft)
	}
}

// types reports whether an event is a character for a text. It refuses one that
// the screen cannot show, which a slip on a dead key can make.
func types(e ui.Event) bool {
	return e.Kind == ui.Pressed && !e.Ctrl && !e.Alt && e.Rune >= ' ' && e.Rune != input.NoCharacter && console.HasGlyph(e.Rune)
}

// Panel paints a box with half a row of margin above and below, and returns its inside.
func Panel(c canvas.Canvas, theme ui.Theme) canvas.Canvas {
	ui.Rounded(c, 0, 1, c.Width, 2*c.Height-2, theme.Panel)
	return c.Inset(1, 1)
}

// Column returns the part of a page that text goes in. Longer lines are hard to read.
func Column(c canvas.Canvas, width int) canvas.Canvas {
	return c.Middle(min(c.Width-2, width), c.Height)
}

// Intro writes a few words at the top of a canvas, and returns the room below.
func Intro(c canvas.Canvas, theme ui.Theme, text string) canvas.Canvas {
	if text == "" {
		return c
	}
	below := ui.Paragraph(c.Inset(1, 0), 1, text, theme.Text)
	return c.Rows(below, c.Height-below)
}

// Alert writes a text on the colour of warnings, and returns the row after it.
func Alert(c canvas.Canvas, theme ui.Theme, y int, text string) int {
	if text == "" {
		return y
	}
	inside := c.Inset(1, 0)
	c.Rows(y, len(ui.Wrap(text, inside.Width))).Fill(theme.Warning)
	return ui.Paragraph(inside, y, text, canvas.Ink)
}
