package summary

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/input/layout"
	"keyreef/profiles"
)

// room is a class whose children type what a test tells them to.
type room struct {
	t        *testing.T
	school   *profiles.School
	class    profiles.Class
	course   *course.Course
	pupils   map[string]profiles.Pupil
	progress map[profiles.ID]*profiles.Progress
	station  profiles.ID
	waits    map[rune]time.Duration // before a character; else a second
}

func newRoom(t *testing.T, names ...string) *room {
	us, err := layout.Load("us")
	require.NoError(t, err)
	r := &room{t: t, school: profiles.NewSchool(nil), pupils: map[string]profiles.Pupil{}, progress: map[profiles.ID]*profiles.Progress{}}
	r.course, err = course.New("en", us)
	require.NoError(t, err)
	r.class = r.school.AddClass("3a", profiles.DefaultSettings())
	for _, name := range names {
		r.pupils[name] = r.school.AddPupil(r.class.ID, name, "", "")
		r.progress[r.pupils[name].ID] = profiles.NewProgress(r.pupils[name].ID)
	}
	return r
}

const text, clean, missingJ = "fjfjfjfjfj", "fjfjfjfjfj", "fkjfkjfkjfjfj"

func (r *room) types(name string, times int, activity profiles.Activity, lesson int, text, typed string) {
	run, now := engine.NewRun(text), time.Duration(0)
	for _, character := range typed {
		now += cmp.Or(r.waits[character], time.Second)
		run.Type(engine.Stroke{At: now, Rune: character})
	}
	for range times {
		r.progress[r.pupils[name].ID].Add(profiles.Run{
			Activity: activity, Subject: r.course.Lessons()[lesson].ID, Station: r.station, Tally: run.Tally(), Keys: grading.TotalKeys(run),
			Mark: r.school.Calendar().LatestMark(),
		})
	}
}

func (r *room) tries(name string, times, lesson int, typed string) {
	r.types(name, times, profiles.LessonRun, lesson, text, typed)
}

func (r *room) overview() Class {
	overview, err := OfClass(r.school, r.class, r.course, func(id profiles.ID) (*profiles.Progress, error) { return r.progress[id], nil })
	require.NoError(r.t, err)
	return overview
}

func (r *room) child(name string) Child {
	return OfChild(r.pupils[name], name, r.course, r.progress[r.pupils[name].ID], r.school.Calendar())
}

func TestTheOverviewTellsWhoNeedsTheTeacher(t *testing.T) {
	r := newRoom(t, "Ada", "Ben", "Cem", "Dan", "Eva", "Fay", "Gus")
	r.tries("Ada", 5, 0, missingJ)
	r.tries("Cem", 1, 0, clean)
	r.tries("Dan", 4, 0, missingJ)
	for _, name := range []string{"Eva", "Fay", "Gus"} {
		r.tries(name, 9, 0, clean)
	}
	overview := r.overview()
	var needs []Need
	for _, pupil := range overview.Pupils {
		needs = append(needs, pupil.Need)
	}
	assert.Equal(t, []Need{Stuck, NoTurn, FewRuns, NoNeed, NoNeed, NoNeed, NoNeed}, needs)
	assert.Equal(t, 37, overview.Runs)

	ada, eva := overview.With(Stuck)[0], overview.Pupils[4]
	assert.Equal(t, []any{"Ada", 0, 5, "j", false}, []any{ada.Name, ada.StuckLesson, ada.StuckTries, string(ada.Missed), ada.HasAnimal})
	assert.Equal(t, []any{1, 1, 3, 81 * time.Second, ""}, []any{eva.Lesson, eva.Passed, eva.Stars, eva.Typing, string(eva.Missed)})
}

func TestStuckLastsUntilTheChildPassesOrMovesOn(t *testing.T) {
	r := newRoom(t, "Ada")
	r.tries("Ada", 5, 3, missingJ)
	r.tries("Ada", 1, 0, clean)
	assert.Equal(t, Stuck, r.child("Ada").Need, "an easy lesson in between changes nothing")
	r.tries("Ada", 1, 4, missingJ)
	assert.Equal(t, NoNeed, r.child("Ada").Need, "the teacher opened the next")
	r.tries("Ada", 1, 3, missingJ)
	assert.Equal(t, 6, r.child("Ada").StuckTries, "back at the hard one")
	r.tries("Ada", 1, 3, clean)
	assert.Equal(t, NoNeed, r.child("Ada").Need)
}

func TestStationsIncludeThoseWithNoRunsAndThoseWithNoName(t *testing.T) {
	r := newRoom(t, "Ada")
	door, window, unnamed := profiles.NewID(), profiles.NewID(), profiles.NewID()
	r.school.NameStation(door, "Door")
	r.school.NameStation(window, "Window")
	for station, runs := range map[profiles.ID]int{window: 3, unnamed: 1} {
		r.station = station
		r.tries("Ada", runs, 0, clean)
	}
	assert.Equal(t, []Station{
		{ID: window, Name: "Window", Runs: 3, Heard: true}, {ID: unnamed, Runs: 1, Heard: true}, {ID: door, Name: "Door"},
	}, r.overview().Stations)
}

func TestAReplacementCardIsTheSameStation(t *testing.T) {
	r := newRoom(t, "Ada")
	for _, runs := range []int{3, 1} {
		r.station = profiles.NewID()
		r.school.NameStation(r.station, "Window")
		r.tries("Ada", runs, 0, clean)
	}
	stations := r.overview().Stations
	require.Len(t, stations, 1)
	assert.Equal(t, 4, stations[0].Runs)
}

func TestPaceAndTrendLeaveOutGamesAndAbandonedRuns(t *testing.T) {
	r := newRoom(t, "Ada")
	assert.Empty(t, r.child("Ada").Trend(5))
	r.tries("Ada", 10, 0, missingJ)
	r.tries("Ada", 10, 0, clean)
	r.tries("Ada", 3, 0, "kkf")
	r.types("Ada", 3, profiles.GameRun, 0, "f", "kf")

	child, before, now := r.child("Ada"), Pace{10, 50, 10.0 / 13}, Pace{10, 600.0 / 9, 1}
	assert.Equal(t, now, child.Pace)
	assert.Equal(t, []Pace{before, now}, child.Trend(2))
	assert.Len(t, child.Trend(100), 20)
	assert.Empty(t, child.Trend(0))
}

func TestHeatAndMixUpsNeedEnoughEvidence(t *testing.T) {
	r := newRoom(t, "Ada")
	r.tries("Ada", 1, 0, "fkjfkjfjfjfj")
	assert.Empty(t, r.child("Ada").Heat)
	assert.Empty(t, r.child("Ada").MixUps)

	r.types("Ada", 1, profiles.PracticeRun, 0, "FFFFFJJJJJ", "dFFFFFJJJJJ")
	r.tries("Ada", 1, 0, "fkjfjfjfjfj")
	r.tries("Ada", 1, 0, "fjfjfjfjfj")
	child := r.child("Ada")
	const keyF, keyJ = 33, 36
	assert.Len(t, child.Heat, 2)
	assert.Equal(t, Sure, child.Heat[keyF].Level)
	assert.InDelta(t, 1.0/20, child.Heat[keyF].MissRate, 1e-9, "f and F share a key")
	assert.InDelta(t, 3.0/20, child.Heat[keyJ].MissRate, 1e-9)
	assert.Equal(t, []profiles.MixUp{{Wanted: 'j', Typed: 'k', Count: 3}}, child.MixUps)
}

func TestOnlyALongWaitForOnePressIsAHesitation(t *testing.T) {
	keys := strings.Repeat("asdfjKl", 12)
	r := newRoom(t, "Ada", "Ben")
	r.waits = map[rune]time.Duration{'d': 3 * time.Second, 'K': 2 * time.Second, 'l': 1300 * time.Millisecond}
	r.types("Ada", 1, profiles.PracticeRun, 0, keys, keys)
	assert.Equal(t, []Hesitation{{'d', 3 * time.Second, time.Second}}, r.child("Ada").Hesitations)

	for _, key := range keys {
		r.waits[key] = 100 * time.Millisecond
	}
	r.waits['d'] = 200 * time.Millisecond
	r.types("Ben", 1, profiles.PracticeRun, 0, keys, keys)
	assert.Empty(t, r.child("Ben").Hesitations, "a tenth of a second may be the terminal's")
}
