package ui

import (
	"image"
	"strings"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typeface"
	"keyreef/kiosk/internal/vector"
)

// BigRows is the height of a line of big letters.
const BigRows = art.LetterHeight / 2

// Big letters take the same place whichever way they are drawn. In pixels:
const (
	bigBaseline = 10 // from the top of the line
	bigEm       = 9
)

// words is a painting of one line.
type words struct {
	text   string
	start  image.Point // of the baseline
	size   int
	colour canvas.Colour
}

func (w words) Paint(dst *image.RGBA) {
	typeface.Set(w.text).Draw(dst, w.start, w.size, w.colour.RGB())
}

// paint covers only the cells that the letters touch.
func (w words) paint(c canvas.Canvas, kind canvas.LabelKind) {
	cell, ink := c.CellSize(), typeface.Set(w.text).Ink(w.size).Add(w.start)
	c.LabelPainted(kind, w.text, ink.Inset(w.size/8))
	if ink = ink.Intersect(image.Rectangle{Max: c.ScreenSize()}); ink.Empty() {
		return
	}
	x, y := ink.Min.X/cell.X, ink.Min.Y/cell.Y
	w.start = w.start.Sub(image.Pt(x*cell.X, y*cell.Y))
	c.Slice(x, y, (ink.Max.X-1)/cell.X+1-x, (ink.Max.Y-1)/cell.Y+1-y).Paint(w)
}

// BigWidth returns how many columns BigText takes.
func BigWidth(c canvas.Canvas, text string, scale int) int {
	if c.Sharp() {
		return int(typeface.Set(text).Width*float32(bigEm*scale)) + 1
	}
	return art.TextWidth(text, scale)
}

// BigText writes big letters on a line whose top is at pixelY. Rows without ink
// may hang over the canvas's edge.
func BigText(c canvas.Canvas, x, pixelY int, text string, colour canvas.Colour, scale int) {
	if !c.Sharp() {
		art.DrawText(c, x, pixelY, text, colour, scale)
		return
	}
	cell := c.CellSize()
	size := bigEm * scale * cell.X
	words{text, image.Pt(x*cell.X, (pixelY+bigBaseline*scale)*cell.Y/2-size/25), size, colour}.paint(c, canvas.BigWords)
}

// FitsHeading reports whether Heading would write a text in big letters.
func FitsHeading(c canvas.Canvas, text string) bool {
	if c.Sharp() {
		return headingSize(c, text) >= c.CellSize().Y
	}
	return art.TextWidth(text, 1) <= c.Width && !strings.ContainsFunc(text, func(r rune) bool { return !art.HasLetter(r) })
}

func headingSize(c canvas.Canvas, text string) int {
	return int(min(float32(bigEm*c.CellSize().X), float32(c.ScreenSize().X)/(typeface.Set(text).Width+0.2)))
}

// Heading writes big letters in the middle of BigRows rows from y, or smaller
// ones if those would not fit.
func Heading(c canvas.Canvas, y int, text string, colour canvas.Colour) {
	switch {
	case !FitsHeading(c, text):
		c.Centre(y+BigRows/2, Shorten(text, c.Width), colour)
	case c.Sharp():
		size := headingSize(c, text)
		centred(c, text, (2*y+BigRows)*c.CellSize().Y/2+size*38/100, size, colour).paint(c, canvas.BigWords)
	default:
		art.DrawText(c, (c.Width-art.TextWidth(text, 1))/2, 2*y, text, colour, 1)
	}
}

func centred(c canvas.Canvas, text string, baseline, size int, colour canvas.Colour) words {
	return words{text, image.Pt((c.ScreenSize().X-vector.Round(typeface.Set(text).Width*float32(size)))/2, baseline), size, colour}
}

// Name writes a name or a few words in the middle of a canvas, in letters for
// new readers and as large as its rows allow. A text that is too long is shortened.
func Name(c canvas.Canvas, text string, colour canvas.Colour) {
	text = Shorten(text, c.Width)
	if !c.Sharp() || !paintLine(c, text, colour) {
		c.Centre((c.Height-1)/2, text, colour)
	}
}

// PaintForeign is for canvas.Grid.PaintText. It paints a text in a script that
// the console's font lacks or cannot join, and leaves any other to the cells.
func PaintForeign(c canvas.Canvas, text string, colour canvas.Colour) bool {
	return strings.ContainsFunc(text, typeface.Foreign) && paintLine(c, text, colour)
}

// paintLine reports false, and paints nothing, if no font has some of the characters.
func paintLine(c canvas.Canvas, text string, colour canvas.Colour) bool {
	line, room := typeface.Set(text), c.ScreenSize()
	if !line.Complete || strings.TrimSpace(text) == "" {
		return false
	}
	// All names of one height share a size and a baseline, but for those that would not fit.
	const ems, baseline = 1.1, 0.77
	above, below := line.Height()
	size := int(min(float32(room.Y)/max(ems, above+below), float32(room.X)/line.Width))
	y := min(max(vector.Round(baseline*float32(room.Y)), vector.Round(above*float32(size))), room.Y-vector.Round(below*float32(size)))
	centred(c, text, y, size, colour).paint(c, canvas.PaintedWords)
	return true
}
