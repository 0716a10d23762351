package catch

import (
	"math/rand/v2"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/engine/words"
	"keyreef/grading"
)

func round(mode Mode, letters string) *Game {
	return New(mode, []rune(letters), rand.New(rand.NewPCG(1, 2)))
}

func wanted(g *Game) rune {
	next, _ := g.State().Run.Next()
	return next
}

func hit(g *Game, at time.Duration) engine.Outcome {
	return g.Type(engine.Stroke{At: at, Rune: wanted(g)})
}

func miss(g *Game, at time.Duration) { g.Type(engine.Stroke{At: at, Rune: '#'}) }

func TestTheMinuteRunsFromTheFirstKeyAndStopsAtZero(t *testing.T) {
	g := round(Easy, "abc")
	g.Advance(time.Hour)
	assert.Equal(t, Round, g.State().Left)

	miss(g, time.Hour)
	assert.Equal(t, engine.Right, hit(g, time.Hour+Round-1))
	assert.Equal(t, engine.Ignored, hit(g, time.Hour+Round))
	g.Advance(2 * time.Hour)
	assert.False(t, g.Wants(wanted(g)))
	assert.Zero(t, g.State().Left)
	assert.Equal(t, 1, g.State().Hearts)
	assert.Equal(t, engine.Tally{Finished: true, Characters: 1, Errors: 1, Duration: Round}, g.Tally())
}

func TestEasyIgnoresCaseAndAMissOnlyCountsInTheStatistics(t *testing.T) {
	g := round(Easy, "äöü")
	first := wanted(g)
	miss(g, 0)
	assert.Equal(t, first, wanted(g))
	assert.True(t, g.Wants(unicode.ToUpper(first)))
	g.Type(engine.Stroke{Rune: unicode.ToUpper(first)})
	assert.Equal(t, 1, g.State().Hearts)
	assert.NotEqual(t, first, wanted(g))
	assert.Equal(t, grading.KeyTotals{first: {Seen: 1, Missed: 1, MixUps: map[rune]int{'#': 1}}}, grading.TotalKeys(g.Runs()...))
}

func TestHardRestartsTheGroupAndShowsWhere(t *testing.T) {
	g := round(Hard, "mnop")
	group := g.State().Run.Text()
	require.Len(t, group, 3)
	hit(g, 0)
	hit(g, 1)
	miss(g, 2)
	g.Advance(50 * time.Second)
	assert.Equal(t, group, g.State().Run.Text(), "a group never moves on by itself")
	assert.Equal(t, []int{0, 2, 0}, []int{g.State().Run.Position(), g.State().Slipped, g.State().Hearts})

	for range 3 {
		hit(g, 51*time.Second)
	}
	assert.Equal(t, []int{-1, 1, 1}, []int{g.State().Slipped, g.State().Hearts, g.Tally().Errors})
}

func TestNoGroupSpellsARudeWord(t *testing.T) {
	require.NotEmpty(t, words.Rude("fag"))
	g := round(Hard, "fag")
	for range 600 {
		require.Empty(t, words.Rude(string(g.State().Run.Text())))
		hit(g, 0)
	}
}

func TestListenShowsTheLetterAfterAMissOrAWait(t *testing.T) {
	g := round(Listen, "abc")
	assert.True(t, g.State().Hidden)
	miss(g, time.Second)
	assert.False(t, g.State().Hidden)

	hit(g, 2*time.Second)
	g.Advance(7*time.Second - 1)
	assert.True(t, g.State().Hidden)
	g.Advance(7 * time.Second)
	assert.False(t, g.State().Hidden)
	assert.False(t, round(Easy, "abc").State().Hidden)
}
