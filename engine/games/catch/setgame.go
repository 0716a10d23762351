package catch

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"
	"unicode"

	"keyreef/engine"
)

// SetState is what a round on a set shows.
type SetState struct {
	Letter rune
	Dealt  int         // how many letters have come up, this one included
	Run    *engine.Run // the spelling that fits what is typed so far
	Prompt bool        // the spelling shows
	Rows   int         // that are open

	Known, All int // letters
	Hearts     int
	Left       time.Duration
	Started    bool
	Over       bool
}

// SetGame is one round on a Set: each letter is caught by typing one of its spellings.
type SetGame struct {
	clock
	set      Set
	learning learning
	rng      *rand.Rand

	letter Letter
	since  time.Duration
	typed  string
	missed bool
	spare  string // keys that may still follow the last letter, and count for nothing

	hearts int
	tally  engine.Tally
	tries  []engine.SpellingTry
}

// NewSetGame returns a round that goes on from the Tries of a child's earlier rounds, the oldest first.
func NewSetGame(set Set, earlier []engine.SpellingTry, rng *rand.Rand) *SetGame {
	g := &SetGame{set: set, learning: learning{}, rng: rng}
	for _, try := range earlier {
		g.learning.add(try)
	}
	g.deal()
	return g
}

// deal takes two letters in three from those that are new or that need their prompt.
func (g *SetGame) deal() {
	letters := slices.Concat(g.learning.openRows(g.set)...)
	narrow := func(drop func(Letter) bool) {
		if rest := slices.DeleteFunc(slices.Clone(letters), drop); len(rest) > 0 {
			letters = rest
		}
	}
	narrow(func(l Letter) bool { return l.Rune == g.letter.Rune })
	if g.spare != "" { // that key must not mean two things
		narrow(func(l Letter) bool { _, clashes := l.spelling(g.spare[:1]); return clashes })
	}
	if g.rng.IntN(3) > 0 {
		narrow(func(l Letter) bool { return !g.learning.isNew(l) && g.learning.promptDelay(l) > 0 })
	}
	g.letter, g.since, g.typed, g.missed = letters[g.rng.IntN(len(letters))], g.now, "", false
}

// Wants reports whether a character would not be wrong, in either case.
func (g *SetGame) Wants(r rune) bool {
	key := string(unicode.ToLower(r))
	_, fits := g.letter.spelling(g.typed + key)
	return !g.over() && (fits || strings.HasPrefix(g.spare, key))
}

// Type takes one stroke. The first one starts the clock.
func (g *SetGame) Type(stroke engine.Stroke) engine.Outcome {
	if !g.take(stroke) {
		return engine.Ignored
	}
	key := string(unicode.ToLower(stroke.Rune))
	rest, isSpare := strings.CutPrefix(g.spare, key)
	if g.spare = ""; isSpare {
		g.spare = rest
		return engine.Ignored
	}
	if _, fits := g.letter.spelling(g.typed + key); !fits {
		if !g.missed {
			g.missed, g.tally.Errors = true, g.tally.Errors+1
			g.note(g.typed + key)
		}
		return engine.Wrong
	}
	g.typed, g.tally.Characters = g.typed+key, g.tally.Characters+1
	if slices.Contains(g.letter.Spellings, g.typed) {
		g.catch()
	}
	return engine.Right
}

func (g *SetGame) catch() {
	if !g.missed {
		g.note(string(g.letter.Rune))
	}
	g.hearts++
	g.spare = g.letter.rest(g.typed)
	g.deal()
}

func (g *SetGame) note(typed string) {
	try := engine.SpellingTry{Word: string(g.letter.Rune), Typed: typed}
	g.tries = append(g.tries, try)
	g.learning.add(try)
}

// State returns what the game shows now.
func (g *SetGame) State() SetState {
	spelling, _ := g.letter.spelling(g.typed)
	run, letters := engine.NewRun(spelling), slices.Concat(g.set.Rows...)
	for _, r := range g.typed {
		run.Type(engine.Stroke{Rune: r})
	}
	return SetState{
		Letter: g.letter.Rune, Dealt: g.hearts + 1, Run: run, Prompt: g.missed || g.now-g.since >= g.learning.promptDelay(g.letter),
		Rows: len(g.learning.openRows(g.set)), All: len(letters), Known: len(slices.DeleteFunc(letters, g.learning.isNew)),
		Hearts: g.hearts, Left: Round - g.played(), Started: g.started, Over: g.over(),
	}
}

// Tries returns the first try at each letter dealt: the letter itself if it was right,
// and otherwise the keys up to the wrong one.
func (g *SetGame) Tries() []engine.SpellingTry { return g.tries }

// Tally counts the right keys and the missed letters. It is finished when the game is over.
func (g *SetGame) Tally() engine.Tally {
	tally := g.tally
	tally.Finished, tally.Duration = g.over(), g.played()
	return tally
}
