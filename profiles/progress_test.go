package profiles_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/profiles"
	"keyreef/profiles/internal/testschool"
)

// minute returns a finished run of one minute.
func minute(activity profiles.Activity, characters, errors int) profiles.Run {
	return profiles.Run{
		Activity: activity, Subject: "home", Text: "f", Strokes: []engine.Stroke{{Rune: 'f'}},
		Tally: engine.Tally{Finished: true, Characters: characters, Errors: errors, Duration: time.Minute},
	}
}

func TestARunReadsBackAsItWasAdded(t *testing.T) {
	pupil, run := profiles.NewID(), testschool.Run(testschool.Seed(t, 1))
	run.Station, run.Score, run.Date = profiles.NewID(), -3, time.Date(1969, 7, 20, 0, 0, 0, 0, time.UTC)
	r := profiles.NewProgress(pupil).Add(run)
	run.ID, run.Pupil, run.Sequence = r.ID(), pupil, 1
	progress := profiles.NewProgress(pupil, r)
	assert.Equal(t, []profiles.Run{run}, progress.Runs())
	ghost, _ := progress.Ghost(run.Subject)
	assert.Equal(t, run.Tally, ghost.Tally())
}

func TestProgressIgnoresOrderRepeatsAndDates(t *testing.T) {
	testschool.ForSeeds(t, 20, func(t *testing.T, random *rand.Rand) {
		pupil := profiles.NewID()
		records := slices.Concat(testschool.Runs(random, pupil, 15), testschool.Runs(random, pupil, 15))
		want := profiles.NewProgress(pupil, records...)
		records = append(records, records[:5]...)
		random.Shuffle(len(records), func(i, j int) { records[i], records[j] = records[j], records[i] })
		require.Equal(t, want, profiles.NewProgress(pupil, records...))
		require.True(t, slices.IsSortedFunc(want.Summaries(), func(a, b profiles.Run) int { return a.Sequence - b.Sequence }))
	})
}

func TestAWorseRunTakesNothingAwayAndKeepsNoStrokes(t *testing.T) {
	progress := profiles.NewProgress(profiles.NewID())
	progress.Add(minute(profiles.LessonRun, 60, 4)) // two stars, a jellyfish
	progress.Add(minute(profiles.LessonRun, 20, 0)) // three stars, a crab
	progress.Add(minute(profiles.LessonRun, 900, 300))
	animal, _ := progress.HighestAnimal()
	assert.Equal(t, "jellyfish", animal.String())
	assert.Equal(t, 3, progress.Stars())
	assert.Equal(t, 20, progress.Card("home").Best.Characters)
	assert.Empty(t, progress.Runs()[2].Strokes)
	speed, _ := progress.UsualSpeed()
	assert.InDelta(t, 40, speed, 1e-9)
}

func TestAGameSetsABestAndNothingElse(t *testing.T) {
	progress := profiles.NewProgress(profiles.NewID())
	for _, score := range []int{5, 9, 2} {
		run := minute(profiles.GameRun, 200, 0)
		run.Score = score
		progress.Add(run)
	}
	assert.Equal(t, map[string]int{"home": 9}, progress.Bests())
	_, hasAnimal := progress.HighestAnimal()
	_, hasSpeed := progress.UsualSpeed()
	assert.False(t, hasAnimal || hasSpeed)
	assert.Zero(t, progress.Card("home"))
}
