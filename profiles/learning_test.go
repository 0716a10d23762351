package profiles_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles"
)

func typedRun(activity profiles.Activity, subject string, characters, errors int) profiles.Run {
	return profiles.Run{
		Activity: activity, Subject: subject,
		Tally: engine.Tally{Finished: true, Characters: characters, Errors: errors, Duration: time.Minute},
		Keys:  grading.KeyTotals{'f': {Seen: characters, Missed: errors}},
	}
}

func TestStepsOnTwoStationsAddUp(t *testing.T) {
	pupil := profiles.NewID()
	here := profiles.NewProgress(pupil)
	failed := here.Add(typedRun(profiles.LessonRun, "en-bumps", 36, 12))
	there := profiles.NewProgress(pupil, failed)
	length, missed := there.Coach().Step("en-bumps")
	assert.Equal(t, 15, length)
	assert.Equal(t, "f", string(missed))

	step := typedRun(profiles.StepRun, "en-bumps", 15, 0)
	all := []profiles.Record{failed, here.Add(step), here.Add(step), there.Add(step)}
	assert.False(t, here.Card("en-bumps").OpensNext())
	merged := profiles.NewProgress(pupil, all...)
	assert.True(t, merged.Card("en-bumps").OpensNext())
	assert.Zero(t, merged.Stars())
	_, hasAnimal := merged.HighestAnimal()
	assert.False(t, hasAnimal, "a few keys say nothing of speed")

	rand.New(rand.NewPCG(1, 2)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	assert.Equal(t, merged.Coach(), profiles.NewProgress(pupil, all...).Coach())
}

func TestAnEpisodeTypedTwiceSkipsNone(t *testing.T) {
	progress := profiles.NewProgress(profiles.NewID())
	for _, subject := range []string{profiles.Numbered(profiles.Serial, 11), profiles.Numbered(profiles.Serial, 11), "serial/x", "serial/-4"} {
		progress.Add(typedRun(profiles.OnwardRun, subject, 120, 0))
	}
	assert.Equal(t, 12, progress.NextIn(profiles.Serial))
	assert.Zero(t, progress.NextIn(profiles.DailyMix))
	have, _ := progress.Fluency().CareGoal()
	assert.Equal(t, 480, have)
}
