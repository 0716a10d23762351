package grading_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"keyreef/engine"
	"keyreef/grading"
)

func finished(characters, errors int, duration time.Duration) grading.Result {
	return grading.Grade(engine.Tally{Finished: true, Characters: characters, Errors: errors, Duration: duration})
}

func TestStarsStartExactlyOnTheirBounds(t *testing.T) {
	for right, stars := range map[int]int{84: 0, 85: 1, 92: 1, 93: 2, 96: 2, 97: 3, 100: 3} {
		result := finished(right, 100-right, time.Hour)
		assert.Equal(t, stars, result.Stars, "%d %%", right)
		assert.Equal(t, stars >= 2, result.Passed(), "%d %%", right)
	}
}

func TestAnimalsStartExactlyOnTheirBounds(t *testing.T) {
	bounds := map[int]string{15: "crab", 25: "turtle", 40: "jellyfish", 55: "fish", 75: "penguin",
		95: "seal", 120: "dolphin", 150: "shark", 190: "orca"}
	for points, id := range bounds {
		on, below := finished(points, 0, time.Minute), finished(points, 0, time.Minute+time.Millisecond)
		assert.Equal(t, id, on.Animal.String())
		assert.Equal(t, on.Animal-1, below.Animal)
	}
	assert.InDelta(t, 0.5, finished(20, 0, time.Minute).AnimalProgress, 1e-12)
	assert.InDelta(t, 1, finished(500, 0, time.Minute).AnimalProgress, 0)
}

func TestPointsAreSpeedTimesAccuracyCubed(t *testing.T) {
	result := finished(40, 10, 30*time.Second)
	assert.InDelta(t, 80, result.Speed, 1e-9)
	assert.InDelta(t, 80*0.512, result.Points, 1e-9)
	assert.InDelta(t, 60, finished(1, 0, 0).Speed, 1e-9, "a run takes a second at least")
}

func TestAnUnfinishedRunEarnsNothing(t *testing.T) {
	result := grading.Grade(engine.Tally{Characters: 30, Duration: 10 * time.Second})
	assert.Equal(t, grading.Card{Tries: 1}, grading.Card{}.With(result))
	assert.Equal(t, grading.Result{}, grading.Grade(engine.Tally{}))
}

func TestHigherRungsShowOnceReached(t *testing.T) {
	assert.Equal(t, []int{8, 8, 9, 10},
		[]int{grading.VisibleRungs(0), grading.VisibleRungs(7), grading.VisibleRungs(8), grading.VisibleRungs(9)})
}

func TestACardKeepsStarsAndAnimalSeparately(t *testing.T) {
	careful, hasty, masher := finished(40, 0, 2*time.Minute), finished(40, 6, 20*time.Second), finished(40, 30, time.Second)
	card := grading.Card{}.With(careful).With(hasty).With(masher)
	assert.Equal(t, 3, card.Stars)
	assert.Equal(t, "penguin", card.Animal.String())
	assert.Equal(t, careful, card.Best)
	assert.False(t, grading.Card{}.With(masher).HasAnimal())
}

func TestThreeOneStarRunsOpenAndFiveTriesAreStuck(t *testing.T) {
	var card grading.Card
	for try := 1; try <= 5; try++ {
		card = card.With(finished(40, 6, time.Minute))
		assert.Equal(t, try >= 3, card.OpensNext())
		assert.Equal(t, try >= 5, card.Stuck())
	}
	assert.False(t, card.With(finished(40, 0, time.Minute)).Stuck())
}

func TestACardNeverFalls(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		var card grading.Card
		for range 10 {
			next := card.With(finished(40, random.IntN(12), time.Duration(1+random.IntN(200))*time.Second))
			assert.GreaterOrEqual(t, next.Stars, card.Stars)
			assert.GreaterOrEqual(t, next.Animal, card.Animal)
			assert.False(t, card.Best.Beats(next.Best))
			assert.False(t, card.OpensNext() && !next.OpensNext())
			card = next
		}
	}
}

func TestKeysAreTimedOnlyOnCleanHits(t *testing.T) {
	run := engine.Replay("abbab", []engine.Stroke{
		{At: 0, Rune: 'a'}, {At: 2 * time.Second, Rune: 'b'},
		{At: 3 * time.Second, Rune: 'v'}, {At: 4 * time.Second, Rune: 'n'}, {At: 5 * time.Second, Rune: 'b'},
		{At: 6 * time.Second, Rune: 'a'}, {At: time.Minute, Rune: 'b'},
	})
	assert.Equal(t, grading.KeyTotals{
		'a': {Seen: 2, Timed: 1, Time: time.Second},
		'b': {Seen: 3, Missed: 1, Timed: 1, Time: 2 * time.Second, MixUps: map[rune]int{'v': 1}},
	}, grading.TotalKeys(run))
}

func TestKeyStatisticsForgetAWeakStart(t *testing.T) {
	stats := grading.KeyStats{}
	for range 100 {
		stats.Add(grading.KeyTotals{'a': {Seen: 10, Missed: 5, Timed: 5, Time: 10 * time.Second}})
	}
	assert.InDelta(t, 0.5, stats['a'].ErrorRate, 1e-9)
	assert.Equal(t, time.Second, stats['a'].TimePerPress(2))
	for range 12 {
		stats.Add(grading.KeyTotals{'a': {Seen: 10}})
	}
	assert.Less(t, stats['a'].ErrorRate, 0.05)
}
