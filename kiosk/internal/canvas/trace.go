package canvas

import "slices"

// MarkKind says what was drawn.
type MarkKind uint8

// The kinds of mark.
const (
	Words    MarkKind = iota // ordinary text
	BigWords                 // text drawn in pixels
	Picture                  // a picture, by its name
)

// Mark is one thing that a frame shows. Pixels cannot be read back as words, so
// tests learn from marks what a child would see, and whether all of it fits.
type Mark struct {
	Kind    MarkKind
	Text    string
	X, Y    int  // on the grid
	Clipped bool // part of it lies outside its canvas
}

// Trace starts a fresh record of marks.
func (g *Grid) Trace() { g.tracing, g.marks = true, nil }

// Marks returns what was drawn since Trace. Words that something was drawn over
// count as clipped.
func (g *Grid) Marks() []Mark {
	for i, m := range g.marks {
		if m.Kind == Words && !m.Clipped {
			g.marks[i].Clipped = !g.shows(m)
		}
	}
	return g.marks
}

func (g *Grid) shows(m Mark) bool {
	at := m.Y*g.Width + m.X
	for _, r := range m.Text {
		if cell := g.Cells[at]; r != ' ' && (cell.Rune != printable(r) || cell.Fg == cell.Bg) {
			return false
		}
		at++
	}
	return true
}

// Unmarked returns the canvas for drawing what is meant to run over its edge, or
// to be covered.
func (c Canvas) Unmarked() Canvas {
	c.unmarked = true
	return c
}

// Cover forgets the marks on the canvas, for what lies over a screen.
func (c Canvas) Cover() {
	c.grid.marks = slices.DeleteFunc(c.grid.marks, func(m Mark) bool {
		return m.Y >= c.top && m.Y < c.bottom && m.X < c.right && m.X+Width(m.Text) > c.left
	})
}

// MarkPixels notes big words or a picture that cover a rectangle of pixels.
func (c Canvas) MarkPixels(kind MarkKind, text string, x, pixelY, width, height int) {
	top := pixelY >> 1
	c.mark(kind, text, x, top, width, (pixelY+height+1)>>1-top)
}

func (c *Canvas) mark(kind MarkKind, text string, x, y, width, height int) {
	if !c.grid.tracing || c.unmarked || text == "" {
		return
	}
	clipped := c.cell(x, y) == nil || c.cell(x+width-1, y+height-1) == nil
	c.grid.marks = append(c.grid.marks, Mark{kind, text, c.x + x, c.y + y, clipped})
}
