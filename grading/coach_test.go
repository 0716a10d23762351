package grading_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"keyreef/engine"
	"keyreef/grading"
)

func TestStepsWithAStarOpenTheNextLessonButEarnNoStars(t *testing.T) {
	card := grading.Card{}.With(finished(40, 12, 2*time.Minute)).WithStep(finished(15, 6, time.Minute))
	for step := 1; step <= 3; step++ {
		card = card.WithStep(finished(10, 0, time.Minute))
		assert.Equal(t, step == 3, card.OpensNext())
	}
	assert.Zero(t, card.Stars)
	assert.False(t, card.HasAnimal())
}

func TestStepsThatLeadNowhereCallTheTeacher(t *testing.T) {
	card := grading.Card{}.With(finished(40, 20, 2*time.Minute))
	for range 11 {
		assert.False(t, card.Stuck())
		card = card.WithStep(finished(10, 5, time.Minute))
	}
	assert.True(t, card.Stuck())
}

func TestOnlyAFailedTryShrinksTheText(t *testing.T) {
	for name, test := range map[string]struct {
		try    grading.Result
		length int
	}{
		"no star":            {finished(40, 12, 2*time.Minute), 15},
		"given up":           {grading.Grade(engine.Tally{Characters: 12, Errors: 6, Duration: time.Minute}), 15},
		"one star":           {finished(40, 6, 2*time.Minute), 0},
		"called away":        {grading.Grade(engine.Tally{Characters: 20, Errors: 1, Duration: time.Minute}), 0},
		"mashed":             {finished(40, 27, 20*time.Second), 0},
		"slow and very lost": {finished(40, 27, 4*time.Minute), 15},
	} {
		var coach grading.Coach
		coach.AddTry("a", grading.Attempt{Result: test.try, WrongKeys: 3 * test.try.Errors})
		length, _ := coach.Step("a")
		assert.Equal(t, test.length, length, name)
	}
}

func TestTheKeyToLookAtIsTheOneMissedMost(t *testing.T) {
	totals := grading.KeyTotals{'a': {Seen: 9, Missed: 2}, 'b': {Seen: 3, Missed: 2}, 'c': {Seen: 1, Missed: 1}, 'd': {Seen: 9}}
	assert.Equal(t, "b", string(totals.MostMissed(1)))
	assert.Equal(t, "bac", string(totals.MostMissed(9)))
}

func TestAKeyReturnsEverLaterUntilItIsMissed(t *testing.T) {
	var coach grading.Coach
	comesBackAfter := func(missed int) (runs int) {
		coach.AddRun(grading.Attempt{Result: finished(40, 0, time.Minute), Keys: grading.KeyTotals{'q': {Seen: 2, Missed: missed}}})
		for runs = 1; len(coach.Due()) == 0; runs++ {
			coach.AddRun(grading.Attempt{Result: finished(40, 0, time.Minute)})
		}
		return runs
	}
	var waits []int
	for _, missed := range []int{0, 0, 0, 0, 0, 0, 1} {
		waits = append(waits, comesBackAfter(missed))
	}
	assert.Equal(t, []int{2, 4, 8, 16, 32, 32, 2}, waits)
}

func TestPaceIsWhatTheChildDoesNowOnTheKeysInPlay(t *testing.T) {
	var coach grading.Coach
	stats := grading.KeyStats{'f': {Timed: 9, Time: 450 * time.Millisecond}, 'j': {Timed: 9, Time: 450 * time.Millisecond}}
	assert.Zero(t, coach.Pace([]rune("fj"), stats))
	for range 5 {
		coach.AddRun(grading.Attempt{Result: finished(40, 0, 18*time.Second)})
	}
	assert.InDelta(t, 133, coach.Pace([]rune("fj"), stats), 1)
	assert.InDelta(t, 35, coach.Pace([]rune("fjdk"), stats), 1, "d and k are yet to be found")
	coach.AddRun(grading.Attempt{Result: finished(40, 12, 2*time.Minute)})
	assert.InDelta(t, 20, coach.Pace([]rune("fj"), stats), 1, "a run with no star counts")
}

func TestFluencyGoalsBeginAtTheChildsSpeedAndNeverFall(t *testing.T) {
	var f grading.Fluency
	for _, speed := range []int{62, 64, 71, 40} {
		f = f.With(finished(speed, 0, time.Minute))
	}
	speed, runs := f.With(finished(200, 30, time.Minute)).SpeedGoal()
	assert.Equal(t, []int{65, 1}, []int{speed, runs}, "haste does not count")
	have, goal := f.CareGoal()
	assert.Equal(t, []int{237, 500}, []int{have, goal})

	random := rand.New(rand.NewPCG(1, 2))
	var all []grading.Result
	var forwards, backwards grading.Fluency
	for range 200 {
		all = append(all, finished(100, random.IntN(10), time.Duration(30+random.IntN(90))*time.Second))
	}
	for i := range all {
		assert.GreaterOrEqual(t, forwards.With(all[i]).Reached(), forwards.Reached())
		forwards, backwards = forwards.With(all[i]), backwards.With(all[len(all)-1-i])
	}
	assert.Equal(t, forwards, backwards)
}
