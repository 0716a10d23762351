package station_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/quiz"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
)

// newcomer is a made-up child whose language and layout are not the class's.
type newcomer struct {
	name, language, layout string
	chosen                 string // the layout, if the teacher has to pick it
	initial                string // the German key that finds her
}

var newcomers = []newcomer{{"Zoé Récif", "fr", "fr", "fr", "z"}, {"Даша Риф", "uk", "ua", "", "l"}}

// germanClass has the newcomer last on the login screen.
func germanClass(t *testing.T, n newcomer) (*classroom.Room, []profiles.Pupil) {
	r, settings := classroom.New(t), profiles.DefaultSettings()
	settings.Language, settings.Layout, settings.Sound, r.Pace = "de", "de", true, 200*time.Millisecond
	pupils := r.Enrol("2b", settings, "Ada Reed", "Ben Moss", "Cleo Kelp", n.name)
	setSupport(r, pupils[3], profiles.Support{Language: n.language, Layout: n.chosen})
	return r, pupils
}

func setSupport(r *classroom.Room, pupil profiles.Pupil, support profiles.Support) {
	r.Keeper.Change(func(s *profiles.School) { s.SetSupport(pupil.ID, support) })
	r.Start()
}

// typeIn has the story press the keys of a layout from now on.
func typeIn(r *classroom.Room, name string) {
	var err error
	r.Layout, err = layout.Load(name)
	require.NoError(r.T, err)
}

func hasTyped(r *classroom.Room, pupil profiles.Pupil) {
	tally := engine.Tally{Finished: true, Characters: 30, Duration: time.Minute}
	r.Keeper.SaveRun(pupil.ID, r.Progress(pupil), profiles.Run{Activity: profiles.PracticeRun, Tally: tally})
}

func (n newcomer) logIn(r *classroom.Room) {
	typeIn(r, "de")
	r.Type(n.initial)
	r.Press(enter)
	r.PassGuide()
	typeIn(r, n.layout)
}

func lastRun(r *classroom.Room, pupil profiles.Pupil) profiles.Run {
	runs := r.Progress(pupil).Runs()
	return runs[len(runs)-1]
}

func TestANewcomerLearnsInHerLanguageAndHerGermanProgressWaits(t *testing.T) {
	for _, n := range newcomers {
		r, pupils := germanClass(t, n)
		her, german := pupils[3], player.CourseFor("de", r.Layout)
		for _, lesson := range german.Lessons()[:3] {
			tally := engine.Tally{Finished: true, Characters: 60, Duration: time.Minute}
			r.Keeper.SaveRun(her.ID, r.Progress(her), profiles.Run{Subject: lesson.ID, Tally: tally})
		}
		stars := r.Progress(her).Stars()

		n.logIn(r)
		r.Sees(messages.For(n.language).Get("map.start"))
		r.Press(enter)
		r.PassGuide()
		r.Picture("newcomer-" + n.language)
		assert.Equal(t, n.layout == "ua", r.Shows("on-cap:F"), "a French F is a German F")
		r.Finish(0)
		assert.True(t, strings.HasPrefix(lastRun(r, her).Subject, n.language+"-"))
		assert.Zero(t, lastRun(r, her).Tally.Errors)
		assert.Greater(t, r.Progress(her).Stars(), stars)

		r.Wait(5 * time.Minute)
		r.Sees(messages.For("de").Get("login.title"))
		typeIn(r, "de")
		startFirstLesson(r, 0)
		r.SeesNo("on-cap:")
		r.Finish(0)
		assert.Zero(t, lastRun(r, pupils[0]).Tally.Errors, "the next child has the class's keys")

		setSupport(r, her, profiles.Support{})
		r.Press(right, right, right, enter)
		r.PassGuide()
		r.Press(enter)
		r.PassGuide()
		r.Sees("4 · ")
	}
}

func TestANewcomerDoesTheClasssWordsOnTheClasssKeys(t *testing.T) {
	for _, n := range newcomers {
		r, pupils := germanClass(t, n)
		her := pupils[3]
		hasTyped(r, her)
		r.Keeper.Change(func(s *profiles.School) {
			list := s.AddWordList(her.Class, "Woche 1", []string{"Straße"})
			s.SetTask(her.Class, quiz.SpellingTask(list))
		})
		n.logIn(r)
		r.Press(enter)
		typeIn(r, "de")
		r.Type("Straße\n")
		r.Wait(3 * time.Second)
		assert.Equal(t, []engine.SpellingTry{{Word: "Straße", Typed: "Straße"}}, lastRun(r, her).Tries)

		r.Press(enter, esc, enter)
		typeIn(r, n.layout)
		r.PassGuide()
		r.Finish(0)
		assert.Zero(t, lastRun(r, her).Tally.Errors, "her own keys are back")
	}
}

func TestANewcomerTakesTheClasssTestInHerLanguage(t *testing.T) {
	for _, n := range newcomers {
		r, pupils := germanClass(t, n)
		her, german := pupils[3], player.CourseFor("de", r.Layout)
		hasTyped(r, her)
		test := quiz.CourseTest("Test", german, german.AllLetters(), 1, r.Config.Rand)
		r.Keeper.Change(func(s *profiles.School) { s.SetTask(her.Class, test) })
		n.logIn(r)
		r.Press(enter)
		start := strings.Fields(r.BigText()[0])[:2]
		assert.False(t, strings.HasPrefix(test.Options["text"], strings.Join(start, " ")))
		r.Type(strings.Join(start, " "))
		r.Wait(time.Minute)
		assert.Positive(t, lastRun(r, her).Test.Characters)
		assert.Zero(t, lastRun(r, her).Test.Errors)
	}
}

func TestChildrenOfTwoLanguagesShareFourLanesAndARace(t *testing.T) {
	for _, n := range newcomers {
		r, pupils := germanClass(t, n)
		for _, pupil := range pupils {
			hasTyped(r, pupil)
		}
		openFourLanes(r)
		layouts := []string{n.layout, "de", "de", "de"}
		for seat, initial := range []string{n.initial, "b", "c", ""} {
			at(r, seat)
			typeIn(r, "de")
			r.Type(initial)
			r.Press(enter)
			r.PassGuide()
			r.Press(down, right, right, enter)
		}
		r.Press(right, enter)
		r.Wait(3 * time.Second)
		r.Picture("race-with-" + n.language)
		for seat, name := range layouts {
			at(r, seat)
			typeIn(r, name)
			r.Finish(0)
		}
		for _, pupil := range pupils {
			run := lastRun(r, pupil)
			assert.Equal(t, profiles.RaceRun, run.Activity)
			assert.Zero(t, run.Tally.Errors)
			assert.InDelta(t, lastRun(r, pupils[0]).Tally.Characters, run.Tally.Characters, 3)
		}

		r.Keyboard, r.Lane = "a fifth", r.Lane.Sub(r.Lane.Min)
		r.Press(space)
		r.Sees(strings.Fields(messages.For("de").Get("station.no-lane"))[0])
	}
}

func TestInATerminalHerLayoutGoesByThePlaceOfTheKey(t *testing.T) {
	for _, n := range newcomers {
		r, pupils := germanClass(t, n)
		german := r.Layout
		r.Config.Terminal = true
		hasTyped(r, pupils[3])
		r.Start()
		n.logIn(r)
		r.Press(enter)
		r.PassGuide()
		for next, waiting := r.Next(); waiting; next, waiting = r.Next() {
			r.Wait(time.Second)
			r.Station.Type(german.Rune(r.Layout.Presses([]rune(next)[0])[0]), 0, false, r.Now)
			r.Frame()
			require.NotContains(t, r.Seen(), "instead:")
		}
		assert.True(t, lastRun(r, pupils[3]).Tally.Finished)
	}
}
