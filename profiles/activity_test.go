package profiles_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles"
)

func TestWhatEachActivityCountsFor(t *testing.T) {
	type counted struct{ stars, card, score, pace, keys bool }
	for activity, want := range map[profiles.Activity]counted{
		profiles.LessonRun:   {stars: true, card: true, pace: true, keys: true},
		profiles.PracticeRun: {pace: true, keys: true},
		profiles.WordsRun:    {card: true, pace: true, keys: true},
		profiles.GameRun:     {score: true, keys: true},
		profiles.RaceRun:     {pace: true, keys: true},
		99:                   {},
		-1:                   {},
	} {
		progress := profiles.NewProgress(profiles.NewID())
		progress.Add(profiles.Run{
			Activity: activity, Subject: "x", Score: 7, Tally: engine.Tally{Finished: true, Characters: 200, Duration: time.Minute},
			Keys: grading.KeyTotals{'f': {Seen: 200}},
		})
		_, scored := progress.Best("x")
		_, paced := progress.UsualSpeed()
		_, hasAnimal := progress.HighestAnimal()
		got := counted{progress.Stars() > 0, progress.Card("x").Tries > 0, scored, paced, len(progress.Keys()) > 0}
		assert.Equal(t, want, got, activity.Name())
		assert.Equal(t, want.pace, hasAnimal, activity.Name())
		assert.Equal(t, 1, progress.RunCount(), "the run itself is kept")
	}
}
