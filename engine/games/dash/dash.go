// Package dash is Word Dash: level after level of words, each against its own clock.
package dash

import (
	"cmp"
	"math/rand/v2"
	"time"

	"keyreef/engine"
	"keyreef/engine/games/internal/play"
	"keyreef/engine/words"
)

// Options are how a game is played.
type Options struct {
	Difficulty Difficulty
	// Classic gives every child and every word of a level the same time.
	Classic bool
	// Speed is the child's own, in characters a minute. With 0, level 1 is paced
	// for a beginner, and each later one by the speed of the game so far.
	Speed float64
}

// Phase is what a game is doing.
type Phase uint8

// The phases.
const (
	Break   Phase = iota // before a level
	Waiting              // the first word shows, and its clock waits for a key
	Running
	Over
)

// Cause is why the score changed.
type Cause uint8

// The causes.
const (
	Letter Cause = iota
	Penalty
	TimeBonus
)

// Change is a gain or a loss. A penalty is negative, and is only what was really taken.
type Change struct {
	Points int
	At     time.Duration
}

// State is what a game shows.
type State struct {
	Phase       Phase
	Level       int
	Done, Words int // of this level

	Run     *engine.Run // the word to type, or the one that ended the game
	Follows string      // the earlier word that led to it, if one did

	Left, Allowed time.Duration // of the word, or of the break
	Warning       bool          // half of the word's time is gone

	Score, Streak, Factor, Multiplier int
	ComboProgress                     float64               // towards the next factor, 0 to 1
	Latest                            [TimeBonus + 1]Change // by cause
}

// Game is one dash, from level 1 until a word's time runs out.
type Game struct {
	options  Options
	language words.Traits
	deal     func(level int) []prompt
	speed    float64

	phase       Phase
	level, done int
	prompts     []prompt
	runs        []*engine.Run

	now, since, allowed time.Duration
	spent               time.Duration // on finished words
	bank                time.Duration

	score, streak int
	latest        [TimeBonus + 1]Change
}

// New returns a game. Its source must have one word at least that can be typed.
func New(options Options, source Source, rng *rand.Rand) *Game {
	return newGame(options, source.Language.Traits(), newDealer(source, options.Difficulty, rng).deal)
}

func newGame(options Options, language words.Traits, deal func(level int) []prompt) *Game {
	g := &Game{options: options, language: language, deal: deal, speed: cmp.Or(options.Speed, play.BeginnerSpeed)}
	g.nextLevel()
	return g
}

func (g *Game) nextLevel() {
	if g.options.Speed == 0 && g.spent > 0 {
		g.speed = trust * float64(play.Tally(g.runs, 0, false).Characters) / g.spent.Minutes()
	}
	g.level++
	g.prompts, g.done = g.deal(g.level), 0
	g.runs = append(g.runs, engine.NewRun(g.prompts[0].text))
	if g.options.Difficulty.has(NoBreaks) {
		g.startClock(g.now)
	} else {
		g.phase, g.since, g.allowed = Break, g.now, breakTime
	}
}

func (g *Game) run() *engine.Run { return g.runs[len(g.runs)-1] }

func (g *Game) startClock(at time.Duration) {
	g.phase, g.since = Running, at
	g.allowed = g.atPace(g.options.Difficulty.classicTime(g.level), len(g.run().Text())) + g.bank
	if len(g.runs) == 1 {
		g.phase = Waiting
	}
}

// atPace turns a time of the classic pace into the game's, for a word of that length.
func (g *Game) atPace(classic time.Duration, length int) time.Duration {
	if g.options.Classic {
		return classic
	}
	own := play.Typing(generosity*float64(length+spareLetters), g.speed)
	return scaled(classic, own, Difficulty(0).classicTime(1))
}

// scaled returns t times a ratio, to the nearest nanosecond.
func scaled(t, over, under time.Duration) time.Duration {
	return time.Duration(float64(t)*float64(over)/float64(under) + 0.5)
}

func (g *Game) left() time.Duration {
	if g.phase == Waiting {
		return g.allowed
	}
	return max(g.since+g.allowed-g.now, 0)
}

// Advance lets time pass. A word expires at the very instant that its time is up.
func (g *Game) Advance(now time.Duration) {
	g.now = max(g.now, now)
	if g.phase == Break && g.left() == 0 {
		g.startClock(g.since + g.allowed)
	}
	if g.phase == Running && g.left() == 0 {
		g.phase = Over
	}
}

func (g *Game) takesKeys() bool { return g.phase == Waiting || g.phase == Running }

// Wants reports whether a character would be right.
func (g *Game) Wants(r rune) bool {
	next, _ := g.run().Next()
	return g.takesKeys() && r == next
}

// Type takes one stroke. Keys in a break do nothing.
func (g *Game) Type(stroke engine.Stroke) engine.Outcome {
	if g.Advance(stroke.At); !g.takesKeys() {
		return engine.Ignored
	}
	if g.phase == Waiting {
		g.phase, g.since = Running, g.now
	}
	outcome := g.run().Type(stroke)
	if outcome == engine.Wrong {
		g.earn(Penalty, -valueOf(g.language, stroke.Rune))
		g.streak = 0
		return outcome
	}
	g.earn(Letter, valueOf(g.language, stroke.Rune))
	g.streak++
	if g.run().Finished() {
		g.finishWord()
	}
	return outcome
}

func (g *Game) earn(cause Cause, value int) {
	points := max(value*g.options.Difficulty.multiplier(g.streak, g.level), -g.score)
	g.score += points
	g.latest[cause] = Change{points, g.now}
}

func (g *Game) finishWord() {
	difficulty := g.options.Difficulty
	g.spent += g.now - g.since
	if difficulty.has(TimeBank) {
		g.bank = min(g.left(), g.atPace(bankLimit, usualLength))
	}
	if !difficulty.has(SlowStart | TimeBank) {
		g.earn(TimeBonus, int(scaled(g.left(), difficulty.classicTime(g.level), g.allowed)/bonusUnit))
	}
	if g.done++; g.done == len(g.prompts) {
		g.nextLevel()
		return
	}
	g.runs = append(g.runs, engine.NewRun(g.prompts[g.done].text))
	g.startClock(g.now)
}

// State returns what the game shows now.
func (g *Game) State() State {
	factor, progress := g.options.Difficulty.combo(g.streak)
	return State{
		Phase: g.phase, Level: g.level, Done: g.done, Words: len(g.prompts),
		Run: g.run(), Follows: g.prompts[g.done].follows,
		Left: g.left(), Allowed: g.allowed, Warning: g.phase == Running && 2*g.left() <= g.allowed,
		Score: g.score, Streak: g.streak, Factor: factor, ComboProgress: progress,
		Multiplier: g.options.Difficulty.multiplier(g.streak, g.level), Latest: g.latest,
	}
}

// Runs returns every run of the game so far.
func (g *Game) Runs() []*engine.Run { return g.runs }

// Tally returns the sum of the runs, over the time that a word's clock ran. It is
// finished when the game is over.
func (g *Game) Tally() engine.Tally {
	took := g.spent
	if g.phase != Break {
		took += g.allowed - g.left()
	}
	return play.Tally(g.runs, took, g.phase == Over)
}
