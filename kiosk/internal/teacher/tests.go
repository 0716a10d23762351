package teacher

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/quiz"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/teacher/insight"
	"keyreef/profiles"
)

// highestTarget is more than anybody types, in any unit.
const highestTarget = 999

// timedTests sets a class's timed tests, and its unit and target.
type timedTests struct {
	dialog
	class profiles.Class
}

// setUpTest asks for the length, and then for the text.
func setUpTest(o Office, class profiles.Class, give func(profiles.Task)) {
	t, text := timedTests{o.dialog(), class}, o.Desk.Text
	lessons := player.CourseFor(o.Room.Locale(class))
	o.Desk.Push(&form.Menu{Desk: o.Desk, Numbered: true, Content: func() form.Content {
		var items []form.Item
		for _, minutes := range grading.TestMinutes() {
			items = append(items, form.Item{Label: text.Count("settings.minutes", minutes), Pick: func() { t.pickText(lessons, minutes, give) }})
		}
		goal := form.Item{Label: text.Get("tests.goal"), Value: naming.In(text).Unit(t.school().TestGoal(class.ID).Unit), Pick: t.editGoal}
		return form.Content{Title: text.Get("tests.title"), Corner: class.Name, Intro: text.Get("tests.how-long"), Items: append(items, goal)}
	}})
}

func (t timedTests) pickText(lessons *course.Course, minutes int, give func(profiles.Task)) {
	text := t.desk.Text
	subject := func(name string) string {
		return text.Get("tests.subject", "Minutes", strconv.Itoa(minutes), "Text", name)
	}
	// Each of a class's tests has the next passage, so none can be learnt by heart.
	earlier := slices.DeleteFunc(t.school().Tasks(t.class.ID), func(task profiles.Task) bool { return task.Kind != profiles.TestTask })
	setUpTo := func(name string, index int) {
		give(quiz.CourseTest(subject(name), lessons, index, minutes, rand.New(rand.NewPCG(uint64(len(earlier)), 0))))
	}
	items := []form.Item{
		t.item("tests.all-letters", "keys", func() { setUpTo(text.Get("tests.all-letters"), lessons.AllLetters()) }),
		t.item("tests.some-keys", "map", func() {
			t.pickLesson(lessons, func(index int) { setUpTo(text.Get("tests.up-to", "Number", strconv.Itoa(index+1)), index) })
		}),
	}
	for _, list := range t.school().WordLists(t.class.ID) {
		if list.Passage != "" {
			items = append(items, form.Item{Label: list.Title, Help: sample(list, longestDetail), Pick: func() {
				give(quiz.TestTask(subject(list.Title), list.Passage, minutes))
			}})
		}
	}
	t.desk.Push(form.Choose(t.desk, text.Get("tests.title"), text.Get("tests.which-text"), items...))
}

// pickLesson offers only the lessons that bring new keys, so one key picks any of them.
func (t timedTests) pickLesson(lessons *course.Course, pick func(index int)) {
	text := t.desk.Text
	var items []form.Item
	for i, lesson := range lessons.Lessons()[:lessons.AllLetters()+1] {
		if keys := strings.TrimSpace(lesson.NewKeys); keys != "" {
			items = append(items, form.Item{
				Label: text.Get("tests.up-to", "Number", strconv.Itoa(i+1)), Value: "+ " + naming.In(text).Keys([]rune(keys)), Pick: func() { pick(i) },
			})
		}
	}
	t.desk.Push(form.Choose(t.desk, text.Get("tests.some-keys"), "", items...))
}

// editGoal saves each change as it is made.
func (t timedTests) editGoal() {
	t.desk.Push(&form.Menu{Desk: t.desk, Numbered: true, Content: func() form.Content {
		text, goal := naming.In(t.desk.Text), t.school().TestGoal(t.class.ID)
		unit := t.item("tests.unit", "clock", nil)
		unit.Value, unit.Turn = text.Unit(goal.Unit), func(step int) {
			goal.Unit = grading.SpeedUnit(cycle(int(goal.Unit), step, int(grading.Keystrokes)+1))
			t.setGoal(goal)
		}
		target := t.item("tests.target", "flag", func() { t.askTarget(goal) })
		if target.Value = text.Get("tests.no-target"); goal.Target > 0 {
			target.Value = text.Count("tests.speed-"+goal.Unit.String(), goal.Target)
		}
		return form.Content{Title: text.Get("tests.goal"), Corner: t.class.Name, Items: []form.Item{unit, target}}
	}})
}

func (t timedTests) askTarget(goal profiles.TestGoal) {
	text := naming.In(t.desk.Text)
	question := []form.Question{{Label: text.Unit(goal.Unit), Answer: strconv.Itoa(goal.Target)}}
	t.desk.Push(form.Ask(t.desk, text.Get("tests.target"), text.Get("tests.target-intro"), question, func(answers []string) string {
		target, err := strconv.Atoi("0" + answers[0])
		if err != nil || target > highestTarget {
			return text.Get("tests.need-number")
		}
		goal.Target = target
		t.setGoal(goal)
		t.desk.Pop()
		return ""
	}))
}

func (t timedTests) setGoal(goal profiles.TestGoal) {
	t.keeper.Change(func(s *profiles.School) { s.SetTestGoal(t.class.ID, goal) })
}

func showTestResults(o Office, class profiles.Class, task profiles.Task) {
	t := timedTests{o.dialog(), class}
	newOverview(o).loadClass(class, func(figures classFigures) {
		o.Desk.Push(&insight.TestResults{
			Desk: o.Desk, Class: figures.class, Task: task, EditGoal: t.editGoal,
			Goal: func() profiles.TestGoal { return t.school().TestGoal(class.ID) },
		})
	})
}

func showSpellingGrid(o Office, class profiles.Class, task profiles.Task) {
	newOverview(o).loadClass(class, func(figures classFigures) {
		o.Desk.Push(&insight.SpellingGrid{Desk: o.Desk, Title: task.Subject, Corner: class.Name, Grid: figures.class.SpellingGrid(task)})
	})
}
