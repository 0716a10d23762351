package arcade

import (
	"fmt"
	"strconv"
	"time"

	"keyreef/engine/games/dash"
	"keyreef/grading"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

const (
	scoreRows, trackRows = 5, 4
	// changeShows is how long a gain or a loss stays on the screen.
	changeShows = 1500 * time.Millisecond
)

// dashScene is the score, the word over its clock, and a track on which the
// child's animal hops to the level's flag.
type dashScene struct {
	*dash.Game
	setup
	typist *typing.Typist
	state  dash.State
	leap   flourish
	// handOver ends the game between two words once the next child is due. The other
	// games end soon enough, but a careful child can dash for a whole school hour.
	handOver bool
}

func newDash(s setup, typist *typing.Typist) *dashScene {
	options := dash.Options{Classic: s.has(classic), Speed: s.PresentPace(string(s.letters()))}
	for _, o := range s.options {
		options.Difficulty |= difficulties[o]
	}
	game := dash.New(options, s.source(), s.Rand)
	scene := &dashScene{Game: game, setup: s, typist: typist, state: game.State()}
	s.Desk.Say(scene.kindWord())
	return scene
}

func (s *dashScene) react(_ ui.Event, now time.Duration) time.Duration {
	before := s.state
	s.state = s.State()
	s.handOver = s.state.Run != before.Run && s.TurnIsOver()
	switch {
	case s.state.Level > before.Level:
		s.Desk.Play(sound.LevelUp)
		if s.state.Phase == dash.Break {
			s.Desk.Say(s.kindWord())
		}
	case s.state.Done > before.Done:
		s.leap = newFlourish(s.Desk.Theme, now)
		s.Desk.Play(sound.Pop)
	case s.state.Warning && !before.Warning:
		s.Desk.Play(sound.Warning)
	}
	if s.state.Factor > before.Factor {
		s.Desk.Play(sound.Star)
	}
	if s.state.Phase == dash.Waiting {
		return 0
	}
	return frameTime
}

func (s *dashScene) kindWord() string {
	if s.state.Level == 1 {
		return "dash.ready"
	}
	return cheer(s.state.Level)
}

func (s *dashScene) level() string {
	return s.Desk.Text.Get("dash.level", "Level", strconv.Itoa(s.state.Level))
}

func (s *dashScene) status() (detail, corner string, hints []ui.Hint) {
	return fmt.Sprintf("%s · %d/%d", s.level(), s.state.Done+1, s.state.Words),
		fmt.Sprintf("★ %d  ×%d", s.state.Score, s.state.Multiplier), nil
}

func (s *dashScene) stageRows() int { return scoreRows + typing.PaperRows(1, 1) + 1 + trackRows }

func (s *dashScene) next() rune {
	if next, _ := s.state.Run.Next(); s.state.Phase != dash.Break {
		return next
	}
	return 0
}

func (s *dashScene) over() bool { return s.state.Phase == dash.Over || s.handOver }

func (s *dashScene) outcome() outcome {
	text, state, result := s.Desk.Text, s.State(), grading.Grade(s.Tally())
	reached := s.level()
	if state.Phase == dash.Over {
		reached += " · " + text.Get("dash.last-word", "Word", string(state.Run.Text()))
	}
	typed := text.Get("dash.accuracy", "Percent", strconv.Itoa(int(100*result.Accuracy)))
	if !s.Desk.Theme.HideSpeed {
		typed += " · " + text.Get("dash.speed", "Speed", strconv.Itoa(int(result.Speed+0.5)))
	}
	return outcome{score: state.Score, icon: art.Picture("games/star"), facts: []string{reached, typed}}
}

func (s *dashScene) draw(c canvas.Canvas, now time.Duration) {
	whole := c.Height >= s.stageRows()
	if whole {
		rows := trackRows
		if c.Height >= s.stageRows()+ui.BigRows+2*trackRows {
			rows = 2*trackRows + 1
		}
		s.drawScore(c.Rows(0, scoreRows).Inset(2, 0), now)
		s.drawTrack(c.Rows(c.Height-rows, rows), now)
		c = c.Rows(scoreRows, c.Height-scoreRows-rows).Inset(1, 0)
	}
	word, scale := s.state.Run.Text(), 1
	if c.Height > typing.PaperRows(1, 2) {
		scale = 2
	}
	c = c.Middle(c.Width, typing.PaperRows(1, scale)+1)
	paper, clock := c.Rows(0, c.Height-1), c.Rows(c.Height-1, 1).Inset(1, 0)
	if s.state.Phase == dash.Break {
		s.drawBreak(paper, clock)
		return
	}
	drawClock(clock, s.Desk.Theme, s.state.Left, s.state.Allowed, s.state.Warning)
	ui.Panel(paper, s.Desk.Theme.Paper)
	room := paper.Rows(0, paper.Height-1).Inset(2, 0)
	s.typist.DrawWord(room, typing.Word{Run: s.state.Run, Cursor: true, Hinted: true})
	if hourglass := ui.Icon("clock"); s.state.Warning && (room.Width-typing.LettersWidth(word)*scale)/2 > hourglass.Width+3 {
		ui.Place(paper.Slice(2, 0, hourglass.Width, paper.Height), hourglass)
	}
	if foot := paper.Rows(paper.Height-1, 1).Inset(2, 0); whole {
		s.drawFootnote(foot)
	} else {
		s.drawChanges(foot, now)
	}
}

func (s *dashScene) drawBreak(paper, bar canvas.Canvas) {
	theme := s.Desk.Theme
	ui.Panel(paper, theme.Panel)
	paper = paper.Middle(paper.Width, ui.BigRows+1)
	ui.Heading(paper, 0, s.level(), theme.Soft)
	ui.Name(paper.Rows(paper.Height-1, 1), s.Desk.Text.Get(s.kindWord()), theme.Text)
	ui.Meter(bar, 1-float64(s.state.Left)/float64(s.state.Allowed), canvas.Violet, theme.Panel)
}

// drawFootnote shows what led to the word.
func (s *dashScene) drawFootnote(row canvas.Canvas) {
	if s.state.Follows != "" {
		link := "dash.link.meaning"
		if picked := s.chosen(relation); picked != "" {
			link = "dash.link." + string(picked)
		}
		ui.Name(row, ui.Shorten(s.Desk.Text.Get(link, "Word", s.state.Follows), row.Width), s.Desk.Theme.Waiting)
	}
}

func (s *dashScene) drawScore(c canvas.Canvas, now time.Duration) {
	const comboWidth = 16
	theme := s.Desk.Theme
	score, multiplier := count{art.Picture("games/star"), s.state.Score}, "×"+strconv.Itoa(s.state.Multiplier)
	left := c.Width - ui.BigWidth(c, multiplier, 1)
	ui.BigText(c, left, 1-digitTop, multiplier, theme.Soft, 1)
	if score.width(c, 1) < left {
		score.draw(c, 0, 1, theme.Text, 1)
	}
	if combo := c.Slice(left-comboWidth-2, 1, comboWidth, 2); score.width(c, 1) < left-comboWidth-2 {
		combo.Text(0, 0, s.Desk.Text.Get("dash.combo", "Streak", strconv.Itoa(s.state.Streak)), theme.Text)
		combo.Right(0, "×"+strconv.Itoa(s.state.Factor), theme.Text)
		ui.Meter(combo.Rows(1, 1), s.state.ComboProgress, canvas.Violet, theme.Panel)
	}
	s.drawChanges(c.Rows(c.Height-1, 1), now)
}

// drawChanges shows the latest gains and loss, each in a place of its own.
func (s *dashScene) drawChanges(row canvas.Canvas, now time.Duration) {
	const pitch = 8
	faces := [...]canvas.Colour{dash.Letter: canvas.Green, dash.Penalty: canvas.Pink, dash.TimeBonus: canvas.Yellow}
	for cause, change := range s.state.Latest {
		if change.Points == 0 || now-change.At >= changeShows {
			continue
		}
		label := fmt.Sprintf("%+d", change.Points)
		if dash.Cause(cause) == dash.TimeBonus {
			label += " " + s.Desk.Text.Get("dash.time-bonus")
		}
		ui.Keycap(row, cause*pitch, 0, label, faces[cause])
	}
}

// drawTrack puts a star for each word between the start and the flag.
func (s *dashScene) drawTrack(c canvas.Canvas, now time.Duration) {
	scale := c.Height / trackRows
	animal, flag, floor := s.Racer().Scaled(scale), art.Picture("games/flag").Scaled(scale), 2*c.Height
	star := ui.Icon("star-small").Scaled(scale)
	end := c.Width - flag.Width - animal.Width - 3
	place := func(done int) int { return 2 + done*(end-2)/s.state.Words }
	c.Block(0, floor-scale, c.Width, scale, canvas.Sand)
	for word := s.state.Done + 1; word <= s.state.Words && s.state.Words*star.Width < end; word++ {
		star.Draw(c, place(word)+(animal.Width-star.Width)/2, floor-2*scale-star.Height)
	}
	flag.Draw(c, c.Width-flag.Width-2, floor-flag.Height)
	x := place(s.state.Done)
	if t, moving := s.leap.progress(now); moving && s.state.Done > 0 {
		x = between(place(s.state.Done-1), x, t)
	}
	ui.Paste(c, animal, x, floor-animal.Height-s.leap.hop(now, floor-animal.Height))
}
