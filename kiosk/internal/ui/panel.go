package ui

import (
	"image"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/vector"
)

// Panel fills a canvas, leaving its corners round.
func Panel(c canvas.Canvas, colour canvas.Colour) { Rounded(c, 0, 0, c.Width, 2*c.Height, colour) }

// Rounded paints a rectangle of pixels with round corners. In cells they are left out.
func Rounded(c canvas.Canvas, x, pixelY, width, height int, colour canvas.Colour) {
	c.Block(x+1, pixelY, width-2, 1, colour)
	c.Block(x, pixelY+1, width, height-2, colour)
	c.Block(x+1, pixelY+height-1, width-2, 1, colour)
	if !c.Sharp() || width < 2 || height < 2 {
		return
	}
	for i := range 4 {
		right, bottom := i%2, i/2
		y := pixelY + bottom*(height-1)
		c.Unlabelled().Slice(x+right*(width-1), y>>1, 1, 1).Paint(corner{colour, c.CellSize(), right, bottom, y & 1})
	}
}

// corner is a painting of a quarter circle in one half of a cell.
type corner struct {
	colour              canvas.Colour
	cell                image.Point
	right, bottom, half int // each 0 or 1
}

func (k corner) Paint(dst *image.RGBA) {
	size := image.Pt(k.cell.X, k.cell.Y/2)
	pixel := image.Rectangle{Max: size}.Add(image.Pt(0, k.half*size.Y))
	circle := image.Rectangle{Max: size.Mul(2)}.Add(pixel.Min).Sub(image.Pt(k.right*size.X, k.bottom*size.Y))
	vector.Box(dst.SubImage(pixel).(*image.RGBA), circle, size.X, k.colour.RGB())
}
