package demo

import (
	"slices"
	"time"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles"
)

const misspeltShare = 0.2

// testTask is a test of one minute, with the options that the kiosk stores.
func testTask(passage string) profiles.Task {
	return profiles.Task{Kind: profiles.TestTask, Options: map[string]string{"minutes": "1", "text": passage}}
}

// takeTest types until the minute is up, and mends nothing.
func (c *child) takeTest(passage string) profiles.Run {
	var typed []rune
	var took time.Duration
	for _, wanted := range passage {
		if took += c.hands.wait(wanted); took > time.Minute {
			break
		}
		typed = append(typed, c.hands.strokesFor(wanted)[0])
	}
	return profiles.NewTestRun("", grading.TallyTest(string(typed), passage, time.Minute, c.hands.layout))
}

// spell goes through a round, and now and then leaves a letter out.
func (c *child) spell(list profiles.WordList) profiles.Run {
	round := engine.NewSpelling(list.Items)
	var took time.Duration
	for !round.Finished() {
		letters := []rune(round.Word())
		if c.rng.Float64() < misspeltShare {
			at := c.rng.IntN(len(letters))
			letters = slices.Delete(letters, at, at+1)
		}
		for _, letter := range letters {
			took += c.hands.wait(letter)
		}
		round.Answer(string(letters))
	}
	return profiles.NewSpellingRun(list.Title, round, took)
}
