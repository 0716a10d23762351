// Package catch is Letter Catch: find as many letters as you can in a minute.
//
// A [Game] is on letters that have a key. A [SetGame] teaches letters that have none.
package catch

import (
	"math/rand/v2"
	"time"
	"unicode"

	"keyreef/engine"
	"keyreef/engine/games/internal/play"
	"keyreef/engine/words"
)

// State is what a game shows.
type State struct {
	Run     *engine.Run // the letters to catch, in lower case
	Hidden  bool        // the letter is to be heard and not seen
	Slipped int         // where the last try at this group went wrong, or -1
	Hearts  int         // the score
	Left    time.Duration
	Started bool
	Over    bool
}

// Game is one round.
type Game struct {
	clock
	mode Mode
	bag  *play.Bag[rune]
	runs []*engine.Run

	since           time.Duration
	hearts, slipped int
}

// New returns a round on some lower-case letters, of which there must be one at least.
func New(mode Mode, letters []rune, rng *rand.Rand) *Game {
	g := &Game{mode: mode, bag: play.NewBag(letters, rng)}
	g.nextGroup()
	return g
}

func (g *Game) nextGroup() {
	const tries = 20 // letters that spell nothing else must still be playable
	group := make([]rune, rules[g.mode].letters)
	for range tries {
		for i := range group {
			group[i] = g.bag.Draw()
		}
		if len(group) == 1 || len(words.Rude(string(group))) == 0 {
			break
		}
	}
	g.runs = append(g.runs, engine.NewRun(string(group)))
	g.since, g.slipped = g.now, -1
}

func (g *Game) run() *engine.Run { return g.runs[len(g.runs)-1] }

// Wants reports whether a character would be right, in either case.
func (g *Game) Wants(r rune) bool {
	next, _ := g.run().Next()
	return !g.over() && unicode.ToLower(r) == next
}

// Type takes one stroke. The first one starts the clock.
func (g *Game) Type(stroke engine.Stroke) engine.Outcome {
	if !g.take(stroke) {
		return engine.Ignored
	}
	run := g.run()
	stroke.Rune = unicode.ToLower(stroke.Rune)
	outcome := run.Type(stroke)
	switch {
	case run.Finished():
		g.hearts++
		g.nextGroup()
	case outcome == engine.Wrong && rules[g.mode].restarts:
		g.slipped = run.Position()
		if g.slipped > 0 { // at the start already, a second wrong key is the same error
			g.runs = append(g.runs, engine.NewRun(string(run.Text())))
		}
	}
	return outcome
}

// State returns what the game shows now.
func (g *Game) State() State {
	return State{
		Run: g.run(), Slipped: g.slipped, Hearts: g.hearts,
		Hidden: !g.run().Started() && g.now-g.since < rules[g.mode].hidden,
		Left:   Round - g.played(), Started: g.started, Over: g.over(),
	}
}

// Runs returns every run of the game so far.
func (g *Game) Runs() []*engine.Run { return g.runs }

// Tally returns the sum of the runs. It is finished when the game is over.
func (g *Game) Tally() engine.Tally { return play.Tally(g.runs, g.played(), g.over()) }
