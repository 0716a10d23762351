package paper

import (
	"iter"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
)

// Picture draws a sprite as large as fits, in the middle of a box. It gets a
// dark edge, or a snowman would vanish on white paper.
func (d *Document) Picture(b Box, sprite *art.Sprite) { d.Tiles(b, sprite, 1) }

// Tiles draws a sprite so many times side by side, as one Picture.
func (d *Document) Tiles(b Box, sprite *art.Sprite, count int) {
	width, height := float64(count*sprite.Width), float64(sprite.Height)
	pixel := min(b.W/width, b.H/height)
	left, top := b.X+(b.W-pixel*width)/2, b.Y+(b.H-pixel*height)/2
	place := func(r run) Box {
		return Box{left + float64(r.x)*pixel, top + float64(r.y)*pixel, float64(r.length) * pixel, pixel}
	}
	edge, overlap := min(max(pixel/4, 0.18), 0.55), min(pixel/16, 0.08) // runs that overlap show no seams
	d.pdf.SetFillColor(0, 0, 0)
	for r := range runs(sprite, count) {
		d.rectangle(place(r).Inset(-edge), 0, "F")
	}
	for r := range runs(sprite, count) {
		rgb := r.colour.RGB()
		d.pdf.SetFillColor(int(rgb.R), int(rgb.G), int(rgb.B))
		d.rectangle(place(r).Inset(-overlap), 0, "F")
	}
}

// run is pixels of one colour side by side.
type run struct {
	x, y, length int
	colour       canvas.Colour
}

func runs(sprite *art.Sprite, tiles int) iter.Seq[run] {
	return func(yield func(run) bool) {
		for y := range sprite.Height {
			for x := 0; x < tiles*sprite.Width; {
				colour, shown := sprite.At(x%sprite.Width, y)
				length := 1
				for ; x+length < tiles*sprite.Width; length++ {
					if next, nextShown := sprite.At((x+length)%sprite.Width, y); next != colour || nextShown != shown {
						break
					}
				}
				if shown && !yield(run{x, y, length, colour}) {
					return
				}
				x += length
			}
		}
	}
}
