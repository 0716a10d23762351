package course_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/input/layout"
)

// cards is a child's progress, by lesson id.
type cards map[string]grading.Card

func (all cards) of(id string) grading.Card { return all[id] }

func (all cards) record(id string, run *engine.Run) {
	all[id] = all[id].With(grading.Grade(run.Tally()))
}

// cardWith returns the card after one run of a hundred characters for each count of errors.
func cardWith(errors ...int) (card grading.Card) {
	for _, count := range errors {
		card = card.With(grading.Grade(engine.Tally{Finished: true, Characters: 100, Errors: count, Duration: time.Minute}))
	}
	return card
}

func TestReached(t *testing.T) {
	const none, one, two, three = 40, 12, 5, 0 // errors that earn so many stars
	c := open(t, "en", "us")
	for name, test := range map[string]struct {
		cards  cards
		opened []string
		want   string
	}{
		"a new child":              {nil, nil, "en-bumps"},
		"a pass":                   {cards{"en-bumps": cardWith(two)}, nil, "en-bumps-again"},
		"a pass, then worse":       {cards{"en-bumps": cardWith(two, none)}, nil, "en-bumps-again"},
		"one star twice":           {cards{"en-bumps": cardWith(one, one, none)}, nil, "en-bumps"},
		"one star three times":     {cards{"en-bumps": cardWith(one, one, one)}, nil, "en-bumps-again"},
		"the teacher":              {cards{"en-bumps": cardWith(two)}, []string{"en-ring", "en-middle"}, "en-ring"},
		"another course's ids":     {cards{"de-ring": cardWith(three)}, []string{"de-ring"}, "en-bumps"},
		"nothing locks again":      {cards{"en-ring": cardWith(two)}, nil, "en-ring-say"},
		"testing out":              {cards{"en-home-check-1": cardWith(three)}, nil, "en-little"},
		"testing out falls short":  {cards{"en-home-check-1": cardWith(two, one, one, one)}, nil, "en-bumps"},
		"a checkpoint in turn":     {cards{"en-ring-words": cardWith(two), "en-home-check-1": cardWith(two)}, nil, "en-little"},
		"an opened checkpoint":     {cards{"en-home-check-1": cardWith(two)}, []string{"en-home-check-1"}, "en-little"},
		"the end":                  {cards{"en-story-check-6": cardWith(three), "en-finale": cardWith(three)}, nil, "en-finale"},
		"an extra holds nobody up": {cards{"en-little-review": cardWith(two)}, nil, "en-inner"},
	} {
		assert.Equal(t, test.want, c.Lessons()[c.Reached(test.cards.of, test.opened)].ID, name)
	}
}

func TestATypistTestsOutOfTheCourse(t *testing.T) {
	c, progress, typist := open(t, "de", "ch"), cards{}, child{speed: 150, rng: seeded(1)}
	for range 25 {
		if index, ok := c.NextCheckpoint(c.Reached(progress.of, nil)); ok {
			progress.record(c.Lessons()[index].ID, typist.types(c.Text(index, typist.rng)))
		}
	}
	assert.Equal(t, len(c.Lessons())-1, c.Reached(progress.of, nil))
	for id := range progress {
		assert.True(t, c.Lessons()[indexOf(t, c, id)].Checkpoint, id)
	}
}

func TestASlowChildFinishesEveryCourse(t *testing.T) {
	eachLanguage(t, func(t *testing.T, c *course.Course) {
		slow, progress := child{speed: 12, misses: 0.05, rng: seeded(1)}, cards{}
		runs, spent := 0, time.Duration(0)
		for index, lesson := range c.Lessons() {
			require.Equal(t, index, c.Current(progress.of, nil))
			for !progress[lesson.ID].OpensNext() {
				require.Less(t, progress[lesson.ID].Tries, 8, lesson.ID)
				run := slow.types(c.Text(index, slow.rng))
				progress.record(lesson.ID, run)
				runs, spent = runs+1, spent+run.Tally().Duration
			}
		}
		t.Logf("%d lessons in %d runs and %.1f hours", len(c.Lessons()), runs, spent.Hours())
		assert.True(t, c.Finished(progress.of))
		assert.Less(t, spent, 48*time.Hour, "two school years have 72 weeks of 40 minutes")
	})
}

// The cleverest masher hits only keys of the lesson, which in the first is three.
func TestAMasherEarnsNothing(t *testing.T) {
	for _, language := range course.Languages() {
		c, rng, progress := open(t, language, layout.Usual(language)), seeded(1), cards{}
		for index, lesson := range c.Lessons()[:20] {
			keys := []rune(c.Taught(index))
			for try := range 200 / (index + 1) {
				run := engine.NewRun(c.Text(index, rng))
				for stroke := 0; !run.Finished(); stroke++ {
					key := keys[rng.IntN(len(keys))]
					if try%2 == 0 {
						key = keys[stroke%len(keys)] // drumming the fingers
					}
					run.Type(engine.Stroke{At: time.Duration(stroke) * 40 * time.Millisecond, Rune: key})
				}
				progress.record(lesson.ID, run)
			}
			assert.Zero(t, progress[lesson.ID].Stars, lesson.ID)
			assert.False(t, progress[lesson.ID].HasAnimal(), lesson.ID)
		}
		assert.Zero(t, c.Reached(progress.of, nil))
	}
}
