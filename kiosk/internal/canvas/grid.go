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
//
// Where the display has a sharp layer, a widget may lay a Painting over some
// cells, which shows at the screen's own resolution.
package canvas

import (
	"image"
	"strings"
	"unsafe"
)

// HalfBlock is the rune of a cell whose upper pixel is Fg and lower pixel is Bg.
const HalfBlock = '▀'

// Symbols are the characters beyond Latin letters and ordinary punctuation that
// screens may use. The console's font always has them.
const Symbols = "▀▄█★☆♥←↑→↓↵⇧⇪✓●○•·…▲▼◀▶─│"

// Cell is one character on the screen. A blank has the same Fg as Bg.
type Cell struct {
	Rune     rune // outside Unicode if one rune cannot say it; see Grid.Grapheme
	Fg, Bg   Colour
	Painting uint16 // the one that hides the cell, counted from 1 in Grid.Paintings
}

// SameCells reports whether two lists of cells are equal. It compares them as
// bytes, which is several times as quick; a Cell has no padding.
func SameCells(a, b []Cell) bool { return bytesOf(a) == bytesOf(b) }

func bytesOf(cells []Cell) string {
	return unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(cells))), len(cells)*int(unsafe.Sizeof(Cell{})))
}

// Grid is one frame, row by row.
type Grid struct {
	Width, Height int
	Cells         []Cell
	CellSize      image.Point // in screen pixels; zero if there is no sharp layer
	Paintings     []Placed

	// PaintText, if set, is offered each text with letters beyond Latin ones when there is a
	// sharp layer, with the cells that it takes. It reports whether it has painted the text.
	PaintText func(c Canvas, text string, colour Colour) bool

	expected []expectation
	beneath  []Cell          // room for each Placed.Beneath
	runes    map[string]rune // what cells hold for the graphemes beyond ASCII
	clusters []string
	tracing  bool
	labels   []Label
}

// NewGrid returns a blank frame.
func NewGrid(width, height int) *Grid {
	g := &Grid{Width: width, Height: height, Cells: make([]Cell, width*height), runes: map[string]rune{}}
	g.Clear()
	return g
}

// Clear starts a new frame.
func (g *Grid) Clear() {
	g.Paintings, g.beneath, g.expected = g.Paintings[:0], g.beneath[:0], g.expected[:0]
	g.Canvas().Fill(Ink)
}

// Row returns the cells of one row.
func (g *Grid) Row(y int) []Cell { return g.Cells[y*g.Width:][:g.Width] }

// Canvas returns a canvas on the whole grid.
func (g *Grid) Canvas() Canvas {
	return Canvas{grid: g, Width: g.Width, Height: g.Height, right: g.Width, bottom: g.Height}
}

// String returns the frame's text, with pictures left blank.
func (g *Grid) String() string {
	var text strings.Builder
	for y := range min(g.Height, len(g.Cells)) {
		for x, cell := range g.Row(y) {
			grapheme, _ := g.Grapheme(x, y)
			if cell.Rune == HalfBlock || cell.Painting != 0 {
				grapheme = " "
			}
			text.WriteString(grapheme)
		}
		text.WriteByte('\n')
	}
	return text.String()
}
