package teacher_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/kiosk/internal/keeper"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

// counted presses keys, in which _ is Space and a letter is itself, and returns how many there were.
func (r room) counted(keys string) (count int) {
	r.T.Helper()
	for _, key := range strings.ReplaceAll(keys, " ", "") {
		switch count++; {
		case key == '_':
			r.Press(input.KeySpace)
		case 'a' <= key && key <= 'z':
			r.Type(string(key))
		default:
			r.keys(string(key))
		}
	}
	return count
}

func (r room) addLists(lists ...profiles.WordList) {
	class := r.class("Owls")
	r.Keeper.Change(func(s *profiles.School) {
		for _, list := range lists {
			s.AddList(class.ID, list)
		}
	})
}

// startWeek presses the menu's key for a new week, and confirms the date.
func (r room) startWeek() { r.counted("a ↵ ↵") }

// logIn restarts the station, and logs a child in. It passes the first day's pictures.
func (r room) logIn(pupil profiles.Pupil) {
	r.Start()
	r.Type(strings.ToLower(pupil.FirstName[:1]))
	if r.keys("↵"); r.Progress(pupil).RunCount() == 0 {
		r.keys("↵↵")
	}
	r.PassGuide()
}

// passUntil presses Enter on results and news, until a text shows.
func (r room) passUntil(text string) {
	r.T.Helper()
	for i := 0; i < 10 && !r.Shows(text); i++ {
		r.Wait(2 * time.Second)
		r.keys("↵")
	}
	r.Sees(text)
}

var (
	animals = profiles.WordList{Title: "Animals", Items: []string{"cat", "dog"}}
	tale    = profiles.WordList{Title: "Tale", Items: []string{strings.Repeat("a fox ran ", 9) + "off.", strings.Repeat("a hen sat ", 9) + "down."}, Passage: "…"}
)

func TestATaskIsSetInUnderTenKeys(t *testing.T) {
	for _, c := range []struct {
		keys     string
		kind     profiles.TaskKind
		children int
	}{
		{"5 3 1 124↵ ↵", profiles.LessonTask, 0},
		{"5 3 1 12↵ b↵", profiles.LessonTask, 1},
		{"5 3 2 1 ↵", profiles.WordsTask, 0},
		{"5 3 3 1 a_ b_ ↵", profiles.PassageTask, 2},
	} {
		r, _ := owls(t)
		r.addLists(animals, tale)
		assert.Less(t, r.counted(c.keys), 10)
		r.Sees("The task is set")
		set := r.Store.School().Tasks(r.class("Owls").ID)
		require.Len(t, set, 1)
		assert.Equal(t, c.kind, set[0].Kind)
		assert.Len(t, set[0].Pupils, c.children)
	}
}

func TestAChildSeesATaskFirstAndTheTeacherSeesWhoHasDoneIt(t *testing.T) {
	r, pupils := owls(t)
	r.addLists(tale)
	r.counted("5 3 1 12↵ a_ b_ ↵ ↵ 3 3 1 a↵")
	r.logIn(pupils[0])
	r.Sees("This is for you today", "Lesson 12")
	r.Picture("today-lesson")
	r.keys("↵")
	r.Sees("big-key:Aa") // the guide shows its new key first
	r.Finish(0)
	r.passUntil("Passage · Tale")
	for _, part := range []string{"fox", "hen"} {
		r.Picture("today-passage")
		r.keys("↵")
		assert.Contains(t, strings.Join(r.BigText(), " "), part)
		r.Finish(0)
		r.passUntil("Passage · Tale")
	}
	r.Sees("You did it")
	r.Picture("today-done")
	r.keys("↵")
	r.passUntil("Task")
	r.keys("↵")
	r.Finish(0)
	runs := r.Progress(pupils[0]).Summaries()
	assert.Equal(t, profiles.PracticeRun, runs[0].Activity, "a lesson far ahead skips none")
	assert.Zero(t, runs[len(runs)-1].Task, "a lesson from the map is no task")

	r.logIn(pupils[0])
	r.SeesNo("This is for you today")
	r.Start()
	r.unlock()
	r.keys("5 4")
	r.Sees("Passage · Tale 1 of 1 done", "1 of 2 done")
	r.keys("2")
	r.Sees("Not done: Ben", "Done: Ada")
	r.keys("⇥ 2")
	r.Sees("Lesson 12 over")
	r.logIn(pupils[1])
	r.SeesNo("This is for you today")
}

func TestQueuedListsComeOneAWeekAndStayHiddenUntilThen(t *testing.T) {
	r, pupils := owls(t)
	for _, title := range []string{"List 1", "List 2", "List 3", "List 10"} {
		r.addLists(profiles.WordList{Title: title, Items: []string{"cat"}})
	}
	r.counted("5 6 1 ↓_")
	r.Sees("List 1 this week", "List 3 in 1 week", "List 10 in 2 weeks")
	r.keys("↵↵⎋")
	r.startWeek()
	r.logIn(pupils[0])
	r.Sees("Words · List 3")
	r.keys("⎋ ↓→↵")
	r.Sees("List 1", "List 2", "List 3")
	r.SeesNo("List 10")

	r.keys("⎋")
	r.arrives(func(s *profiles.School) { s.AddClass("Foxes", profiles.DefaultSettings()) })
	r.keys("↵")
	r.Sees("List 3")
	r.SeesNo("List 10")
}

// arrives merges a change from another station, as the link does during a turn.
func (r room) arrives(edit func(*profiles.School)) {
	elsewhere := r.Store.School()
	edit(elsewhere)
	keeper.Start(r.Keeper, keeper.Job[bool]{
		Worker: keeper.Link,
		Work: func(_ context.Context, s *store.Store) (bool, error) {
			return true, s.Merge(elsewhere.TakeUnsaved()...)
		},
		Done: func(_ bool, err error) { require.NoError(r.T, err) },
	})
	r.Wait(time.Second)
}

func TestATaskGoesFromTheChildsScreenWithItsList(t *testing.T) {
	r, pupils := owls(t)
	r.addLists(animals)
	r.counted("5 3 2 1 ↵")
	r.logIn(pupils[0])
	r.Sees("Words · Animals")
	class := pupils[0].Class
	r.arrives(func(s *profiles.School) { s.RemoveWordList(s.WordLists(class)[0].ID) })
	r.SeesNo("This is for you today")
}

func TestAStopSendsAQuickChildToReviewAndGamesUntilItIsLifted(t *testing.T) {
	r, pupils := owls(t)
	r.keys("5 5 1↵")
	assert.Equal(t, 1, r.Store.School().Stop(pupils[0].Class))
	r.logIn(pupils[0])
	r.Finish(0)
	r.passUntil("You are ahead")
	r.Sees("Practice", "More stars", "Games")
	r.Picture("ahead")
	r.keys("⎋ →→")
	r.Sees("1 · ")
	r.SeesNo("Jump")

	r.Start()
	r.unlock()
	r.keys("5 5 0↵")
	r.logIn(pupils[0])
	r.Sees("2 · ")
}
