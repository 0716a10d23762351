package canvas

import (
	"fmt"
	"image"
)

// Painting is a picture at the screen's own resolution: a part of the sharp layer.
//
// It must be a comparable value that holds all that its looks depend on. Equal
// paintings of one size on the same colours are painted once, and from then on
// only the cells whose pixels differ are copied to the screen.
type Painting interface {
	// Paint draws over dst, which holds what lies beneath. The painting's corner is at (0, 0).
	Paint(dst *image.RGBA)
}

// Changer is a large painting that often follows one much like it. Its Paint may
// be handed only a part of the image.
type Changer interface {
	Painting
	// Changes returns where the pixels may differ from those of old, a painting
	// of the same type and size.
	Changes(old Painting) []image.Rectangle
}

// Placed is a painting on the grid.
type Placed struct {
	Painting Painting
	Cells    image.Rectangle // may reach beyond the grid
	Beneath  []Cell          // what those cells were before, row by row
}

// Sharp reports whether the display can show paintings.
func (c Canvas) Sharp() bool { return c.grid.CellSize != image.Point{} }

// CellSize returns the screen pixels of one cell, or zero without a sharp layer.
func (c Canvas) CellSize() image.Point { return c.grid.CellSize }

// ScreenSize returns the size of the image that Paint would hand to a painting.
func (c Canvas) ScreenSize() image.Point { return c.grid.ScreenPoint(image.Pt(c.Width, c.Height)) }

// ScreenPoint turns columns and rows into screen pixels.
func (g *Grid) ScreenPoint(cells image.Point) image.Point {
	return image.Pt(cells.X*g.CellSize.X, cells.Y*g.CellSize.Y)
}

// Paint lays a painting over the whole of a canvas that is Sharp, and over any
// paintings there. Whatever is drawn later wins, cell by cell.
func (c Canvas) Paint(p Painting) {
	g := c.grid
	if g.tracing && c.Width > 0 && c.Height > 0 && !c.holds(0, 0, c.Width, c.Height) {
		c.label(Picture, fmt.Sprintf("painting:%T", p), 0, 0, c.Width, c.Height)
	}
	if !c.Sharp() || c.left >= c.right || c.top >= c.bottom {
		return
	}
	start := len(g.beneath)
	g.beneath = append(g.beneath, make([]Cell, c.Width*c.Height)...)
	placed := Placed{p, image.Rect(c.x, c.y, c.x+c.Width, c.y+c.Height), g.beneath[start:]}
	g.Paintings = append(g.Paintings, placed)
	number := uint16(len(g.Paintings))
	for y := c.top; y < c.bottom; y++ {
		row := c.row(y)
		copy(placed.Beneath[(y-c.y)*c.Width+c.left-c.x:], row)
		for x := range row {
			row[x].Painting = number
		}
	}
}

// Expect tells the sharp layer what the next key will probably bring to this
// canvas, so that it can be painted before the key comes. Draw is called between
// two frames, if at all, and only its paintings count.
func (c Canvas) Expect(draw func(Canvas)) {
	if c.Sharp() {
		c.grid.expected = append(c.grid.expected, expectation{c, draw})
	}
}

type expectation struct {
	where Canvas
	draw  func(Canvas)
}

// Expects reports whether the frame has said what may follow it.
func (g *Grid) Expects() bool { return len(g.expected) > 0 }

// Expected returns the paintings that will probably follow the frame's.
func (g *Grid) Expected() []Placed {
	next := NewGrid(g.Width, g.Height)
	next.CellSize = g.CellSize
	for _, e := range g.expected {
		e.where.grid = next
		e.draw(e.where)
	}
	return next.Paintings
}

// Halves returns the colours of the cell's two pixels, without any letter.
func (cell Cell) Halves() (upper, lower Colour) {
	if cell.Rune == HalfBlock {
		return cell.Fg, cell.Bg
	}
	return cell.Bg, cell.Bg
}
