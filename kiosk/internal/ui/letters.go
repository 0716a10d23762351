package ui

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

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

// PaintedText tells tests what a painting says, if it is one of this package's texts.
func PaintedText(p canvas.Painting) (text string, colour canvas.Colour, isText bool) {
	w, isText := p.(words)
	return w.text, w.colour, isText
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
		return typeface.Set(text).Complete && headingSize(c, text) >= c.CellSize().Y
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
// new readers and as large as its rows allow.
func Name(c canvas.Canvas, text string, colour canvas.Colour) {
	if c.Sharp() && typeface.Set(text).Complete {
		fitted(c, text, colour).paint(c, canvas.PaintedWords)
	} else {
		c.Centre((c.Height-1)/2, text, colour)
	}
}

// Sentence writes wrapped words for a child in the middle of each row from y, and
// returns the row after them. Large text takes two rows a line, if the canvas has them.
func (d *Desk) Sentence(c canvas.Canvas, y int, text string, colour canvas.Colour) int {
	lines, rows := Wrap(text, c.Width), 1
	if d.Theme.LargeText && c.Sharp() {
		if large := Wrap(text, c.Width*2/3); y+2*len(large) <= c.Height {
			lines, rows = large, 2
		}
	}
	for _, line := range lines {
		Name(c.Rows(y, rows), line, colour)
		y += rows
	}
	return y
}

// PaintForeign is for canvas.Grid.PaintText. It paints the words of a text that
// the console's font lacks or cannot join. The rest stays in its cells, so that
// the columns of a table hold.
func PaintForeign(c canvas.Canvas, text string, colour canvas.Colour) bool {
	if !strings.ContainsFunc(text, typeface.Foreign) || !typeface.Set(text).Complete {
		return false
	}
	c, x := c.Unlabelled(), 0
	for start, end := nextForeign(text); start < end; start, end = nextForeign(text) {
		x = c.Text(x, 0, text[:start], colour)
		slot := c.Slice(x, 0, canvas.Width(text[start:end]), 1)
		line := fitted(slot, text[start:end], colour)
		line.start.X = 0
		line.paint(slot, canvas.PaintedWords)
		x, text = x+slot.Width, text[end:]
	}
	c.Text(x, 0, text, colour)
	return true
}

// nextForeign returns where the first words in another script begin and end. Single
// spaces and signs between them belong to them, as does the dot of an initial.
func nextForeign(text string) (start, end int) {
	if start = strings.IndexFunc(text, typeface.Foreign); start < 0 {
		return len(text), len(text)
	}
	gap := 0
	for i, r := range text[start:] {
		if typeface.Foreign(r) || gap == 0 && (unicode.In(r, unicode.M, unicode.Cf) || r == '.' || r == '…') {
			end, gap = start+i+utf8.RuneLen(r), 0
		} else if gap++; gap > 1 || !strings.ContainsRune(" '’-", r) {
			break
		}
	}
	return start, end
}

// fitted returns a line in the middle of a canvas. All lines of one height share a
// size and a baseline, but for those that would not fit.
func fitted(c canvas.Canvas, text string, colour canvas.Colour) words {
	const ems, baseline = 1.1, 0.77
	line, room := typeface.Set(text), c.ScreenSize()
	above, below := line.Height()
	size := int(min(float32(room.Y)/max(ems, above+below), float32(room.X)/max(line.Width, 0.1)))
	y := min(max(vector.Round(baseline*float32(room.Y)), vector.Round(above*float32(size))), room.Y-vector.Round(below*float32(size)))
	return centred(c, text, y, size, colour)
}
