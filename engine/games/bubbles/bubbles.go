// Package bubbles is Bubbles: pop letters or words before they reach the surface.
//
// All bubbles ride one current, a fixed gap apart, so none overtakes another.
// Each time the water has risen by one gap, a bubble leaves the floor and the one
// that is a whole sea ahead of it, if it is still there, reaches the surface.
package bubbles

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"
	"unicode/utf8"

	"keyreef/engine"
	"keyreef/engine/games/internal/play"
)

// Bubble is one letter or word on its way up.
type Bubble struct {
	Number int // counts the game's bubbles from 0
	Run    *engine.Run
	Height float64 // 0 on the floor, 1 at the surface
}

// State is what a game shows.
type State struct {
	Bubbles []Bubble // the highest first
	Next    int      // the place in Bubbles of the one to type, or -1
	Gap     float64  // in height, from one number to the next
	Popped  int      // the score
	Escaped int
	Started bool
	Over    bool
}

// Game is one dive.
type Game struct {
	bag    *play.Bag[string]
	atOnce int
	length float64 // of an average bubble
	speed  float64 // characters a minute

	runs   []*engine.Run // by number
	rising []int         // numbers, the highest first

	now, start time.Duration
	started    bool
	// At the time since, the newest bubble had risen by this share of a gap.
	since time.Duration
	share float64

	popped, escaped int
}

// New returns a game on some letters or words, of which there must be one at
// least. The child's speed is in characters a minute, or 0 if it is not known.
func New(texts []string, speed float64, rng *rand.Rand) *Game {
	g := &Game{bag: play.NewBag(texts, rng), atOnce: lettersAtOnce, speed: startingShare * cmp.Or(speed, play.BeginnerSpeed)}
	characters := 0
	for _, text := range texts {
		characters += utf8.RuneCountInString(text)
	}
	if g.length = float64(characters) / float64(len(texts)); g.length > 1 {
		g.atOnce = wordsAtOnce
	}
	g.release()
	g.release()
	return g
}

func (g *Game) release() {
	g.rising = append(g.rising, len(g.runs))
	g.runs = append(g.runs, engine.NewRun(g.bag.Draw()))
}

func (g *Game) newest() int { return len(g.runs) - 1 }

func (g *Game) over() bool { return g.escaped == Lives }

// gapTime returns how long the water now takes to rise by one gap.
func (g *Game) gapTime() time.Duration {
	usual := max(play.Typing(g.length, g.speed), time.Millisecond)
	if len(g.rising) == 0 || g.rising[0] == g.newest() {
		return min(usual, hurry)
	}
	return usual
}

// risen returns the newest bubble's height in gaps.
func (g *Game) risen() float64 {
	if !g.started {
		return 0
	}
	return g.share + float64(g.now-g.since)/float64(g.gapTime())
}

// Advance lets time pass. Nothing moves before the first key.
func (g *Game) Advance(now time.Duration) {
	for g.started && !g.over() {
		due := g.since + time.Duration((1-g.share)*float64(g.gapTime()))
		if due > now {
			break
		}
		g.now, g.since, g.share = due, due, 0
		g.release()
		if g.newest()-g.rising[0] == g.atOnce {
			g.rising = g.rising[1:]
			g.escaped++
		}
	}
	if !g.over() {
		g.now = max(g.now, now)
	}
}

// aim returns the place in rising of the bubble that a character goes to: the one
// begun, else the highest that starts with it, else the highest of all.
func (g *Game) aim(r rune) int {
	if begun := slices.IndexFunc(g.rising, func(n int) bool { return g.runs[n].Position() > 0 }); begun >= 0 {
		return begun
	}
	starts := slices.IndexFunc(g.rising, func(n int) bool { return g.runs[n].Text()[0] == r })
	return min(max(starts, 0), len(g.rising)-1)
}

// Wants reports whether a character would be right.
func (g *Game) Wants(r rune) bool {
	if g.over() || len(g.rising) == 0 {
		return false
	}
	next, _ := g.runs[g.rising[g.aim(r)]].Next()
	return next == r
}

// Type takes one stroke. A key that starts no bubble is a miss on the highest.
func (g *Game) Type(stroke engine.Stroke) engine.Outcome {
	if g.Advance(stroke.At); g.over() || len(g.rising) == 0 {
		return engine.Ignored
	}
	if !g.started {
		g.started, g.start, g.since = true, g.now, g.now
	}
	place := g.aim(stroke.Rune)
	run := g.runs[g.rising[place]]
	outcome := run.Type(stroke)
	if run.Finished() {
		g.share, g.since = g.risen(), g.now // the pace changes from here on
		g.rising = slices.Delete(g.rising, place, place+1)
		g.popped++
		g.speed += quickening * float64(len(run.Text()))
	}
	return outcome
}

// State returns what the game shows now.
func (g *Game) State() State {
	s := State{Next: g.aim(0), Gap: 1 / float64(g.atOnce), Popped: g.popped, Escaped: g.escaped, Started: g.started, Over: g.over()}
	for _, number := range g.rising {
		gaps := float64(g.newest()-number) + g.risen()
		s.Bubbles = append(s.Bubbles, Bubble{number, g.runs[number], gaps * s.Gap})
	}
	return s
}

// Runs returns every run of the game so far.
func (g *Game) Runs() []*engine.Run { return g.runs }

// Tally returns the sum of the runs. It is finished when the game is over.
func (g *Game) Tally() engine.Tally {
	if !g.started {
		return engine.Tally{}
	}
	return play.Tally(g.runs, g.now-g.start, g.over())
}
