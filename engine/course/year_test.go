package course_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/assert"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/profiles"
)

var children = flag.Int("children", 1, "how many children of each kind to simulate in each language")

const (
	schoolWeeks, weeklyTurn = 38, 20 * time.Minute
	// The parts of a turn that are not typing.
	loginTime, resultTime, newKeyTime = time.Minute, 15 * time.Second, 20 * time.Second
)

// year is one child's school year. The child always does what Enter leads to.
type year struct {
	*course.Course
	child    typist
	rng      *rand.Rand
	progress *profiles.Progress

	clock, lastEarned, longestWait time.Duration
	total                          engine.Tally
	texts                          map[string]bool // of episodes
}

// week is where a child stands after a turn.
type week struct{ lesson, found, episodes, goals int }

func liveYear(c *course.Course, child typist, seed int) (*year, []week) {
	y := &year{Course: c, child: child, rng: seeded(seed), progress: profiles.NewProgress(profiles.ID{}), texts: map[string]bool{}}
	weeks := make([]week, schoolWeeks)
	for i := range weeks {
		child.newTurn()
		// A run is never cut short, but its overtime comes off the next turn.
		for y.clock += loginTime; y.clock < time.Duration(i+1)*weeklyTurn; {
			y.goOn()
		}
		weeks[i] = week{y.current(), y.progress.Effort().Found() + y.progress.Effort().Crowned(), len(y.texts), y.progress.Fluency().Reached()}
	}
	return y, weeks
}

func (y *year) current() int { return y.Current(y.progress.Card, nil) }

func (y *year) goOn() {
	coach := y.progress.Coach()
	if y.Finished(y.progress.Card) {
		mix, episode := y.progress.NextIn(profiles.DailyMix), max(y.progress.NextIn(profiles.Serial), y.Episodes())
		y.run(profiles.OnwardRun, profiles.Numbered(profiles.DailyMix, mix), y.Mix(mix, y.progress.Keys(), coach.Due(), y.rng))
		y.run(profiles.OnwardRun, profiles.Numbered(profiles.Serial, episode), y.Episode(episode))
		y.run(profiles.OnwardRun, profiles.FluencyGoal, y.Prose(y.rng))
		y.texts[y.Episode(episode)] = true
		return
	}
	index := y.current()
	lesson := y.Lessons()[index]
	card := y.progress.Card(lesson.ID)
	if card.Tries == 0 {
		y.clock += newKeyTime * time.Duration(len([]rune(lesson.NewKeys)))
	}
	if try := y.Try(index, card, coach, y.rng); try.Step {
		y.run(profiles.StepRun, lesson.ID, try.Text)
	} else {
		y.run(profiles.LessonRun, lesson.ID, try.Text)
	}
	// The map offers practice after every third lesson, unless steps are doing that work.
	const lessonsPerPractice = 3
	if now := y.current(); now > index && now%lessonsPerPractice == 0 && !y.progress.Coach().Struggling() && y.WeakKeys(now, y.progress.Keys()) != nil {
		text, _ := y.Practice(now, y.progress.Keys(), y.rng)
		y.run(profiles.PracticeRun, "practice", text)
	}
}

func (y *year) earnings() int { return y.progress.Effort().Shells() + y.progress.Stars() }

func (y *year) run(activity profiles.Activity, subject, text string) {
	run, before := y.child.types(text), y.earnings()
	tally := run.Tally()
	y.progress.Add(profiles.Run{Activity: activity, Subject: subject, Tally: tally, Keys: grading.TotalKeys(run), WrongKeys: run.WrongKeys()})
	y.total = engine.Tally{Characters: y.total.Characters + tally.Characters, Errors: y.total.Errors + tally.Errors, Duration: y.total.Duration + tally.Duration}
	// A run's clock starts at its first key, which also had to be found.
	y.clock += tally.Duration + tally.Duration/time.Duration(tally.Characters) + resultTime
	if wait := y.clock - y.lastEarned; y.earnings() > before {
		y.lastEarned, y.longestWait = y.clock, max(y.longestWait, wait)
	}
}

// eachLearner lives the year of some children, and checks that each typed as told.
func eachLearner(t *testing.T, c *course.Course, speed, accuracy float64, look func(*year, []week)) {
	for child := range *children {
		seed := child*len(c.Lessons()) + len(c.Lessons()) // other children in each language
		y, weeks := liveYear(c, newLearner(speed, accuracy, seed), seed)
		measured := grading.Grade(y.total)
		assert.InEpsilon(t, speed, measured.Speed, 0.1)
		assert.InDelta(t, accuracy, measured.Accuracy, 0.025)
		look(y, weeks)
	}
}

func TestASlowChildLearnsEveryLetterInAYear(t *testing.T) {
	eachLanguage(t, func(t *testing.T, c *course.Course) {
		last := 0 // the lesson with the last small letter, the language's own included
		for index, lesson := range c.Lessons() {
			if strings.ContainsFunc(lesson.NewKeys, unicode.IsLower) {
				last = index
			}
		}
		var took []int
		eachLearner(t, c, 20, 0.85, func(_ *year, weeks []week) {
			before := slices.IndexFunc(weeks, func(w week) bool { return w.lesson > last })
			if before < 0 {
				before = schoolWeeks
			}
			took = append(took, before+1)
		})
		slices.Sort(took)
		t.Logf("past lesson %d in weeks %v", last+1, took)
		assert.LessOrEqual(t, slices.Max(took), schoolWeeks)
	})
}

func TestAnUnsureChildKeepsEarning(t *testing.T) {
	eachLanguage(t, func(t *testing.T, c *course.Course) {
		var waits []time.Duration
		var lessons []int
		eachLearner(t, c, 20, 0.80, func(y *year, _ []week) {
			waits, lessons = append(waits, y.longestWait.Round(time.Second)), append(lessons, y.current()+1)
		})
		slices.Sort(waits)
		slices.Sort(lessons)
		t.Logf("the longest wait of each year %v; lessons reached %v", waits, lessons)
		assert.LessOrEqual(t, slices.Max(waits), 5*time.Minute)
	})
}

func TestAQuickChildFindsSomethingNewEveryWeek(t *testing.T) {
	eachLanguage(t, func(t *testing.T, c *course.Course) {
		eachLearner(t, c, 120, 0.96, func(_ *year, weeks []week) {
			var before week
			for i, w := range weeks {
				assert.True(t, w.lesson > before.lesson || w.episodes > before.episodes, "a lesson or an episode in week %d", i+1)
				assert.Greater(t, w.found, before.found, "a find or a crown in week %d", i+1)
				before = w
			}
			t.Logf("the course ends in week %d; then %+v", 1+slices.IndexFunc(weeks, func(w week) bool { return w.episodes > 0 }), before)
		})
	})
}

func TestAMashersYearEarnsNothing(t *testing.T) {
	c := open(t, "en", "us")
	for _, m := range []struct {
		keys string
		rate int
	}{{"fj ", 5}, {"fj ", 2}, {"asdfghjkl; ", 5}, {"qwertyuiopasdfghjklzxcvbnm ", 5}} {
		earned := 0
		for seed := range *children {
			y, _ := liveYear(c, masher{[]rune(m.keys), m.rate, seeded(seed)}, seed)
			earned += y.earnings()
			assert.Zero(t, y.current())
			assert.Zero(t, y.progress.Stars())
			assert.Zero(t, y.progress.Effort().Found())
		}
		assert.Zero(t, earned, "shells for %+v", m)
	}
}
