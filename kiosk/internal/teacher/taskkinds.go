package teacher

import (
	"strconv"

	"keyreef/engine/course"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/quiz"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// taskKind is how a teacher sets one kind of task for children. The child's side is in child/today.go.
type taskKind struct {
	kind profiles.TaskKind
	name string // a message, for a second way of setting a kind
	icon string
	help string // a message

	// A kind has either setUp or ofList. SetUp asks what it needs and calls give, which
	// asks whom the task is for, stores it and closes setUp's screens.
	setUp func(o Office, class profiles.Class, give func(profiles.Task))
	// OfList makes a task of one of the class's lists, or of a passage if passages is set.
	// The Kind and Subject are filled in. Such tasks can be queued.
	ofList   func(profiles.WordList) profiles.Task
	passages bool

	// results, if set, shows more of a task than who has done it.
	results func(o Office, class profiles.Class, task profiles.Task)
}

// taskKinds is in the order of the menu.
func taskKinds() []taskKind {
	return []taskKind{
		{kind: profiles.LessonTask, icon: "map", help: "tasks.lesson-help", setUp: setUpLesson},
		{kind: profiles.WordsTask, icon: "words", help: "tasks.words-help", ofList: copying},
		{kind: profiles.PassageTask, icon: "passage", help: "tasks.passage-help", ofList: copying, passages: true},
		{kind: profiles.SpellingTask, icon: "eye", help: "spelling.help", ofList: quiz.SpellingTask, results: showSpellingGrid},
		{kind: profiles.SpellingTask, name: "spelling.dictation", icon: "ear", help: "spelling.dictation-help", ofList: quiz.DictationTask},
		{kind: profiles.TestTask, icon: "clock", help: "tests.help", setUp: setUpTest, results: showTestResults},
	}
}

// lists returns those of a class's lists that the kind can use.
func (k taskKind) lists(school *profiles.School, class profiles.ID) (lists []profiles.WordList) {
	for _, list := range school.WordLists(class) {
		if k.ofList != nil && k.passages == (list.Passage != "") {
			lists = append(lists, list)
		}
	}
	return lists
}

func (k taskKind) taskOf(list profiles.WordList) profiles.Task {
	task := k.ofList(list)
	task.Kind, task.Subject = k.kind, list.Title
	return task
}

// copying is done when every part of the list has been typed.
func copying(list profiles.WordList) profiles.Task {
	return profiles.Task{Parts: course.ListParts(list.Items)}
}

func setUpLesson(o Office, class profiles.Class, give func(profiles.Task)) {
	lessons, text := player.CourseFor(o.Room.Locale(class)), o.Desk.Text
	items := lessonItems(o.dialog(), lessons, func(index int) {
		give(profiles.Task{Kind: profiles.LessonTask, Subject: lessons.Lessons()[index].ID})
	})
	menu := form.Choose(o.Desk, text.Get("tasks.set"), text.Get("tasks.which-lesson"), items...)
	menu.Numbered = false
	for _, earlier := range o.Keeper.School().Tasks(class.ID) {
		if index, known := lessons.Index(earlier.Subject); known && earlier.Kind == profiles.LessonTask {
			menu.Chosen = index + 1
		}
	}
	o.Desk.Push(&form.LongList{Menu: menu, First: 1})
}

func lessonItems(d dialog, lessons *course.Course, pick func(index int)) (items []form.Item) {
	for i, lesson := range lessons.Lessons() {
		items = append(items, form.Item{Label: numbered(i, naming.Lesson(d.desk.Text, lesson)), Pick: func() { pick(i) }})
	}
	return items
}

// stopItem is the line that keeps a class together.
func (t tasks) stopItem(class profiles.Class) form.Item {
	text, stop := t.desk.Text, t.school().Stop(class.ID)
	item := t.item("tasks.stop", "flag", func() {
		stopAt := func(lesson int) {
			t.keeper.Change(func(s *profiles.School) { s.StopAt(class.ID, lesson) })
			t.desk.Pop()
		}
		items := append([]form.Item{{Label: numbered(-1, text.Get("tasks.no-stop")), Pick: func() { stopAt(0) }}},
			lessonItems(t.dialog, player.CourseFor(t.office.Room.Locale(class)), func(index int) { stopAt(index + 1) })...)
		menu := form.Choose(t.desk, text.Get("tasks.stop"), text.Get("tasks.which-lesson"), items...)
		menu.Numbered, menu.Chosen = false, stop
		t.desk.Push(&form.LongList{Menu: menu})
	})
	if stop > 0 {
		item.Value, item.Warning = strconv.Itoa(stop), true
	}
	return item
}
