package reef

import (
	"math/rand/v2"
	"time"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// liveliness is how long things move before the screen comes to rest, and the program sleeps.
const liveliness = 5 * time.Second

// lively counts the beats of a movement from 1. It returns 0 once the movement
// is over, and always for a child who wants less motion.
func lively(desk *ui.Desk, began, period time.Duration) int {
	if desk.Theme.LessMotion || desk.Clock.Reached(began+liveliness) {
		return 0
	}
	return 1 + desk.Clock.Beat(began, period)
}

// stand draws a picture with its middle on a column and its feet above a pixel row.
func stand(c canvas.Canvas, picture *art.Sprite, middle, feet int) {
	picture.Draw(c, middle-picture.Width/2, max(feet-picture.Height, 0))
}

// drawGround lays a strip of ground across a canvas that has scrolled by an offset.
func drawGround(c canvas.Canvas, ground *art.Sprite, offset, top int) {
	for x := -offset % ground.Width; x < c.Width; x += ground.Width {
		ui.Paste(c, ground, x, top)
	}
}

// drawShower lets specks fall, or on beat 0 hang in the air.
func drawShower(c canvas.Canvas, colours []canvas.Colour, beat int) {
	var places rand.PCG // the same in every frame
	for i := range c.Width * c.Height / 50 {
		scatter := int(places.Uint64() >> 40)
		x, y := scatter%c.Width+(beat+i)/3%2, (scatter/c.Width+beat*(1+i%2))%(2*c.Height)
		c.Block(x, y, 1+i%2, 2-i%2, colours[i%len(colours)])
	}
}

var confetti = []canvas.Colour{canvas.Yellow, canvas.Pink, canvas.Orange, canvas.White, canvas.Violet, canvas.Green}

// guideFor returns the guide in the size that suits a screen.
func guideFor(c canvas.Canvas, skin art.Skin, pose art.Pose) *art.Sprite {
	if c.Width < ui.SmallestWidth || c.Height < 20 {
		return skin.SmallGuide(pose)
	}
	return skin.Guide(pose)
}
