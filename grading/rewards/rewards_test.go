package rewards_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/grading/rewards"
)

// finished is a run of the first release, which did not count wrong keys.
func finished(characters, errors int, took time.Duration) grading.Attempt {
	return grading.Attempt{Result: grading.Grade(engine.Tally{Finished: true, Characters: characters, Errors: errors, Duration: took})}
}

func withWrongKeys(wrong int, run grading.Attempt) grading.Attempt {
	run.WrongKeys = wrong
	return run
}

func sum(runs ...grading.Attempt) (e rewards.Effort) {
	for _, run := range runs {
		e = e.With(run)
	}
	return e
}

func TestShellsOfOneRun(t *testing.T) {
	for name, test := range map[string]struct {
		run    grading.Attempt
		shells int
	}{
		"two slow minutes":   {finished(40, 0, 2*time.Minute), 4},
		"with no star":       {finished(40, 10, 2*time.Minute), 4},
		"over in a moment":   {finished(10, 0, time.Second), 1},
		"just careful":       {finished(72, 28, time.Minute), 2},
		"just not":           {finished(71, 29, time.Minute), 0},
		"slow and unsure":    {finished(10, 5, 30*time.Second), 1},
		"fast and lucky":     {finished(38, 13, 20*time.Second), 0},
		"mashed":             {finished(40, 38, time.Minute), 0},
		"left in the middle": {grading.Attempt{Result: grading.Grade(engine.Tally{Characters: 20, Duration: time.Minute})}, 0},
		"slow, on a bad day": {withWrongKeys(35, finished(40, 28, 2*time.Minute)), 4},
		"slow and blind":     {withWrongKeys(80, finished(40, 28, 2*time.Minute)), 0},
		"blind in bursts":    {withWrongKeys(200, finished(40, 10, time.Minute)), 0},
		"empty":              {finished(0, 0, time.Minute), 0},
		"dawdled":            {finished(40, 0, time.Hour), 10},
	} {
		assert.Equal(t, test.shells, sum(test.run).Shells(), name)
	}
}

func TestNothingFallsAndNeitherOrderNorHasteHelps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	runs := make([]grading.Attempt, 2000)
	var effort rewards.Effort
	for i := range runs {
		runs[i] = finished(40, random.IntN(25), time.Duration(random.IntN(400_000))*time.Millisecond)
		next, hasty := effort.With(runs[i]), finished(40, runs[i].Errors, runs[i].Duration/2)
		assert.GreaterOrEqual(t, next.Shells(), effort.With(hasty).Shells())
		assert.GreaterOrEqual(t, next.Found(), effort.Found())
		assert.GreaterOrEqual(t, next.Crowned(), effort.Crowned())
		assert.True(t, next.Crowned() == 0 || next.Found() == rewards.Finds)
		effort = next
	}
	random.Shuffle(len(runs), func(a, b int) { runs[a], runs[b] = runs[b], runs[a] })
	assert.Equal(t, effort, sum(runs...))
	assert.Equal(t, rewards.Finds, effort.Crowned())
}

func TestTheFirstSlowLessonBringsAFind(t *testing.T) {
	effort := sum(finished(40, 8, 2*time.Minute))
	have, price := effort.Next()
	assert.Equal(t, []int{1, 1, 5}, []int{effort.Found(), have, price})
}

func TestFindsLastASchoolYear(t *testing.T) {
	for _, minutesTyped := range []int{12, 15, 18} { // of a turn of twenty
		var effort rewards.Effort
		for week := 1; week <= 38; week++ {
			before := effort.Found()
			for range minutesTyped {
				effort = effort.With(finished(120, 2, time.Minute))
			}
			assert.Greater(t, effort.Found(), before, "week %d at %d minutes", week, minutesTyped)
		}
	}
}

func TestAFindComesEveryFewLessonsAtAnySpeed(t *testing.T) {
	var effort rewards.Effort
	for lesson, lastFind := 1, 0; effort.Found() < rewards.Finds; lesson++ {
		next := effort.With(finished(40, 0, time.Second)).WithLesson()
		if next.Found() > effort.Found() {
			lastFind = lesson
		}
		assert.Less(t, lesson-lastFind, 5, "lesson %d", lesson)
		effort = next
	}
}

func TestStarsBuyPlants(t *testing.T) {
	for stars, plants := range map[int]int{-1: 0, 2: 0, 3: 1, 6: 1, 7: 2, 521: 39, 522: 40, 900: 40} {
		assert.Equal(t, plants, rewards.Plants(stars), "%d stars", stars)
	}
	have, price := rewards.NextPlant(9)
	assert.Equal(t, []int{2, 5}, []int{have, price})
}
