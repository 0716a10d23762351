package ui

import (
	"keyreef/grading"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
)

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
