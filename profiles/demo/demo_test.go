package demo

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/input/layout"
	"keyreef/profiles"
)

// simulate returns the school, and each pupil's progress by class and first name.
func simulate(t *testing.T, options Options) (*profiles.School, []*profiles.Progress) {
	var all []profiles.Record
	owned := map[profiles.ID][]profiles.Record{}
	require.NoError(t, Records(options, func(records []profiles.Record) error {
		all = append(all, records...)
		for _, r := range records {
			owned[r.Owner()] = append(owned[r.Owner()], r)
		}
		return nil
	}))
	school := profiles.NewSchool(all)
	var progress []*profiles.Progress
	for _, class := range school.Classes() {
		for _, pupil := range school.Pupils(class.ID) {
			progress = append(progress, profiles.NewProgress(pupil.ID, owned[pupil.ID]...))
		}
	}
	return school, progress
}

func TestTheSizesAreThoseAskedFor(t *testing.T) {
	school, pupils := simulate(t, Options{Classes: 2, Pupils: 45, Runs: 3})
	require.Len(t, school.Classes(), 2)
	assert.Equal(t, "Demo 2", school.Classes()[1].Name)
	assert.Len(t, school.Stations(), 3)
	require.Len(t, pupils, 90)
	for _, pupil := range pupils {
		assert.Equal(t, 3, pupil.RunCount())
	}
}

func TestTheSeedSettlesEveryStroke(t *testing.T) {
	tallies := func(seed uint64) (all []engine.Tally) {
		_, pupils := simulate(t, Options{Classes: 1, Pupils: 4, Runs: 30, Seed: seed})
		for _, pupil := range pupils {
			for _, run := range pupil.Summaries() {
				all = append(all, run.Tally)
			}
		}
		return all
	}
	assert.Equal(t, tallies(7), tallies(7))
	assert.NotEqual(t, tallies(7), tallies(8))
}

func TestKeptStrokesReplayToTheStoredTally(t *testing.T) {
	_, pupils := simulate(t, Options{Classes: 1, Pupils: 3, Runs: 40})
	replayed := 0
	for _, pupil := range pupils {
		for _, run := range pupil.Runs() {
			if run.Text != "" {
				replayed++
				assert.Equal(t, run.Tally, engine.Replay(run.Text, run.Strokes).Tally())
			}
		}
	}
	assert.Greater(t, replayed, 10)
}

func TestASmallClassHasAStuckAFastAndAnAbsentChild(t *testing.T) {
	for language, keyboard := range map[string]string{"en": "us", "de": "ch", "fr": "fr", "es": "latam"} {
		l, err := layout.Load(keyboard)
		require.NoError(t, err)
		lessons, err := course.New(language, l)
		require.NoError(t, err)
		for seed := range uint64(5) {
			t.Run(fmt.Sprint(language, seed), func(t *testing.T) {
				_, pupils := simulate(t, Options{Classes: 1, Pupils: 4, Runs: 100, Uneven: true, Seed: seed, Language: language, Layout: keyboard})
				var isStuck, isFast, isAbsent int
				for _, pupil := range pupils {
					speed, _ := pupil.UsualSpeed()
					switch {
					case pupil.RunCount() == 0:
						isAbsent++
					case pupil.Card(lessons.Lessons()[lessons.Reached(pupil.Card, nil)].ID).Stuck():
						isStuck++
					case speed > 50:
						isFast++
					}
				}
				assert.Equal(t, []int{1, 1, 1}, []int{isStuck, isFast, isAbsent})
			})
		}
	}
}

func TestATermHasWeeksAndTasksThatSomeHaveDone(t *testing.T) {
	school, pupils := simulate(t, Options{Classes: 2, Pupils: 8, Runs: 24, Weeks: 4})
	calendar, class := school.Calendar(), school.Classes()[0].ID
	require.Equal(t, 4, calendar.ThisWeek())
	current := school.CurrentTasks(school.Pupils(class)[0].ID)
	require.NotEmpty(t, current)
	assert.Len(t, school.WordLists(class)[0].Items, wordsInAList)
	done, tests, rounds, runsIn := 0, 0, 0, map[int]int{}
	for _, pupil := range pupils {
		for _, run := range pupil.Summaries() {
			runsIn[calendar.WeekOf(run.Mark)]++
		}
		tests, rounds = tests+len(pupil.Tests()), rounds+len(pupil.FirstTries())
		if pupil.HasDone(current[0]) {
			done++
		}
	}
	assert.Greater(t, min(tests, rounds), len(pupils), "of two each that were set")
	assert.Len(t, runsIn, 4)
	assert.Zero(t, runsIn[0])
	assert.Positive(t, done)
}

func TestBadOptionsAndAFailingStoreAreReported(t *testing.T) {
	full := errors.New("the card is full")
	for want, change := range map[string]func(*Options){
		"1 to 200 classes, not 0": func(o *Options) { o.Classes = 0 },
		"pupils, not -1":          func(o *Options) { o.Pupils = -1 },
		"runs, not 1000000":       func(o *Options) { o.Runs = 1_000_000 },
		"klingon":                 func(o *Options) { o.Layout = "klingon" },
		"ä":                       func(o *Options) { o.Language = "de" },
		full.Error():              func(*Options) {},
	} {
		options := Defaults()
		change(&options)
		assert.ErrorContains(t, Records(options, func([]profiles.Record) error { return full }), want)
	}
}

func BenchmarkClassYear(b *testing.B) {
	for b.Loop() {
		require.NoError(b, Records(Options{Classes: 1, Pupils: 30, Runs: 800}, func([]profiles.Record) error { return nil }))
	}
}
