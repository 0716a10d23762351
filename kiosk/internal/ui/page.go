package ui

import (
	"strings"
	"unicode/utf8"

	"keyreef/kiosk/internal/canvas"
)

// Hint tells what a key does.
type Hint struct{ Key, Does string }

// Keys as hints show them.
const (
	KeyEnter  = "↵"
	KeyArrows = "←↑↓→"
	KeyAcross = "←→"
	KeyUpDown = "↑↓"
	KeyEsc    = "Esc"
)

// Hint returns a hint with the text of a message.
func (d *Desk) Hint(key, id string) Hint { return Hint{key, d.Text.Get(id)} }

// Page paints the backdrop, a title bar and a bar of hints, and returns the room
// between them. A title may hold a user's text, and is shortened to fit. Hints
// come in order of importance, since a lane shows only as many as fit.
func (d *Desk) Page(c canvas.Canvas, title, corner string, hints ...Hint) canvas.Canvas {
	c.Fill(Backdrop)
	top := c.Rows(0, 1)
	top.Fill(d.Theme.Bar)
	top = top.Inset(1, 0)
	corner = Shorten(corner, top.Width/2)
	top.Right(0, corner, canvas.Yellow)
	top.Text(0, 0, Shorten(title, top.Width-canvas.Width(corner)-2), d.Theme.BarText)
	if len(hints) == 0 {
		return c.Rows(1, c.Height-1)
	}
	d.drawHints(c.Rows(c.Height-1, 1), hints, InLane(c))
	return c.Rows(1, c.Height-2)
}

func (d *Desk) drawHints(bar canvas.Canvas, hints []Hint, dropSome bool) {
	bar.Fill(d.Theme.Bar)
	x := 1
	for _, hint := range hints {
		capWidth := canvas.Width(hint.Key) + 2
		if dropSome && x+capWidth+1+canvas.Width(hint.Does) > bar.Width {
			return
		}
		Keycap(bar, x, 0, hint.Key, canvas.White)
		x = bar.Text(x+capWidth+1, 0, hint.Does, d.Theme.BarText) + 2
	}
}

// Keycap draws a key's name as a little key.
func Keycap(c canvas.Canvas, x, y int, name string, face canvas.Colour) {
	c.Slice(x, y, canvas.Width(name)+2, 1).Fill(face)
	c.Text(x+1, y, name, canvas.Ink)
}

// Shorten cuts a text to a width, and shows that it did. It is for users' text;
// a message that does not fit is wrapped or reworded.
func Shorten(text string, width int) string {
	if canvas.Width(text) <= width {
		return text
	}
	if width < 1 {
		return ""
	}
	fits, _ := canvas.Cut(text, width-1)
	return fits + "…"
}

// Wrap breaks a text into lines at spaces and line breaks, and inside a word only
// if it is longer than a line.
func Wrap(text string, width int) []string {
	width = max(width, 1)
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for canvas.Width(paragraph) > width {
			var line string
			line, paragraph = breakLine(paragraph, width)
			lines = append(lines, line)
		}
		lines = append(lines, paragraph)
	}
	return lines
}

// breakLine takes the first line off a text that is too wide for one.
func breakLine(text string, width int) (line, rest string) {
	line, rest = canvas.Cut(text, width)
	if line == "" { // a wide character in one column
		return canvas.Cut(text, 2)
	}
	for cut := len(line); cut > 0; cut-- {
		if breaksAt(text[cut:]) {
			return text[:cut], text[cut+1:]
		}
	}
	return line, rest
}

// breaksAt keeps a French mark, which follows a space, with its word.
func breaksAt(rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest[1:])
	return rest[0] == ' ' && !strings.ContainsRune("!?:;»", next)
}

// Paragraph writes wrapped text from the left, and returns the row after it.
func Paragraph(c canvas.Canvas, y int, text string, colour canvas.Colour) int {
	for _, line := range Wrap(text, c.Width) {
		c.Text(0, y, line, colour)
		y++
	}
	return y
}

// Centred writes wrapped text in the middle of each row, and returns the row after it.
func Centred(c canvas.Canvas, y int, text string, colour canvas.Colour) int {
	for _, line := range Wrap(text, c.Width) {
		c.Centre(y, line, colour)
		y++
	}
	return y
}
