package arcade

import (
	"time"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

const (
	// frameTime is the wait between frames while something moves.
	frameTime = 40 * time.Millisecond
	// breather lets a child look again after a pause, unless the child types sooner.
	breather = 1500 * time.Millisecond
)

// scene is one game's rules with its picture. Its times are the game's own.
type scene interface {
	typing.Target
	Advance(now time.Duration)
	Runs() []*engine.Run
	Tally() engine.Tally

	// react looks at the state after an event, sounds what has changed, and returns
	// how soon the picture changes by itself, or 0 if it waits for a key.
	react(e ui.Event, now time.Duration) time.Duration
	// status returns what the bars say besides the game's name and how to pause.
	status() (detail, corner string, hints []ui.Hint)
	// stageRows returns how many rows the picture wants before the keyboard may be tall.
	stageRows() int
	draw(c canvas.Canvas, now time.Duration)
	// next returns the character whose key is to be shown, or 0.
	next() rune
	over() bool
	outcome() outcome
}

// session is one game, from its first letter to its ending.
type session struct {
	setup
	scene  scene
	typist *typing.Typist
	guide  typing.Guide
	taught map[layout.Code]bool // nil if any key may be asked for
	streak int                  // right keys in a row

	// The game's time is banked, and runs on from the desk's time since.
	banked, since time.Duration
	pause         *board
	saved         bool
}

// start opens a game over the present screen. A set's letters are spelt in Latin ones, whatever the child's layout.
func (s setup) start() {
	if _, isSet := s.chosen(material).letterSet(); isSet && !ui.HasLatin(s.Desk.Layout) {
		s.Desk.Borrow(ui.LatinBeside(s.Desk.Keycaps()), "")
	}
	s.Desk.Push(newSession(s))
}

func newSession(s setup) *session {
	g := &session{setup: s, typist: typing.NewTypist(s.Desk, s.Settings.Slips), since: s.Desk.Clock.Now()}
	g.guide = typing.Guide{Typist: g.typist, Hands: s.Course.Hands()}
	set, isSet := s.chosen(material).letterSet()
	if !s.has(allKeys) && !s.has(weekWords) && !isSet {
		g.taught = typing.KeysOf(s.Course.Layout(), s.Course.Taught(s.lesson()))
	}
	switch {
	case isSet:
		g.scene = newSetScene(s, set, g.typist)
	case s.game == catchGame:
		g.scene = newCatch(s, g.typist)
	case s.game == bubblesGame:
		g.scene = newBubbles(s, g.typist)
	default:
		g.scene = newDash(s, g.typist)
	}
	return g
}

func (g *session) gameTime(deskTime time.Duration) time.Duration {
	return g.banked + max(deskTime-g.since, 0)
}

func (g *session) now() time.Duration { return g.gameTime(g.Desk.Clock.Now()) }

// Wants makes the session the typist's target.
func (g *session) Wants(r rune) bool { return g.scene.Wants(r) }

// Type hands a stroke to the game, in the game's time.
func (g *session) Type(stroke engine.Stroke) engine.Outcome {
	stroke.At = g.gameTime(stroke.At)
	outcome := g.scene.Type(stroke)
	switch outcome {
	case engine.Right:
		g.streak++
	case engine.Wrong:
		g.streak = 0
	case engine.Ignored:
	}
	return outcome
}

func (g *session) Update(e ui.Event) {
	switch {
	case e.Kind == ui.Closed:
		g.typist.Update(e, g)
		g.save()
	case g.pause != nil && e.Back():
		g.resume()
	case g.pause != nil:
		g.pause.update(e)
	case e.Kind == ui.Interrupted || e.Back():
		g.stopTheClock()
	default:
		g.play(e)
	}
}

func (g *session) play(e ui.Event) {
	if e.Kind == ui.Pressed && e.IsStroke() {
		g.since = min(g.since, max(e.At, g.Desk.Clock.Now())) // ends a breather
	}
	g.typist.Update(e, g)
	if e.Kind == ui.Ticked { // a key has its own time, and those behind it may be older than the clock
		g.scene.Advance(g.now())
	}
	if wait := g.scene.react(e, g.now()); wait > 0 {
		g.Desk.Clock.Beat(0, wait)
	}
	if g.scene.over() {
		g.end()
	}
}

func (g *session) stopTheClock() {
	g.typist.Update(ui.Event{Kind: ui.Closed}, g) // settles a key that might have been a slip
	g.banked = g.now()
	text := g.Desk.Text
	g.pause = &board{rows: [][]choice{{
		{picture: ui.Icon("play"), name: text.Get("games.go-on"), about: text.Get("games.about-go-on"), pick: g.resume},
		{picture: ui.Icon("door"), name: text.Get("games.stop"), about: text.Get("games.about-stop"), pick: g.end},
	}}}
}

func (g *session) resume() { g.pause, g.since = nil, g.Desk.Clock.Now()+breather }

func (g *session) played() bool {
	tally := g.scene.Tally()
	return tally.Characters+tally.Errors > 0
}

func (g *session) save() {
	if g.played() && !g.saved {
		g.saved = true
		outcome := g.scene.outcome()
		g.Save(profiles.Run{
			Activity: profiles.GameRun, Subject: g.subject(), Score: outcome.score, Tries: outcome.tries,
			Tally: g.scene.Tally(), Keys: grading.TotalKeys(g.scene.Runs()...),
		})
	}
}

func (g *session) end() {
	if !g.played() {
		g.Desk.Pop()
		return
	}
	best, _ := g.Progress.Best(g.subject())
	g.save()
	g.Desk.Replace(newEnding(g.setup, g.scene.outcome(), best))
}

func (g *session) Draw(c canvas.Canvas) {
	desk, title := g.Desk, g.heading(c)
	if g.pause != nil { // hides the game, so that a pause is no time to read ahead
		c = desk.Page(c, title, desk.Text.Get("games.pause"), desk.Hint(ui.KeyEnter, "common.ok"), desk.Hint(ui.KeyAcross, "common.choose"))
		g.pause.draw(desk, c)
		return
	}
	detail, corner, hints := g.scene.status()
	if detail != "" {
		title += " · " + detail
	}
	c = desk.Page(c, title, corner, append(hints, desk.Hint(ui.KeyEsc, "games.pause"))...)
	guide := g.guideRows(c)
	g.scene.draw(c.Rows(0, c.Height-guide), g.now())
	if g.guide.Known = g.taught; g.taught == nil && guide == typing.FlatKeyboardRows {
		g.guide.Known = map[layout.Code]bool{} // the lit key would drown in so many colours
	}
	if shelf := c.Rows(c.Height-guide, guide); guide > 0 && g.showsKeyboard() {
		g.guide.Draw(shelf, g.scene.next())
	} else if guide > 0 {
		g.guide.DrawHands(shelf, g.scene.next())
	}
	g.typist.DrawCapsLockHint(c.Rows(c.Height-typing.FlatKeyboardRows, typing.FlatKeyboardRows))
}

// showsKeyboard lets a fading keyboard go after some right keys in a row.
func (g *session) showsKeyboard() bool {
	const sureStreak = 5
	return g.Settings.Keyboard == profiles.KeyboardAlways || g.Settings.Keyboard == profiles.KeyboardFading && g.streak < sureStreak
}

// guideRows returns the height of the keyboard picture.
func (g *session) guideRows(c canvas.Canvas) int {
	const leastStage = 7
	if c.Height < leastStage+typing.FlatKeyboardRows {
		return 0
	}
	spare := c.Height - g.scene.stageRows()
	if g.Desk.Theme.LargeText {
		spare = min(spare, typing.KeyboardRows-1)
	}
	return min(typing.GuideRows(c, spare), c.Height-leastStage)
}
