package art

import "keyreef/kiosk/internal/canvas"

// transparent is the pixel that shows what lies behind it.
const transparent canvas.Colour = canvas.Colours

// Sprite is a picture. Everyone who asks for it shares it, so it never changes.
type Sprite struct {
	Width, Height int

	name     string
	pixels   []canvas.Colour // row by row
	variants cache[variant]
}

type variant struct {
	mirrored bool
	scale    int
}

// At returns the colour of a pixel, and false where the sprite has none.
func (s *Sprite) At(x, y int) (canvas.Colour, bool) {
	if x < 0 || x >= s.Width || y < 0 || y >= s.Height || s.pixels[y*s.Width+x] == transparent {
		return canvas.Ink, false
	}
	return s.pixels[y*s.Width+x], true
}

// Draw paints the sprite with its top left corner at a column and pixel row.
func (s *Sprite) Draw(c canvas.Canvas, x, pixelY int) {
	s.drawRecoloured(c, x, pixelY, func(own canvas.Colour) canvas.Colour { return own })
}

// DrawTinted paints the sprite's silhouette in one colour.
func (s *Sprite) DrawTinted(c canvas.Canvas, x, pixelY int, colour canvas.Colour) {
	s.drawRecoloured(c, x, pixelY, func(canvas.Colour) canvas.Colour { return colour })
}

// drawRecoloured paints the sprite with each of its colours exchanged.
func (s *Sprite) drawRecoloured(c canvas.Canvas, x, pixelY int, exchange func(canvas.Colour) canvas.Colour) {
	c.LabelPixels(canvas.Picture, s.name, x, pixelY, s.Width, s.Height)
	for row := range s.Height {
		for column, colour := range s.pixels[row*s.Width : (row+1)*s.Width] {
			if colour != transparent {
				c.Pixel(x+column, pixelY+row, exchange(colour))
			}
		}
	}
}

// Mirrored returns the sprite facing the other way.
func (s *Sprite) Mirrored() *Sprite { return s.variant(variant{mirrored: true, scale: 1}) }

// Scaled returns the sprite n times as wide and high. It never shrinks.
func (s *Sprite) Scaled(n int) *Sprite {
	if n <= 1 {
		return s
	}
	return s.variant(variant{scale: n})
}

func (s *Sprite) variant(v variant) *Sprite {
	return s.variants.get(v, func() *Sprite {
		made := &Sprite{name: s.name, Width: s.Width * v.scale, Height: s.Height * v.scale}
		made.pixels = make([]canvas.Colour, made.Width*made.Height)
		for i := range made.pixels {
			x, y := i%made.Width/v.scale, i/made.Width/v.scale
			if v.mirrored {
				x = s.Width - 1 - x
			}
			made.pixels[i] = s.pixels[y*s.Width+x]
		}
		return made
	})
}
