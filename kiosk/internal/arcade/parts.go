package arcade

import (
	"strconv"
	"time"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
)

// Big digits are this high, and start this far below the top of their line.
const digitHeight, digitTop = 7, 3

// count is a picture with a big number after it.
type count struct {
	icon   *art.Sprite
	number int
}

func (n count) width(c canvas.Canvas, scale int) int {
	return (n.icon.Width+2)*scale + ui.BigWidth(c, strconv.Itoa(n.number), scale)
}

// draw puts the top of the digits at pixelY.
func (n count) draw(c canvas.Canvas, x, pixelY int, colour canvas.Colour, scale int) {
	n.icon.Scaled(scale).Draw(c, x, pixelY+(digitHeight-n.icon.Height+1)/2*scale)
	ui.BigText(c, x+(n.icon.Width+2)*scale, pixelY-digitTop*scale, strconv.Itoa(n.number), colour, scale)
}

// mascot returns the largest picture of the child's animal that fits, if any does.
func mascot(p *player.Player, width, pixels int) (*art.Sprite, bool) {
	animal, _ := p.Progress.HighestAnimal()
	large, small := p.Desk.Theme.Skin.Animal(animal), p.Racer()
	for _, picture := range []*art.Sprite{large.Scaled(2), large, small.Scaled(2), small} {
		if picture.Width <= width && picture.Height <= pixels {
			return picture, true
		}
	}
	return nil, false
}

// aboveScenery draws the ground and its plants, if that leaves the rows needed, and
// returns the room above them.
func aboveScenery(desk *ui.Desk, c canvas.Canvas, needed int) canvas.Canvas {
	const plantRows = 6
	if needed+plantRows > c.Height {
		return c
	}
	desk.Scenery(c, 0)
	return c.Rows(0, c.Height-plantRows)
}

// drawClock draws a bar of the time left, and the seconds after it.
func drawClock(row canvas.Canvas, theme ui.Theme, left, whole time.Duration, warning bool) {
	const secondsWidth = 6
	colour, label := canvas.Forest, strconv.Itoa(int((left+time.Second-1)/time.Second))
	if warning {
		colour, label = canvas.Orange, "! "+label
	}
	ui.Meter(row.Slice(0, 0, row.Width-secondsWidth, 1), float64(left)/float64(whole), colour, theme.Panel)
	row.Right(0, label, theme.Text)
}

// flourish is a short movement that celebrates something.
type flourish struct {
	from time.Duration
	live bool
}

const flourishTime = 400 * time.Millisecond

func newFlourish(theme ui.Theme, now time.Duration) flourish { return flourish{now, !theme.LessMotion} }

// progress returns how far it has come, from 0 to 1, while it lasts.
func (f flourish) progress(now time.Duration) (float64, bool) {
	return float64(now-f.from) / float64(flourishTime), f.live && now-f.from < flourishTime
}

// hop returns the height of a jump that lasts as long as the flourish.
func (f flourish) hop(now time.Duration, height int) int {
	if t, lasts := f.progress(now); lasts {
		return int(4*t*(1-t)*float64(height) + 0.5)
	}
	return 0
}

// between returns the whole number that lies a share of the way from one to another.
func between(from, to int, share float64) int { return from + int(share*float64(to-from)) }
