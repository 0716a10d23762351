package teacher

import (
	"slices"
	"strconv"
	"strings"

	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// queue sets a class's lists as tasks, one a week.
func (t tasks) queue(class profiles.Class) {
	text, back := t.desk.Text, t.returnHere()
	var items []form.Item
	for _, kind := range taskKinds() {
		if len(kind.lists(t.school(), class.ID)) > 0 {
			items = append(items, t.kindItem(kind, func() { t.queueLists(class, kind, back) }))
		}
	}
	switch len(items) {
	case 0:
		t.tell("words", text.Get("tasks.queue"), text.Get("tasks.no-lists"), nil)
	case 1:
		items[0].Pick()
	default:
		t.desk.Push(form.Choose(t.desk, text.Get("tasks.queue"), "", items...))
	}
}

// queueLists ticks the lists that have never been set. They follow whatever is queued already.
func (t tasks) queueLists(class profiles.Class, kind taskKind, back func()) {
	text, school := t.desk.Text, t.school()
	title, lists := text.Get("tasks.queue"), inTeachingOrder(kind.lists(school, class.ID))
	earlier := slices.DeleteFunc(school.Tasks(class.ID), func(task profiles.Task) bool { return task.Kind != kind.kind || task.Ended })
	firstWait := 0
	if len(earlier) > 0 {
		firstWait = max(earlier[len(earlier)-1].Week+1-school.Calendar().ThisWeek(), 0)
	}
	ticked := make([]bool, len(lists))
	for i, list := range lists {
		ticked[i] = !slices.ContainsFunc(earlier, func(task profiles.Task) bool { return task.Subject == list.Title })
	}
	var queued []profiles.Task
	accept := func() {
		back()
		if len(queued) == 0 {
			return
		}
		t.keeper.Change(func(s *profiles.School) {
			for _, task := range queued {
				s.SetTask(class.ID, task)
			}
		})
		t.tellSaved(title, text.Count("tasks.is-queued", len(queued)), nil)
	}
	menu := &form.Menu{Desk: t.desk, Hints: t.tickHints(), Content: func() form.Content {
		queued = nil
		items := make([]form.Item, len(lists))
		for i, list := range lists {
			items[i] = form.Item{Label: list.Title, Value: form.Box(ticked[i]), Pick: accept}
			if ticked[i] {
				task := kind.taskOf(list)
				task.Wait = firstWait + len(queued)
				queued, items[i].Value = append(queued, task), t.inWeeks(task.Wait)+"  "+items[i].Value
			}
		}
		return form.Content{Title: title, Corner: naming.In(text).TaskKind(kind.kind), Intro: text.Get("tasks.queue-intro"), Items: items}
	}}
	t.desk.Push(&form.Ticks{Menu: menu, Toggle: func(row int) { ticked[row] = !ticked[row] }})
}

// inTeachingOrder goes by the numbers in the titles, if each has one: "Week 2" comes
// before "Week 10", whichever was typed in first. Otherwise a file's order stays.
func inTeachingOrder(lists []profiles.WordList) []profiles.WordList {
	if !slices.ContainsFunc(lists, func(list profiles.WordList) bool { return numbersIn(list.Title) == nil }) {
		slices.SortStableFunc(lists, func(a, b profiles.WordList) int { return slices.Compare(numbersIn(a.Title), numbersIn(b.Title)) })
	}
	return lists
}

func numbersIn(title string) (numbers []int) {
	for _, digits := range strings.FieldsFunc(title, func(r rune) bool { return r < '0' || r > '9' }) {
		number, _ := strconv.Atoi(digits) // one that is too long sorts last
		numbers = append(numbers, number)
	}
	return numbers
}

func (t tasks) inWeeks(wait int) string {
	if wait == 0 {
		return t.desk.Text.Get("tasks.this-week")
	}
	return t.desk.Text.Count("tasks.in-weeks", wait)
}
