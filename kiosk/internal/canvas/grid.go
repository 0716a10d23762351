// Package canvas is the kiosk's own grid of character cells.
//
// Screens draw a whole frame into a Grid, which is cheap, and the console sends
// only the cells that changed, which is what costs. A Canvas is a window on the
// grid that can be sliced again, so a screen never knows whether it has the
// whole display or one lane of it.
//
// A cell is twice as tall as it is wide, so it holds two square pixels, drawn
// with a half block. Text is placed by column and row, pictures by column and
// pixel row.
package canvas

import "strings"

// HalfBlock is the rune of a cell whose upper pixel is Fg and lower pixel is Bg.
const HalfBlock = '▀'

// Symbols are the characters beyond Latin letters and ordinary punctuation that
// screens may use. The console's font always has them.
const Symbols = "▀★☆♥←↑→↓↵⇧⇪✓●○•·…▲▼◀▶─│"

// Cell is one character on the screen. A blank has the same Fg as Bg.
type Cell struct {
	Rune   rune
	Fg, Bg Colour
}

// Grid is one frame, row by row.
type Grid struct {
	Width, Height int
	Cells         []Cell

	tracing bool
	labels  []Label
}

// NewGrid returns a blank frame.
func NewGrid(width, height int) *Grid {
	g := &Grid{Width: width, Height: height, Cells: make([]Cell, width*height)}
	g.Canvas().Fill(Ink)
	return g
}

// Canvas returns a canvas on the whole grid.
func (g *Grid) Canvas() Canvas {
	return Canvas{grid: g, Width: g.Width, Height: g.Height, right: g.Width, bottom: g.Height}
}

// String returns the frame's text, with pictures left blank.
func (g *Grid) String() string {
	var text strings.Builder
	for i, cell := range g.Cells {
		if cell.Rune == HalfBlock {
			cell.Rune = ' '
		}
		text.WriteRune(cell.Rune)
		if (i+1)%g.Width == 0 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}
