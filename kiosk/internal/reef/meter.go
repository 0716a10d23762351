package reef

import (
	"strconv"

	"keyreef/grading/rewards"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
)

const meterRows = art.ThingHeight / 2

// drawFilling draws what is being saved up for: a shadow that takes on its colours from the left.
func drawFilling(c canvas.Canvas, picture *art.Sprite, have, price int) {
	x, y := (c.Width-picture.Width)/2, (2*c.Height-picture.Height)/2
	picture.DrawTinted(c, x, y, canvas.Grey)
	ui.Paste(c.Slice(0, 0, x+(picture.Width*have+price/2)/price, c.Height), picture, x, y)
}

// drawGoal draws what the next shells will bring.
func drawGoal(c canvas.Canvas, p *player.Player) {
	effort := p.Effort()
	have, price := effort.Next()
	switch {
	case effort.Found() < rewards.Finds:
		drawFilling(c, p.Desk.Theme.Skin.World().Finds[effort.Found()].Picture, have, price)
	case effort.Crowned() < rewards.Finds:
		drawFilling(c, art.Picture("avatars/crown"), have, price)
	default:
		ui.Place(c, ui.Icon("trophy"))
	}
}

// NewShells returns the shells that the child has earned and not yet been shown.
func NewShells(p *player.Player) int {
	if p.Told == nil {
		return 0
	}
	return p.Effort().Shells() - p.Told.Shells()
}

// DrawShells shows a result's new shells beside what they are for, or beside a
// present if they have paid for it. It takes five rows.
func DrawShells(c canvas.Canvas, p *player.Player) {
	ui.Panel(c, ui.Backdrop)
	shell, count := p.Desk.Theme.Skin.World().Shell, NewShells(p)
	goal := c.Slice(c.Width-art.ThingWidth-1, 0, art.ThingWidth, c.Height)
	if _, isNew := newestPrize(*p.Told, p.Earned()); isNew {
		ui.Place(goal, art.Picture("reef/gift"))
	} else {
		drawGoal(goal, p)
	}
	c = c.Slice(1, 0, c.Width-art.ThingWidth-2, c.Height)
	pitch := shell.Width + 1
	shown := min(count, (c.Width+1)/pitch)
	for i := range shown {
		shell.Draw(c, (c.Width+1-shown*pitch)/2+i*pitch, 1)
	}
	c.Centre(3, "+"+strconv.Itoa(count), p.Desk.Theme.Text)
}

// drawMeters shows shells on their way to the next find, and stars on theirs to the next plant.
func (r *reef) drawMeters(c canvas.Canvas) {
	width := min(c.Width/2-8, 44)
	ui.Place(c, r.Desk.Theme.Skin.SmallGuide(art.Waving))
	have, price := r.Effort().Next()
	drawGoal(r.drawMeter(c.Slice(0, 0, width, c.Height), r.world.Shell, r.Effort().Shells(), have, price), r.Player)

	stars := r.Progress.Stars()
	have, price = rewards.NextPlant(stars)
	if r.unplanted() > 0 || rewards.Plants(stars) == rewards.MostPlants {
		have = price
	}
	goal := r.drawMeter(c.Slice(c.Width-width, 0, width, c.Height), ui.Icon("star-small"), stars, have, price)
	drawFilling(goal, art.Picture("reef/sprout"), have, price)
	if r.unplanted() > 0 {
		goal.Right(3, strconv.Itoa(r.unplanted()), r.Desk.Theme.Text)
	}
}

// drawMeter draws a coin, its total and a bar, and returns the room for the goal at the bar's end.
func (r *reef) drawMeter(c canvas.Canvas, coin *art.Sprite, total, have, price int) canvas.Canvas {
	const coinWidth = 8
	ui.Place(c.Slice(0, 0, coinWidth, c.Height), coin)
	bar := c.Slice(coinWidth+1, 0, c.Width-coinWidth-art.ThingWidth-2, c.Height)
	bar.Text(0, 1, strconv.Itoa(total), r.Desk.Theme.Text)
	ui.Meter(bar.Rows(2, 1), float64(have)/float64(price), canvas.Navy, canvas.White)
	return c.Slice(c.Width-art.ThingWidth, 0, art.ThingWidth, c.Height)
}
