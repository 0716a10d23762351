package arcade

import (
	"strconv"
	"time"

	"keyreef/engine/games/catch"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

// catchScene is Letter Catch on letters that have a key.
type catchScene struct {
	*catch.Game
	catchStage
	typist *typing.Typist
	state  catch.State
}

func newCatch(s setup, typist *typing.Typist) *catchScene {
	return &catchScene{Game: catch.New(catchModes[s.chosen(material)], s.letters(), s.Rand), catchStage: catchStage{setup: s}, typist: typist}
}

func (s *catchScene) react(e ui.Event, now time.Duration) time.Duration {
	before := s.state
	s.state = s.State()
	if s.state.Hearts > before.Hearts {
		s.celebrate(now)
	}
	if s.has(listen) && (s.state.Run != before.Run || e.Enter()) {
		s.Desk.Spell(s.state.Run.Text()[0])
	} else if before.Run == nil {
		s.Desk.Say("catch.prompt")
	}
	return s.nextFrame(now, s.state.Started || s.state.Hidden)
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

func (s *catchScene) outcome() outcome { return s.heartsWon(s.State().Hearts) }

func (s *catchScene) draw(c canvas.Canvas, now time.Duration) {
	const slot, margin = 8, 2 // a letter's room, and the card's round them, in letter pixels
	state := s.State()
	s.drawStage(c, now, state.Left, state.Hearts, func(field canvas.Canvas) (canvas.Canvas, int) {
		width := len(state.Run.Text())*slot + margin
		scale := max(min(field.Height/ui.BigRows, field.Width*2/3/width), 1)
		card := field.Middle(max(width, art.LetterHeight)*scale, ui.BigRows*scale)
		s.drawCard(card, state, scale)
		return card, scale
	})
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
