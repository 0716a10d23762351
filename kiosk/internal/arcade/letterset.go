package arcade

import (
	"image"
	"strconv"
	"strings"
	"time"

	"keyreef/engine"
	"keyreef/engine/games/catch"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/typeface"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// setScene is Letter Catch on letters that the keyboard lacks. The card has the
// letter and, for as long as the child needs it, its spelling.
type setScene struct {
	*catch.SetGame
	catchStage
	voice  string
	typist *typing.Typist
	state  catch.SetState

	spoken int // the last letter that was, as State counts them
	newRow int // the first letter of a row that opened in this round
}

func newSetScene(s setup, name string, typist *typing.Typist) *setScene {
	set, _ := catch.LoadSet(name) // only known ones are offered
	var earlier []engine.SpellingTry
	for _, run := range s.Progress.Runs() {
		if run.Activity == profiles.GameRun && run.Subject == s.subject() {
			earlier = append(earlier, run.Tries...)
		}
	}
	game := catch.NewSetGame(set, earlier, s.Rand)
	return &setScene{SetGame: game, catchStage: catchStage{setup: s}, voice: set.Voice, typist: typist, state: game.State()}
}

// Runs is empty, since not knowing a letter says nothing of the fingers.
func (s *setScene) Runs() []*engine.Run { return nil }

// react speaks a letter along with its spelling, or else once it is caught: sooner would give it away.
func (s *setScene) react(e ui.Event, now time.Duration) time.Duration {
	before := s.state
	s.state = s.State()
	if s.state.Hearts > before.Hearts {
		s.celebrate(now)
		if s.spoken < before.Dealt {
			s.speak(before)
		}
	}
	if s.state.Rows > before.Rows {
		s.newRow = s.state.Dealt
		s.Desk.Play(sound.Star)
	}
	if s.state.Prompt && s.spoken < s.state.Dealt || e.Enter() {
		s.speak(s.state)
	}
	return s.nextFrame(now, s.state.Started || !s.state.Prompt)
}

func (s *setScene) speak(state catch.SetState) {
	if s.spoken = state.Dealt; s.Desk.SoundOn {
		s.Desk.Speaker.Say(s.voice, string(state.Letter))
	}
}

func (s *setScene) status() (detail, corner string, hints []ui.Hint) {
	const newsLetters = 3
	if s.Desk.SoundOn && canSpeak() {
		hints = []ui.Hint{s.Desk.Hint(ui.KeyEnter, "catch.say-again")}
	}
	if !s.state.Started {
		return "", s.Desk.Text.Get("lettersets.prompt"), hints
	}
	if s.newRow > 0 && s.state.Dealt < s.newRow+newsLetters {
		detail = "★ " + s.Desk.Text.Get("lettersets.new-row")
	}
	return detail, "♥ " + strconv.Itoa(s.state.Hearts), hints
}

func (s *setScene) stageRows() int { return 17 }

func (s *setScene) next() rune {
	if next, _ := s.state.Run.Next(); s.state.Prompt {
		return next
	}
	return 0
}

func (s *setScene) over() bool { return s.state.Over }

func (s *setScene) outcome() outcome {
	state := s.State()
	o := s.heartsWon(state.Hearts)
	if o.tries = s.Tries(); state.Known > 0 {
		o.facts = append(o.facts, s.Desk.Text.Get("lettersets.known", "Known", strconv.Itoa(state.Known), "All", strconv.Itoa(state.All)))
	}
	return o
}

func (s *setScene) draw(c canvas.Canvas, now time.Duration) {
	const letterRows, spellingWidth = art.KanaSize / 2, 20
	s.drawStage(c, now, s.state.Left, s.state.Hearts, func(field canvas.Canvas) (canvas.Canvas, int) {
		scale := max(min(field.Height/letterRows, field.Width/(art.KanaSize+spellingWidth)), 1)
		square := (art.KanaSize + 2) * scale
		card := field.Middle(square+spellingWidth*(scale+1)/2, min(letterRows*scale+1, field.Height))
		ui.Panel(card, s.Desk.Theme.Paper)
		drawModel(card.Slice(0, 0, square, card.Height), s.state.Letter, s.Desk.Theme.Waiting, scale)
		s.drawSpelling(card.Slice(square, 0, card.Width-square-1, card.Height))
		return card, scale
	})
}

// drawSpelling has a question mark after what is typed, until the prompt comes.
func (s *setScene) drawSpelling(c canvas.Canvas) {
	run := s.state.Run
	if c = c.Middle(c.Width, min(c.Height, max(c.Width/4, ui.BigRows))); s.state.Prompt {
		s.typist.DrawWord(c, typing.Word{Run: run, Cursor: true, Capitals: true})
		return
	}
	ui.Heading(c, (c.Height-ui.BigRows)/2, strings.ToUpper(string(run.Text()[:run.Position()]))+"?", s.Desk.Theme.Typed)
}

// drawModel fills a square with a letter to learn.
func drawModel(c canvas.Canvas, letter rune, colour canvas.Colour, scale int) {
	switch size := art.KanaSize * scale; {
	case c.Sharp():
		c.Paint(model{letter, c.ScreenSize(), colour})
	case art.HasKana(letter):
		art.DrawKana(c, (c.Width-size)/2, c.Height-size/2, letter, colour, scale)
	default:
		ui.Heading(c, (c.Height-ui.BigRows)/2, string(letter), colour)
	}
	c.LabelPixels(canvas.Picture, "letter:"+string(letter), 0, 0, 1, 1)
}

// model is a painting of one letter in the middle of its room.
type model struct {
	letter rune
	room   image.Point
	colour canvas.Colour
}

func (m model) Paint(dst *image.RGBA) {
	line, size := typeface.Model(m.letter), min(m.room.X, m.room.Y)
	ink := line.Ink(size)
	line.Draw(dst, m.room.Sub(ink.Size()).Div(2).Sub(ink.Min), size, m.colour.RGB())
}
