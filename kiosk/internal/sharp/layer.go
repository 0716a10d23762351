// Package sharp puts a frame's paintings on a framebuffer.
//
// Painting is slow and copying is quick. So each painting is painted once and
// cut into tiles of one cell, equal tiles are kept once, and a frame copies only
// the tiles that the screen does not show yet.
package sharp

import (
	"image"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/framebuffer"
)

// Layer is the painted cells of one screen.
type Layer struct {
	screen  framebuffer.Buffer
	cell    image.Point
	columns int
	shown   []*tile // for each cell of the screen; nil where it is not known to be ours
	painter *painter
}

// NewLayer returns a layer that has nothing on the screen yet.
func NewLayer(screen framebuffer.Buffer, cell image.Point) *Layer {
	columns, rows := screen.Size.X/cell.X, screen.Size.Y/cell.Y
	return &Layer{
		screen: screen, cell: cell, columns: columns, shown: make([]*tile, columns*rows),
		painter: newPainter(screen.Format, cell, screen.Size.X*screen.Size.Y*screen.Format.Bytes),
	}
}

// Forget says that something else may have drawn on the screen.
func (l *Layer) Forget() { clear(l.shown) }

// Show brings the painted cells up to date, and reports whether it wrote any.
// The grid must have the layer's size of cell.
func (l *Layer) Show(grid *canvas.Grid) (wrote bool) {
	pictures := l.painter.picturesOf(grid)
	columns := min(grid.Width, l.columns)
	for y := range min(grid.Height, len(l.shown)/l.columns) {
		shown := l.shown[y*l.columns:][:columns]
		var (
			number uint16
			tiles  []*tile // that painting's, from column left on
			left   int
		)
		for x, cell := range grid.Row(y)[:columns] {
			if cell.Painting == 0 {
				if shown[x] != nil {
					shown[x] = nil
				}
				continue
			}
			if cell.Painting != number {
				number = cell.Painting
				area := grid.Paintings[number-1].Cells
				tiles, left = pictures[number-1].tiles[(y-area.Min.Y)*area.Dx():], area.Min.X
			}
			if t := tiles[x-left]; t != shown[x] {
				l.write(x, y, t)
				shown[x], wrote = t, true
			}
		}
	}
	return wrote
}

// PaintAhead prepares the paintings that the grid expects. It must be as Show last saw it.
func (l *Layer) PaintAhead(grid *canvas.Grid) { l.painter.paintAhead(grid) }

func (l *Layer) write(x, y int, t *tile) {
	length, stride := l.cell.X*l.screen.Format.Bytes, l.screen.Stride
	screen := l.screen.Pixels[y*l.cell.Y*stride+x*length:]
	for at, rest := 0, t.pixels; rest != ""; at, rest = at+stride, rest[length:] {
		copy(screen[at:], rest[:length])
	}
}
