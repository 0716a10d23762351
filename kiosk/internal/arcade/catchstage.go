package arcade

import (
	"strconv"
	"time"

	"keyreef/engine/games/catch"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
)

// homeStretch is when the clock changes its colour.
const homeStretch = 10 * time.Second

// catchStage is what every Letter Catch shows: a card between the child's animal and a pile of hearts.
type catchStage struct {
	setup
	caught flourish
}

func (s *catchStage) celebrate(now time.Duration) {
	s.caught = newFlourish(s.Desk.Theme, now)
	s.Desk.Play(sound.Heart)
}

// nextFrame returns how soon the picture changes by itself, or 0.
func (s *catchStage) nextFrame(now time.Duration, timeMatters bool) time.Duration {
	if _, moving := s.caught.progress(now); moving {
		return frameTime
	}
	if timeMatters {
		return time.Second / 4
	}
	return 0
}

func (s *catchStage) heartsWon(hearts int) outcome {
	return outcome{score: hearts, icon: ui.Icon("heart"), facts: []string{s.Desk.Text.Count("catch.hearts", hearts)}}
}

// drawStage has drawCard put a card in the middle of the field, and tell its scale.
func (s *catchStage) drawStage(c canvas.Canvas, now, left time.Duration, hearts int, drawCard func(field canvas.Canvas) (canvas.Canvas, int)) {
	drawClock(c.Rows(0, 1).Inset(1, 0), s.Desk.Theme, left, catch.Round, left <= homeStretch)
	c = c.Rows(1, c.Height-1)
	ground := 0
	if c.Height >= 2*ui.BigRows {
		s.Desk.Scenery(c, 0)
		ground = 2
	}

	field := c.Rows(0, c.Height-ground)
	card, scale := drawCard(field)
	side := (field.Width - card.Width) / 2
	if animal, fits := mascot(s.Player, side-2, 2*field.Height-2); fits {
		lift := s.caught.hop(now, min(2*scale, 2*field.Height-animal.Height))
		animal.Draw(c, (side-animal.Width)/2, 2*field.Height+ground/2-animal.Height-lift)
	}
	s.drawHearts(field, side, hearts, now)
}

// drawHearts fills a box on the right with the hearts, under their number. The newest flies there.
func (s *catchStage) drawHearts(field canvas.Canvas, side, hearts int, now time.Duration) {
	c := field.Slice(field.Width-side, 0, side, field.Height).Inset(1, 0)
	number := count{ui.Icon("heart"), hearts}
	digits := strconv.Itoa(hearts)
	switch width := ui.BigWidth(c, digits, 1); {
	case 2*c.Height < digitHeight+2:
	case number.width(c, 1) <= c.Width:
		number.draw(c, (c.Width-number.width(c, 1))/2, 2, s.Desk.Theme.Text, 1)
	case width <= c.Width:
		ui.BigText(c, (c.Width-width)/2, 2-digitTop, digits, s.Desk.Theme.Text, 1)
	}
	heart := art.Picture("games/heart-small")
	if c.Height > 4*ui.BigRows {
		heart = ui.Icon("heart")
	}
	pitchX, pitchY := heart.Width+1, heart.Height+1
	across, down := min((c.Width-1)/pitchX, 5), (2*c.Height-digitHeight-4)/pitchY
	if across < 1 || down < 1 {
		return
	}
	left, floor := field.Width-(side+across*pitchX)/2, 2*c.Height
	ui.Rounded(field, left-1, floor-down*pitchY-1, across*pitchX+1, down*pitchY+1, s.Desk.Theme.Panel)
	for i := range min(hearts, across*down) {
		x, y := left+i%across*pitchX, floor-(1+i/across)*pitchY
		if t, flying := s.caught.progress(now); flying && i == hearts-1 {
			x, y = between(field.Width/2, x, t), between(field.Height, y, t)-s.caught.hop(now, field.Height/2)
		}
		ui.Paste(field, heart, x, y)
	}
}
