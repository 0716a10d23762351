package guide

import (
	"image"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/vector"
)

// drawDot draws a ring on a panel, or a filled one.
func drawDot(c canvas.Canvas, filled bool) {
	d, name := dot{c.ScreenSize(), canvas.Grey, canvas.White}, "dot-empty"
	if filled {
		d.ring, d.middle, name = canvas.Forest, canvas.Green, "dot-filled"
	}
	c.LabelPixels(canvas.Picture, name, 0, 0, c.Width, 2*c.Height)
	if c.Sharp() {
		c.Paint(d)
		return
	}
	size := c.Width - 1
	c.Block(0, 0, size, size, d.ring)
	c.Block(1, 1, size-2, size-2, d.middle)
}

type dot struct {
	size         image.Point
	ring, middle canvas.Colour
}

func (d dot) Paint(dst *image.RGBA) {
	r := image.Rectangle{Max: d.size}.Inset(d.size.Y / 10)
	vector.Box(dst, r, d.size.Y, d.ring.RGB())
	vector.Box(dst, r.Inset(d.size.Y/10), d.size.Y, d.middle.RGB())
}
