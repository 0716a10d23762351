package ui

import (
	"keyreef/grading"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
)

// BigRows is the height of a line of big letters.
const BigRows = art.LetterHeight / 2

// Panel fills a canvas, leaving its corners round.
func Panel(c canvas.Canvas, colour canvas.Colour) { Rounded(c, 0, 0, c.Width, 2*c.Height, colour) }

// Rounded paints a rectangle of pixels without its four corners.
func Rounded(c canvas.Canvas, x, pixelY, width, height int, colour canvas.Colour) {
	c.Block(x+1, pixelY, width-2, 1, colour)
	c.Block(x, pixelY+1, width, height-2, colour)
	c.Block(x+1, pixelY+height-1, width-2, 1, colour)
}

// outline paints the edge of what Rounded would fill.
func outline(c canvas.Canvas, x, pixelY, width, height int, colour canvas.Colour) {
	c.Block(x+1, pixelY, width-2, 1, colour)
	c.Block(x, pixelY+1, 1, height-2, colour)
	c.Block(x+width-1, pixelY+1, 1, height-2, colour)
	c.Block(x+1, pixelY+height-1, width-2, 1, colour)
}

// Meter fills a canvas from the left by a share from 0 to 1. The empty part is
// thinner, so that it reads without colour.
func Meter(c canvas.Canvas, share float64, full, empty canvas.Colour) {
	filled := int(min(max(share, 0), 1)*float64(c.Width) + 0.5)
	c.Slice(0, 0, filled, c.Height).Fill(full)
	c.Block(filled, c.Height, c.Width-filled, c.Height, empty)
}

// Icon returns a picture from the icons folder.
func Icon(name string) *art.Sprite { return art.Picture("icons/" + name) }

// Place draws a picture in the middle of a canvas.
func Place(c canvas.Canvas, picture *art.Sprite) {
	picture.Draw(c, (c.Width-picture.Width)/2, (2*c.Height-picture.Height)/2)
}

// Heading writes big letters in the middle of BigRows rows from y, or ordinary
// ones if those would not fit.
func Heading(c canvas.Canvas, y int, text string, colour canvas.Colour) {
	width := art.TextWidth(text, 1)
	fits := width <= c.Width
	for _, r := range text {
		fits = fits && art.HasLetter(r)
	}
	if fits {
		art.DrawText(c, (c.Width-width)/2, 2*y, text, colour, 1)
	} else {
		c.Centre(y+BigRows/2, Shorten(text, c.Width), colour)
	}
}

// Stars draws a run's stars side by side in the middle of a canvas, as large as fits.
func Stars(c canvas.Canvas, earned int) {
	full, empty := Icon("star"), Icon("star-empty")
	if c.Width < grading.MostStars*(full.Width+1)-1 || 2*c.Height < full.Height {
		full, empty = Icon("star-small"), Icon("star-small-empty")
	}
	pitch := full.Width + 1
	x := (c.Width - grading.MostStars*pitch + 1) / 2
	for i := range grading.MostStars {
		star := empty
		if i < earned {
			star = full
		}
		star.Draw(c, x+i*pitch, (2*c.Height-star.Height)/2)
	}
}

// Scenery draws the skin's ground along the foot of a canvas, with plants on it.
// A map that scrolls gives its offset in columns.
func (d *Desk) Scenery(c canvas.Canvas, offset int) {
	ground := d.Theme.Skin.Ground()
	top := 2*c.Height - ground.Height
	if plants := d.Theme.Skin.Plants(); d.Theme.Scenery && len(plants) > 0 {
		const spacing = 23
		for i := offset / spacing; i*spacing-offset < c.Width; i++ {
			plant := plants[i%len(plants)]
			Paste(c, plant, i*spacing+i*i%7-offset, top+2-plant.Height)
		}
	}
	for x := -offset % max(ground.Width, 1); ground.Width > 0 && x < c.Width; x += ground.Width {
		Paste(c, ground, x, top)
	}
}

// Paste draws a picture that is meant to run over the canvas's edge.
func Paste(c canvas.Canvas, picture *art.Sprite, x, pixelY int) {
	picture.Draw(c.Unlabelled(), x, pixelY)
}
