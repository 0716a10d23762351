package dash

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/engine/words"
)

const second = time.Second

// only returns a game in which every word is the same, at the moment of its first word.
var english, _ = words.TraitsOf("en")

func only(word string, options Options) *Game {
	g := newGame(options, english, func(level int) []prompt { return slices.Repeat([]prompt{{text: word}}, extraWords+level) })
	skipBreak(g)
	return g
}

func classic(word string, d Difficulty) *Game {
	return only(word, Options{Difficulty: d, Classic: true})
}

func skipBreak(g *Game) {
	if s := g.State(); s.Phase == Break {
		g.Advance(g.now + s.Left)
	}
}

// typeEvery types a text with a pause before each key.
func typeEvery(g *Game, gap time.Duration, text string) {
	for _, r := range text {
		skipBreak(g)
		g.Type(engine.Stroke{At: g.now + gap, Rune: r})
	}
}

func TestWorkedScores(t *testing.T) {
	// Six times "tea", a key every 0.1 s: level 1, and one word of level 2. Each letter
	// is worth 1. Ten letters come at the first factor, five at the second, and three
	// more in level 2. The first word leaves 1.8 s, the next four 1.7 s, the last 1.635 s.
	for name, c := range map[string]struct {
		difficulty     Difficulty
		letters, bonus int
	}{
		"plain":                 {0, 10*1 + 5*2 + 3*3, 18*1 + 2*17*1 + 2*17*2 + 16*3},
		"slow start":            {SlowStart, 10*1 + 5*1 + 3*2, 0},
		"time bank":             {TimeBank, 10*1 + 5*2 + 3*3, 0},
		"no breaks":             {NoBreaks, 10*1 + 5*2 + 3*4, 18*1 + 2*17*1 + 2*17*2 + 16*4},
		"tricky":                {Tricky, 10*1 + 5*3 + 3*4, 18*1 + 2*17*1 + 2*17*3 + 16*4},
		"slow start and tricky": {SlowStart | Tricky, 10*1 + 5*2 + 3*3, 0},
		"slow, no breaks":       {SlowStart | NoBreaks, 10*1 + 5*1 + 3*3, 0},
		"tricky, no breaks":     {Tricky | NoBreaks, 10*1 + 5*3 + 3*5, 18*1 + 2*17*1 + 2*17*3 + 16*5},
		"tricky with the bank":  {Tricky | TimeBank, 10*1 + 5*3 + 3*4, 0},
		"all four":              {SlowStart | TimeBank | NoBreaks | Tricky, 10*1 + 5*2 + 3*4, 0},
	} {
		g := classic("tea", c.difficulty)
		typeEvery(g, second/10, strings.Repeat("tea", 6))
		assert.Equal(t, c.letters+c.bonus, g.State().Score, name)
		assert.Equal(t, [3]int{2, 1, 6}, [3]int{g.State().Level, g.State().Done, g.State().Words}, name)
	}
}

func TestLetterValues(t *testing.T) {
	for letters, value := range map[string]int{
		"eta oinshr": 1, "dlcumwfgypbvkE": 2, "jqxzñß-'7D": 3, "éèàçQÑ": 4, "êëäôöïîûüÿÉ": 5, "áíóúâùÄ": 6, "Á": 7,
	} {
		for _, r := range letters {
			assert.Equal(t, value, valueOf(english, r), string(r))
		}
	}
}

func TestComboSteps(t *testing.T) {
	streaks := []int{0, 9, 10, 29, 30, 59, 60, 99, 100, 150}
	for difficulty, want := range map[Difficulty][]int{
		0:                  {1, 1, 2, 2, 4, 4, 8, 8, 16, 16},
		SlowStart:          {1, 1, 1, 1, 2, 2, 4, 4, 8, 8},
		Tricky:             {1, 1, 3, 3, 6, 6, 12, 12, 24, 24},
		SlowStart | Tricky: {1, 1, 2, 2, 4, 4, 8, 8, 16, 16},
	} {
		g := classic("e", difficulty)
		for i, streak := range streaks { // one-letter words: the streak crosses words and levels
			typeEvery(g, 0, strings.Repeat("e", streak-g.State().Streak))
			assert.Equal(t, want[i], g.State().Factor, "difficulty %d, streak %d", difficulty, streak)
		}
	}
	_, progress := SlowStart.combo(15)
	assert.Equal(t, 0.5, progress, "the way to the next factor that is really higher")
}

func TestThePenaltyComesBeforeTheReset(t *testing.T) {
	g := classic(strings.Repeat("e", 20), 0)
	typeEvery(g, 0, strings.Repeat("e", 12))
	require.Equal(t, 14, g.State().Score)

	typeEvery(g, 0, "q")
	s := g.State()
	assert.Equal(t, []int{14 - 3*2, -6, 0, 12}, []int{s.Score, s.Latest[Penalty].Points, s.Streak, s.Run.Position()})
	typeEvery(g, 0, "E")
	assert.Equal(t, 8-2*1, g.State().Score, "case matters")
	typeEvery(g, 0, "dÁ")
	assert.Equal(t, []int{0, -4}, []int{g.State().Score, g.State().Latest[Penalty].Points}, "the score stops at 0")
}

func TestAWordExpiresAtTheExactInstant(t *testing.T) {
	for late, want := range map[time.Duration]engine.Outcome{-1: engine.Right, 0: engine.Ignored} {
		g := classic("tea", 0)
		g.Advance(time.Hour)
		require.Equal(t, Waiting, g.State().Phase, "the first word waits for a key")
		typeEvery(g, 0, "t")

		g.Advance(time.Hour + second - 1)
		assert.False(t, g.State().Warning)
		g.Advance(time.Hour + second)
		assert.True(t, g.State().Warning)
		assert.Equal(t, want, g.Type(engine.Stroke{At: time.Hour + 2*second + late, Rune: 'e'}))

		g.Advance(2 * time.Hour)
		assert.Equal(t, Over, g.State().Phase)
		assert.Zero(t, g.State().Left)
		assert.Equal(t, 2*second, g.Tally().Duration)
	}
}

func TestABreakTakesThreeSecondsAndNoKeys(t *testing.T) {
	g := classic("a", 0)
	typeEvery(g, 0, "aaaaa")
	before := g.State()
	require.Equal(t, Break, before.Phase)
	assert.Equal(t, engine.Ignored, g.Type(engine.Stroke{At: g.now + second, Rune: 'x'}))
	assert.Equal(t, before.Score, g.State().Score)
	assert.Equal(t, 2*second, g.State().Left)

	g.Advance(g.now + 3*second)
	assert.Equal(t, time.Minute/31-second, g.State().Left, "the word's clock starts as the break ends")

	g = classic("a", NoBreaks)
	typeEvery(g, 0, "aaaaa")
	assert.Equal(t, Running, g.State().Phase)
}

func TestWordTimes(t *testing.T) {
	for want, g := range map[time.Duration]*Game{
		2 * second:                classic("crab", 0),
		6 * second:                classic("crab", SlowStart),
		12500 * time.Millisecond:  only("crab", Options{Speed: 60}),
		17500 * time.Millisecond:  only("starfish", Options{Speed: 60}),
		37500 * time.Millisecond:  only("crab", Options{}),
		112500 * time.Millisecond: only("crab", Options{Speed: 20, Difficulty: SlowStart}),
	} {
		assert.Equal(t, want, g.State().Allowed)
	}
}

func TestTheOwnPaceShrinksByTheClassicRatioAndScalesTheBonus(t *testing.T) {
	g := only("crab", Options{Speed: 60})
	typeEvery(g, 0, "cra")
	typeEvery(g, 6250*time.Millisecond, "b")
	assert.Equal(t, 10, g.State().Latest[TimeBonus].Points, "half the time left is half of 2 s")
	typeEvery(g, 0, strings.Repeat("crab", 5))
	assert.InDelta(t, 12.5*30/31, g.State().Allowed.Seconds(), 1e-6)
}

func TestAnUnknownSpeedIsMeasuredInTheGame(t *testing.T) {
	g := only("crab", Options{})
	g.Type(engine.Stroke{At: g.now, Rune: 'x'})
	typeEvery(g, second, strings.Repeat("crab", 6))
	assert.InDelta(t, 12.5/0.9*30/31, g.State().Allowed.Seconds(), 1e-6)
}

func TestTheBankCarriesTimeUpToItsCap(t *testing.T) {
	g := classic("tea", TimeBank)
	typeEvery(g, second/4, "tea")
	assert.Equal(t, 2*second+1500*time.Millisecond, g.State().Allowed)
	typeEvery(g, 0, strings.Repeat("tea", 20))
	assert.Equal(t, time.Minute/33+30*second, g.State().Allowed)

	g = only("crab", Options{Speed: 60, Difficulty: TimeBank}) // 6.25 times the classic time
	typeEvery(g, 0, strings.Repeat("crab", 21))
	assert.InDelta(t, 6.25*(60.0/33+30), g.State().Allowed.Seconds(), 1e-6)
}

// simulate plays a child whose gaps vary widely around a speed, and who misses one key in 20.
func simulate(g *Game, speed float64, rng *rand.Rand) {
	const spread = 0.5
	for g.State().Phase != Over && g.State().Level <= 60 {
		next, _ := g.State().Run.Next()
		if rng.IntN(20) == 0 {
			next = '#'
		}
		gap := 0.95 * float64(time.Minute) / speed * math.Exp(spread*rng.NormFloat64()-spread*spread/2)
		typeEvery(g, time.Duration(gap), string(next))
	}
}

func TestASlowChildClearsLevelsAndAFastOneIsStopped(t *testing.T) {
	for _, child := range []struct{ types, measured float64 }{{20, 20}, {20, 0}, {200, 200}, {200, 0}} {
		var cleared []int
		for seed := range 20 * *seeds {
			rng := rand.New(rand.NewPCG(seed, 1))
			g := New(Options{Speed: child.measured}, everything(t, []string{"en", "de", "fr", "es"}[seed%4]), rng)
			simulate(g, child.types, rng)
			assert.Equal(t, Over, g.State().Phase)
			cleared = append(cleared, g.State().Level-1)
		}
		slices.Sort(cleared)
		assert.GreaterOrEqual(t, cleared[0], 3)
		t.Logf("%+v clears %d to %d levels, median %d", child, cleared[0], slices.Max(cleared), cleared[len(cleared)/2])
	}
}

func TestNothingLeaksIntoTheNextGame(t *testing.T) {
	source := everything(t, "en")
	play := func() (first, last State) {
		rng := rand.New(rand.NewPCG(7, 7))
		g := New(Options{Difficulty: TimeBank, Classic: true}, source, rng)
		first = g.State()
		simulate(g, 200, rng)
		return first, g.State()
	}
	first, last := play()
	require.Positive(t, last.Score)
	firstAgain, lastAgain := play()
	assert.Equal(t, first, firstAgain)
	assert.Equal(t, last, lastAgain)
}
