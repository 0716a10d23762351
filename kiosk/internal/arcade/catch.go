package arcade

import (
	"strconv"
	"time"

	"keyreef/engine/games/catch"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

// homeStretch is when the clock changes its colour.
const homeStretch = 10 * time.Second

// catchScene is a letter on a card, between the child's animal and a pile of hearts.
type catchScene struct {
	*catch.Game
	setup
	typist *typing.Typist
	state  catch.State
	caught flourish
}

func newCatch(s setup, typist *typing.Typist) *catchScene {
	return &catchScene{Game: catch.New(catchModes[s.chosen(material)], s.letters(), s.Rand), setup: s, typist: typist}
}

func (s *catchScene) react(e ui.Event, now time.Duration) time.Duration {
	before := s.state
	s.state = s.State()
	if s.state.Hearts > before.Hearts {
		s.caught = newFlourish(s.Desk.Theme, now)
		s.Desk.Play(sound.Heart)
	}
	if s.has(listen) && (s.state.Run != before.Run || e.Enter()) {
		s.Desk.Spell(s.state.Run.Text()[0])
	} else if before.Run == nil {
		s.Desk.Say("catch.prompt")
	}
	if _, moving := s.caught.progress(now); moving {
		return frameTime
	}
	if s.state.Started || s.state.Hidden {
		return time.Second / 4
	}
	return 0
}

func (s *catchScene) status() (detail, corner string, hints []ui.Hint) {
	if s.has(listen) {
		hints = []ui.Hint{s.Desk.Hint(ui.KeyEnter, "catch.say-again")}
	}
	if !s.state.Started {
		return "", s.Desk.Text.Get("catch.prompt"), hints
	}
	return "", "♥ " + strconv.Itoa(s.state.Hearts), hints
}

func (s *catchScene) stageRows() int { return 15 }

func (s *catchScene) next() rune {
	if next, _ := s.State().Run.Next(); !s.state.Hidden {
		return next
	}
	return 0
}

func (s *catchScene) over() bool { return s.state.Over }

func (s *catchScene) outcome() outcome {
	hearts := s.State().Hearts
	return outcome{hearts, ui.Icon("heart"), []string{s.Desk.Text.Count("catch.hearts", hearts)}}
}

func (s *catchScene) draw(c canvas.Canvas, now time.Duration) {
	const slot, margin = 8, 2 // a letter's room, and the card's round them, in letter pixels
	theme, state := s.Desk.Theme, s.State()
	drawClock(c.Rows(0, 1).Inset(1, 0), theme, state.Left, catch.Round, state.Left <= homeStretch)
	c = c.Rows(1, c.Height-1)
	ground := 0
	if c.Height >= 2*ui.BigRows {
		s.Desk.Scenery(c, 0)
		ground = 2
	}

	field, width := c.Rows(0, c.Height-ground), len(state.Run.Text())*slot+margin
	scale := max(min(field.Height/ui.BigRows, field.Width*2/3/width), 1)
	card := field.Middle(max(width, art.LetterHeight)*scale, ui.BigRows*scale)
	side := (field.Width - card.Width) / 2
	if animal, fits := mascot(s.Player, side-2, 2*field.Height-2); fits {
		lift := s.caught.hop(now, min(2*scale, 2*field.Height-animal.Height))
		animal.Draw(c, (side-animal.Width)/2, 2*field.Height+ground/2-animal.Height-lift)
	}
	s.drawCard(card, state, scale)
	s.drawHearts(field, side, state.Hearts, now)
}

func (s *catchScene) drawCard(card canvas.Canvas, state catch.State, scale int) {
	theme, text := s.Desk.Theme, state.Run.Text()
	ui.Panel(card, theme.Paper)
	if state.Hidden {
		ui.Place(card, ui.Icon("ear").Scaled(scale))
		return
	}
	word := typing.Word{Run: state.Run, Cursor: len(text) > 1, Capitals: true, Slipped: state.Slipped + 1}
	if _, wrong := s.typist.Wrong(); wrong && len(text) == 1 {
		word.Slipped = 1
	}
	s.typist.DrawWord(card.Inset(1, 0), word)
}

// drawHearts fills a box on the right with the hearts, under their number. The newest flies there.
func (s *catchScene) drawHearts(field canvas.Canvas, side, hearts int, now time.Duration) {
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
