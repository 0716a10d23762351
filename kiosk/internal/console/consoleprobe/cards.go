package main

import (
	"image"
	"image/color"
	"math"
	"slices"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console/font"
)

type card func(canvas.Canvas)

// glyphCards shows the palette, the symbols and some made-up names, then every glyph of the font.
func glyphCards() []card {
	var all []rune
	for r := range rune(math.MaxUint16) {
		if font.Has(r) {
			all = append(all, r)
		}
	}
	cards := []card{sampler}
	const perCard, perRow = 128, 32 // half of the console's slots
	for glyphs := range slices.Chunk(all, perCard) {
		cards = append(cards, func(c canvas.Canvas) {
			c.Fill(canvas.Sand)
			for i, r := range glyphs {
				c.Text(2+2*(i%perRow), 1+2*(i/perRow), string(r), canvas.Ink)
			}
		})
	}
	return cards
}

// sampler fills the screen to its last cell, with every pair of colours as text and as pixels.
func sampler(c canvas.Canvas) {
	c.Fill(canvas.Navy)
	c.Text(2, 1, "Şükrü, Łucja, Zoë, Íñigo, Đorđe, Ștefan, Σοφία, Женя", canvas.White)
	c.Text(2, 3, canvas.Symbols, canvas.Yellow)
	c.Text(2, 5, "Größe, cœur, ¿niño? «Ça va» „ja“ 5 €", canvas.Sky)
	c.Right(c.Height-1, "the last cell", canvas.Pink)
	for y := range canvas.Colours {
		c.Slice(2, 7+y, 3*canvas.Colours, 1).Fill(canvas.Colour(y))
		for x := range canvas.Colours {
			c.Text(2+3*x, 7+y, "Ag★", canvas.Colour(x))
			c.Block(54+2*x, 2*(7+y), 2, 1, canvas.Colour(x))
			c.Block(54+2*x, 2*(7+y)+1, 2, 1, canvas.Colour(y))
		}
	}
}

// paintingCards follows four painted lanes through what can happen to them.
func paintingCards() []card {
	notice := func(c canvas.Canvas) {
		lanes(c, 0)
		c = c.Middle(c.Width/2+1, c.Height/2)
		c.Fill(canvas.Sand)
		c.Centre(2, "A notice", canvas.Ink)
	}
	newGlyphs := func(c canvas.Canvas) {
		lanes(c, 1)
		c.Text(12, 0, "Σοφία, Женя", canvas.White) // these need a new font, which redraws the console
	}
	still := func(c canvas.Canvas) { lanes(c, 0) }
	moved := func(c canvas.Canvas) { lanes(c, 1) }
	rest := func(c canvas.Canvas) { c.Fill(canvas.Ink) }
	return []card{still, notice, moved, newGlyphs, rest, still, sampler}
}

func lanes(c canvas.Canvas, step int) {
	c.Fill(canvas.Navy)
	width, height := c.Width/2, c.Height/2
	for i := range 4 {
		lane := c.Slice(i%2*(c.Width-width), i/2*(c.Height-height), width, height)
		lane.Text(1, 0, "A lane", canvas.Yellow)
		lane.Block(0, 7, width, 5, canvas.Green)
		if lane.Sharp() {
			lane.Slice(width-16, height-5, 16, 5).Paint(disc{i})
			lane.Slice(2+step, 2, 12, 6).Paint(disc{i + 4})
			lane.Slice(9, 4+step, 8, 4).Paint(disc{step})
		}
	}
}

// disc is a painting with many colours, and corners that show what lies beneath.
type disc struct{ hue int }

func (d disc) Paint(dst *image.RGBA) {
	width, height := dst.Rect.Dx(), dst.Rect.Dy()
	for y := range height {
		for x := range width {
			if across, down := 200*x/width-100, 200*y/height-100; across*across+down*down < 110*110 {
				dst.SetRGBA(x, y, color.RGBA{uint8(3 * x), uint8(5 * y), uint8(35 * d.hue), 0xff})
			}
		}
	}
}
