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
				l.write(x, y, t, shown[x])
				shown[x], wrote = t, true
			}
		}
	}
	return wrote
}

// write leaves out the rows that stay, since each page that is touched costs a
// fault on some drivers.
func (l *Layer) write(x, y int, t, old *tile) {
	length := l.cell.X * l.screen.Format.Bytes
	at := y*l.cell.Y*l.screen.Stride + x*length
	for start := 0; start < len(t.pixels); start, at = start+length, at+l.screen.Stride {
		if row := t.pixels[start : start+length]; old == nil || row != old.pixels[start:start+length] {
			copy(l.screen.Pixels[at:], row)
		}
	}
}
