package teacher_test

import (
	"testing"
	"time"

	"keyreef/kiosk/internal/story"
	"keyreef/profiles"
)

func TestEveryScreenOfWeeksAndTasksFits(t *testing.T) {
	inEveryLanguage(t, func(t tour) {
		t.fill()
		class, _ := t.Keeper.ActiveClass()
		long := profiles.WordList{Title: longClass, Items: []string{"sol"}}
		t.Keeper.Change(func(s *profiles.School) {
			s.AddList(class.ID, long)
			s.AddList(class.ID, animals)
			s.AddList(class.ID, tale)
			s.SetTask(class.ID, profiles.Task{Kind: profiles.WordsTask, Subject: long.Title, Parts: 2})
			s.NameStation(profiles.NewID(), longClass)
		})
		t.unlock()
		t.counted("a")
		t.menu("new-week", "", 4)
		t.visit("week-date", "3")
		t.visit("week-started", "⎋ 2")
		t.visit("this-week", "↵ 1")
		t.visit("last-week", "←")
		t.visit("term", "⇥")
		t.menu("tasks", "⎋ 5", 6)
		t.menu("task-kinds", "3", 5)
		t.visit("task-lesson", "1 12")
		t.visit("task-for-whom", "↵")
		t.visit("queue", "↵↵ 6 1")
		t.visit("stop", "↵↵ 5")
		t.visit("task-status", "3↵ 4")
		t.visit("task-names", "1")

		t.Start()
		t.keys("↵")
		for _, size := range story.Sizes {
			t.Resize(size[0], size[1])
			t.Wait(time.Second)
			t.keys("→")
			t.Sees(t.Keeper.School().Pupils(class.ID)[0].FirstName)
		}
	})
}
