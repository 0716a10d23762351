package child

import (
	"math"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
)

const (
	trackRows   = 4
	finishWidth = 4
	// hops is how often a runner moves that has no one to race. A picture is costly to draw again, so between
	// hops only the path ahead of it lights up.
	hops = 10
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
	for x := 1; x < finish; x += 3 {
		if x < own.picture.Width+int(own.share*float64(finish-own.picture.Width)) {
			c.Pixel(x, trackRows, canvas.Blue)
		} else {
			c.Pixel(x, trackRows, canvas.White)
		}
	}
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
