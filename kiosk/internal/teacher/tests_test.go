package teacher_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/quiz"
	"keyreef/kiosk/internal/story"
	"keyreef/profiles"
)

func (r room) setTask(class profiles.ID, task profiles.Task) (id profiles.ID) {
	r.Keeper.Change(func(s *profiles.School) { id = s.SetTask(class, task) })
	r.Frame()
	return id
}

func (r room) addTaskRun(pupil profiles.Pupil, task profiles.ID, run profiles.Run) {
	run.Task = task
	require.NoError(r.T, r.Store.Put(r.Progress(pupil).Add(run)))
}

// addTests gives Ada two results and Ben one, in tests of three minutes.
func (r room) addTests(pupils []profiles.Pupil) {
	result := func(characters, errors int) profiles.Run {
		return profiles.NewTestRun("", grading.TestTally{Characters: characters, Errors: errors, Keystrokes: characters + 50, Length: 3 * time.Minute})
	}
	r.addTaskRun(pupils[0], r.setTask(pupils[0].Class, quiz.TestTask("Autumn", "fish", 3)), result(300, 6))
	winter := r.setTask(pupils[0].Class, quiz.TestTask("Winter", "fish", 3))
	r.addTaskRun(pupils[0], winter, result(450, 3))
	r.addTaskRun(pupils[1], winter, result(150, 9))
}

// addSpelling has Ada miss the first word and Ben stop after it.
func (r room) addSpelling(pupils []profiles.Pupil) {
	list := profiles.WordList{Title: "Week 1", Items: strings.Fields("because friend island people through enough necessary rhythm")}
	task := r.setTask(pupils[0].Class, quiz.SpellingTask(list))
	for i, typed := range [][]string{append([]string{"becuase"}, list.Items[1:]...), {"because"}} {
		run := profiles.Run{Activity: profiles.SpellingRun}
		for at := range typed {
			run.Tries = append(run.Tries, engine.SpellingTry{Word: list.Items[at], Typed: typed[at]})
		}
		r.addTaskRun(pupils[i], task, run)
	}
}

func TestTestsAndSpellingAreSetInUnderTenKeys(t *testing.T) {
	for keys, subject := range map[string]string{
		"5 3 4 1 ↵": "Animals", "5 3 5 1 b↵": "Animals",
		"5 3 6 2 1 ↵": "3 min, All letters", "5 3 6 1 2 1 ↵": "1 min, Up to lesson 1", "5 3 6 4 3 ↵": "10 min, Tale",
	} {
		r, pupils := owls(t)
		r.addLists(animals, tale)
		assert.Less(t, r.counted(keys), 10)
		r.Sees("The task is set")
		set := r.Store.School().Tasks(pupils[0].Class)
		require.Len(t, set, 1)
		assert.Equal(t, subject, set[0].Subject)
		if strings.Contains(subject, "lesson") {
			assert.Empty(t, strings.Trim(set[0].Options["text"], "fj "))
		}
	}
}

func TestFourChildrenTakeATestOnAPassageTypedInAtTheStation(t *testing.T) {
	r := blank(t)
	pupils := r.Enrol("Owls", profiles.DefaultSettings(), "Ada Reed", "Ben Stone", "Cleo Marsh", "Dev Hill")
	r.unlock()
	r.Pace = 100 * time.Millisecond
	r.keys("5")
	r.pick("Type in a passage")
	r.lines("", "A fox ran.", "It hid.", "")
	r.keys("↵ 3 6 1 3 ↵")
	require.Equal(t, "A fox ran. It hid.", r.Store.School().WordLists(pupils[0].Class)[0].Passage)

	r.Start()
	for i, pupil := range pupils {
		r.Keyboard = fmt.Sprint("usb-", i)
		r.counted("_")
		r.Type(strings.ToLower(pupil.FirstName[:1]))
		for range 6 {
			if strings.Count(r.Seen(), "Start when you like") <= i {
				r.keys("↵")
				r.PassGuide()
			}
		}
	}
	require.Equal(t, 4, strings.Count(r.Seen(), "Start when you like"))
	for i := range pupils {
		r.Keyboard = fmt.Sprint("usb-", i)
		r.Type("A fox ran. It hid."[:4+i])
	}
	r.Picture("test-four-lanes")
	r.Now += time.Minute
	r.Wait(time.Second)
	for i, pupil := range pupils {
		r.Sees(fmt.Sprint(4+i, " characters a minute"))
		assert.Equal(t, 4+i, r.Progress(pupil).Tests()[0].Test.Characters)
	}
}

func TestTheResultsShowTheChangeInTheClasssUnit(t *testing.T) {
	r, pupils := owls(t)
	r.addTests(pupils)
	r.keys("5 4 1 ↵")
	r.Sees("Winter", "2 of 3 done · median 98 characters a minute", "last test: +51", "Ada", "149", "0.6%", "4.5%")
	r.keys("⇥ → 2")
	r.lines("many")
	r.Sees("whole number")
	r.keys("⌫⌫⌫⌫")
	r.lines("29")
	r.keys("⎋")
	r.Sees("median 18 words a minute", "+11", "At the target of 29: 1 of 2")
	assert.Equal(t, profiles.TestGoal{Unit: grading.Words, Target: 29}, r.Store.School().TestGoal(pupils[0].Class))
}

func TestTheGridShowsWhatWasTyped(t *testing.T) {
	r, pupils := owls(t)
	r.addSpelling(pupils)
	r.Resize(80, 24)
	r.keys("5 4 1 ↵")
	r.Sees("because 1/2", "friend 1/1", "Ada 7/8 becuase ✓", "Ben 1/1 ✓", "Ada: becuase → because")
	r.SeesNo("rhythm")
	r.keys("→→→→")
	r.Sees("rhythm")
}

func TestTheScreensOfTestsAndSpellingFitInEveryLanguage(t *testing.T) {
	for _, language := range story.Languages {
		r := blank(t)
		pupils := r.Enrol("Owls", profiles.DefaultSettings(), "Şükrü-Maximiliana-Wilhelmina Demir", "Ben Stone", "Ada Reed")
		r.Keeper.ChangeStation(func(s *profiles.Station) { s.Language = language[0] })
		r.Start()
		r.unlock()
		r.addTests(pupils)
		r.addSpelling(pupils)
		r.Keeper.Change(func(s *profiles.School) {
			s.SetTestGoal(pupils[0].Class, profiles.TestGoal{Unit: grading.Keystrokes, Target: 90})
		})
		r.Resize(80, 24)
		for i, keys := range []string{"5 4 1 ↵", "⎋⎋ 2 ↵", "⇥", "↓↵", "⎋⎋⎋⎋⎋ 3 ↓↓↓↓↓", "↵", "1 ↓", "↵", "⎋⎋⎋⎋ 7", "↵"} {
			r.keys(keys)
			r.Resize(120, 33)
			r.Resize(80, 24)
			r.Picture(fmt.Sprint(language[0], "-tests-", i))
		}
		r.Sees(string([]rune(messages.For(language[0]).Get("passage.type-intro"))[:10]))
	}
}
