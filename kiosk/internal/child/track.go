package child

import (
	"image"
	"math"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/vector"
)

const (
	trackRows   = 4
	finishWidth = 4
	dotPitch    = 3
	// hops is how often a runner moves that has no one to race. A picture is costly to draw again, so between
	// hops only the path ahead of it lights up.
	hops = 5
)

// runner is a small picture some share of the way to the finish.
type runner struct {
	picture *art.Sprite
	share   float64
	rival   bool // drawn as a shadow, since two children often have the same animal
}

// drawTrack draws runners on their way to a chequered line, the last on top.
func drawTrack(c canvas.Canvas, runners []runner) {
	finish := c.Width - finishWidth - 1
	own := runners[len(runners)-1]
	drawPath(c.Slice(0, trackRows/2, finish, 1), own.picture.Width+int(own.share*float64(finish-own.picture.Width)))
	for i := range finishWidth * 2 * trackRows {
		x, y, colour := i%finishWidth, i/finishWidth, canvas.White
		if (x/2+y/2)%2 == 0 {
			colour = canvas.Ink
		}
		c.Pixel(finish+x, y, colour)
	}
	for _, r := range runners {
		if len(runners) == 1 {
			r.share = math.Floor(r.share*hops) / hops
		}
		if x := int(r.share * float64(finish-r.picture.Width)); r.rival {
			r.picture.DrawTinted(c, x, 0, canvas.Blue)
		} else {
			r.picture.Draw(c, x, 0)
		}
	}
}

// drawPath draws a dotted line, lit up to a column. On the sharp layer a key then
// changes no cell, and tcell has nothing to search for.
func drawPath(c canvas.Canvas, lit int) {
	if c.Sharp() {
		c.Paint(dottedPath{(lit + 1) / dotPitch, c.Width, c.CellSize()})
		c.Expect(func(c canvas.Canvas) { c.Paint(dottedPath{(lit+1)/dotPitch + 1, c.Width, c.CellSize()}) })
		return
	}
	for x := 1; x < c.Width; x += dotPitch {
		c.Pixel(x, 0, dotColour(x < lit))
	}
}

func dotColour(lit bool) canvas.Colour {
	if lit {
		return canvas.Blue
	}
	return canvas.White
}

type dottedPath struct {
	litDots, columns int
	cell             image.Point
}

func (p dottedPath) dot(n int) image.Rectangle {
	return image.Rect(0, 0, p.cell.X, p.cell.X).Add(image.Pt((1+n*dotPitch)*p.cell.X, 0))
}

func (p dottedPath) Paint(dst *image.RGBA) {
	for n := range (p.columns + 1) / dotPitch {
		vector.Box(dst, p.dot(n), p.cell.X/2, dotColour(n < p.litDots).RGB())
	}
}

func (p dottedPath) Changes(old canvas.Painting) []image.Rectangle {
	before := old.(dottedPath).litDots
	return []image.Rectangle{p.dot(min(before, p.litDots)).Union(p.dot(max(before, p.litDots) - 1))}
}
