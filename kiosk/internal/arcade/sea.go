package arcade

import (
	"math"

	"keyreef/engine/games/bubbles"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

const skyHeight = 8 // pixels

// sea is how bubbles share a canvas. Neighbours in number rise in different
// columns, and those in one column are too far apart to touch.
type sea struct {
	canvas.Canvas
	scale   int // of the bubbles; 0 for small ones
	height  int // of a bubble, in pixels
	top     int // where a bubble's top is when it escapes
	columns int
}

// newSea returns the largest bubbles that fit, for texts up to a width in letter
// pixels that rise a gap apart. In a shallow sea they end their way in the air.
func newSea(c canvas.Canvas, widest int, gap float64) sea {
	const padding, letterWidth = 8, 5
	for _, height := range typing.BubbleHeights(c) {
		scale, columns := height/typing.BubbleHeight, columnsFor(c.Width*typing.BubbleHeight/((widest+padding)*height))
		if scale <= 1 { // rather than shrink all words for a few long ones
			columns = max(columns, min(c.Width/(ui.SmallestWidth/2), 2))
		}
		for _, top := range [...]int{skyHeight, 0} {
			w := sea{c, scale, height, top, columns}
			apart := int(float64(columns*w.climb()) * gap)
			if apart >= w.height-1 && w.climb() >= w.height && (scale > 0 || top == 0) {
				return w
			}
		}
	}
	return sea{c, 0, 4, 0, max(columnsFor(c.Width/(widest/letterWidth+padding)), 1)}
}

// columnsFor returns two columns or an odd number, so that strides of half the sea visit all.
func columnsFor(room int) int {
	const most = 7
	if room > 2 && room%2 == 0 {
		room--
	}
	return min(room, most)
}

func (w sea) climb() int { return 2*w.Height - w.height - w.top }

// place returns the middle of a bubble's column, and the bubble's top.
func (w sea) place(b bubbles.Bubble) (x, pixelY int) {
	column := (b.Number + 1) * (w.columns / 2) % w.columns
	return (2*column + 1) * w.Width / (2 * w.columns), w.top + int(math.Round((1-b.Height)*float64(w.climb())))
}

// drawBurst paints a ring of drops, which sparkle if the child made them.
func drawBurst(c canvas.Canvas, x, pixelY int, radius float64, size int, popped bool) {
	const drops = 12
	sparks := [...]canvas.Colour{canvas.Yellow, canvas.White, canvas.Pink}
	for i := range drops {
		colour := canvas.White
		if popped {
			colour = sparks[i%len(sparks)]
		}
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / drops)
		c.Block(x+int(radius*cos)-1, pixelY+int(radius*sin)-1, size+1, size+1, colour)
	}
}
