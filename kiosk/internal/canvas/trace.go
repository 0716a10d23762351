package canvas

import (
	"image"
	"slices"
)

// LabelKind says what was drawn.
type LabelKind uint8

// The kinds of label.
const (
	Words        LabelKind = iota // ordinary text
	BigWords                      // text drawn in pixels
	Picture                       // a picture, by its name
	PaintedWords                  // text of ordinary size in a painting, such as a name
)

// Label is one thing that a frame shows. Pixels cannot be read back as words, so
// tests learn from labels what a child would see, and whether all of it fits.
type Label struct {
	Kind    LabelKind
	Text    string
	X, Y    int  // on the grid
	Clipped bool // part of it lies outside its canvas
}

// Trace starts a fresh record of labels.
func (g *Grid) Trace() { g.tracing, g.labels = true, nil }

// Labels returns what was drawn since Trace. Words that something was drawn over
// count as clipped.
func (g *Grid) Labels() []Label {
	for i, m := range g.labels {
		if m.Kind == Words && !m.Clipped {
			g.labels[i].Clipped = !g.shows(m)
		}
	}
	return g.labels
}

func (g *Grid) shows(m Label) bool {
	at := m.Y*g.Width + m.X
	for grapheme, width := range Graphemes(m.Text) {
		if cell := g.Cells[at]; grapheme != " " && (cell.Rune != g.runeFor(grapheme) || cell.Fg == cell.Bg || cell.Painting != 0) {
			return false
		}
		at += width
	}
	return true
}

// Unlabelled returns the canvas for drawing what is meant to run over its edge, or
// to be covered.
func (c Canvas) Unlabelled() Canvas {
	c.unlabelled = true
	return c
}

// Cover forgets the labels on the canvas, for what lies over a screen.
func (c Canvas) Cover() {
	c.grid.labels = slices.DeleteFunc(c.grid.labels, func(m Label) bool {
		return m.Y >= c.top && m.Y < c.bottom && m.X < c.right && m.X+Width(m.Text) > c.left
	})
}

// LabelPixels notes big words or a picture that cover a rectangle of pixels.
func (c Canvas) LabelPixels(kind LabelKind, text string, x, pixelY, width, height int) {
	top := pixelY >> 1
	c.label(kind, text, x, top, width, (pixelY+height+1)>>1-top)
}

// LabelPainted notes words or a picture that a painting shows. The area is in
// screen pixels from the canvas's corner.
func (c Canvas) LabelPainted(kind LabelKind, text string, area image.Rectangle) {
	if !c.grid.tracing || !c.Sharp() {
		return
	}
	cell := c.grid.CellSize
	x, y := floorDiv(area.Min.X, cell.X), floorDiv(area.Min.Y, cell.Y)
	c.label(kind, text, x, y, max(floorDiv(area.Max.X-1, cell.X)-x, 0)+1, max(floorDiv(area.Max.Y-1, cell.Y)-y, 0)+1)
}

func floorDiv(a, b int) int { return (a - (a%b+b)%b) / b }

func (c *Canvas) label(kind LabelKind, text string, x, y, width, height int) {
	if !c.grid.tracing || c.unlabelled || text == "" {
		return
	}
	clipped := !c.holds(x, y, width, height)
	c.grid.labels = append(c.grid.labels, Label{kind, text, c.x + x, c.y + y, clipped})
}

// Traced reports whether labels are kept, for a widget whose labels take time to work out.
func (c Canvas) Traced() bool { return c.grid.tracing }
