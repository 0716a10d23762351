package course_test

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/grading"
)

func slowly(characters, errors int) grading.Result {
	return grading.Grade(engine.Tally{Finished: true, Characters: characters, Errors: errors, Duration: 2 * time.Minute})
}

func TestTheTextShrinksToTheMissedKeysAndGrowsBack(t *testing.T) {
	c, coach := open(t, "en", "us"), grading.Coach{}
	const id = "en-top-animals"
	missed := grading.KeyTotals{'r': {Seen: 5, Missed: 4}, 'd': {Seen: 5, Missed: 3}, 'e': {Seen: 9, Missed: 1}}
	next := func(least, most int) string {
		t.Helper()
		try := c.Try(indexOf(t, c, id), grading.Card{}, coach, seeded(1))
		assert.True(t, len(try.Text) >= least && len(try.Text) <= most, "%q", try.Text)
		assert.Equal(t, least < 35, try.Step)
		return try.Text
	}
	next(35, 60)
	coach.AddTry(id, grading.Attempt{Result: slowly(40, 8), Keys: missed})
	assert.Regexp(t, "r.* .*d", next(15, 17))
	coach.AddStep(id, grading.Attempt{Result: slowly(15, 8), Keys: missed})
	next(10, 12)
	coach.AddStep(id, grading.Attempt{Result: slowly(10, 8), Keys: missed})
	next(10, 12)
	for _, length := range [][2]int{{15, 17}, {25, 27}, {35, 60}} {
		coach.AddStep(id, grading.Attempt{Result: slowly(15, 0)})
		next(length[0], length[1])
	}

	coach.AddTry(id, grading.Attempt{Result: slowly(40, 8), Keys: missed})
	assert.False(t, c.Try(indexOf(t, c, id), cardWith(0), coach, seeded(1)).Step, "a lesson that is done stays whole")
	assert.False(t, c.Try(0, grading.Card{}, coach, seeded(1)).Step, "and so does another lesson")
}

func TestEveryLessonCanBend(t *testing.T) {
	check := func(t *testing.T, c *course.Course) {
		rng, known := seeded(1), vocabularyOf(c)
		for index, lesson := range c.Lessons() {
			taught := []rune(c.Taught(index))
			key := taught[rng.IntN(len(taught))]
			var coach grading.Coach
			coach.AddRun(grading.Attempt{Result: slowly(40, 8), Keys: grading.KeyTotals{key: {Seen: 1, Missed: 1}}})
			for range 3 {
				coach.AddRun(grading.Attempt{Result: slowly(40, 8)})
				coach.AddTry(lesson.ID, grading.Attempt{Result: slowly(40, 8), Keys: grading.KeyTotals{key: {Seen: 1, Missed: 1}, '€': {Seen: 1, Missed: 1}}})
			}
			checkText(t, c, known, index, c.Try(index, cardWith(0), coach, rng).Text)
			if lesson.Extra {
				continue
			}
			coach.AddStep(lesson.ID, grading.Attempt{Result: slowly(15, 8)})
			coach.AddTry(lesson.ID, grading.Attempt{Result: slowly(40, 8), Keys: grading.KeyTotals{key: {Seen: 1, Missed: 1}}})
			step := c.Try(index, grading.Card{}, coach, rng).Text
			require.InDelta(t, 16, utf8.RuneCountInString(step), 1, "%s: %q", lesson.ID, step)
			require.Contains(t, step, string(key), lesson.ID)
			require.Empty(t, strings.Trim(step, string(taught)), step)
			require.Empty(t, c.Language().Rude(step))
		}
	}
	eachLanguage(t, check)
	check(t, open(t, "fr", "be").With(course.Options{RealWords: true}))
}

func TestAKeyThatHasBeenAwayComesBack(t *testing.T) {
	c, coach := open(t, "en", "us"), grading.Coach{}
	coach.AddRun(grading.Attempt{Result: slowly(40, 0), Keys: grading.KeyTotals{'q': {Seen: 3}}})
	coach.AddRun(grading.Attempt{Result: slowly(40, 0), Keys: grading.KeyTotals{'e': {Seen: 3}}})
	for _, id := range []string{"en-low-index-say", "en-low-index-words", "en-first-sentences"} {
		for seed := range 10 {
			assert.Contains(t, c.Try(indexOf(t, c, id), grading.Card{}, coach, seeded(seed)).Text, "q", id)
		}
	}
}

func TestPracticeOnChosenKeys(t *testing.T) {
	c := open(t, "en", "us")
	for index, chosen := range map[int]string{0: "fq", 12: "Z7;", 70: "bp", 150: "x?", 30: " €"} {
		text := c.PracticeOn(index, []rune(chosen), seeded(index))
		assert.GreaterOrEqual(t, len(text), 35)
		assert.Empty(t, strings.Trim(text, c.Taught(index)+strings.TrimSuffix(chosen, "€")), text)
		for _, key := range strings.TrimSuffix(chosen, "€") {
			assert.GreaterOrEqual(t, strings.Count(text, string(key)), 2, "%q in %s", key, text)
		}
	}
}
