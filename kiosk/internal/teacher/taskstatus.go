package teacher

import (
	"cmp"
	"slices"
	"strings"

	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// status lists a class's tasks: those that stand, those that are queued, and then the past ones.
func (t tasks) status(class profiles.Class) {
	text, back := naming.In(t.desk.Text), t.returnHere()
	end := func(question string, ids ...profiles.ID) {
		t.desk.Push(form.Confirm(t.desk, text.Get("tasks.end"), question, text.Get("tasks.end"), func() {
			t.keeper.Change(func(s *profiles.School) { s.EndTasks(class.ID, ids...) })
			back()
			t.status(class)
		}))
	}
	newOverview(t.office).loadClass(class, func(figures classFigures) {
		var current, queued, past []form.Item
		var queuedIDs []profiles.ID
		for _, task := range figures.class.Tasks {
			name := text.Task(task.Task, figures.lessons)
			endThis := func() { end(text.Get("tasks.end-question", "Task", short(name)), task.ID) }
			item := form.Item{Label: name, Value: text.TaskCount(task), Pick: func() { t.showTask(class, task, name, endThis) }}
			switch wait := task.Week - figures.class.Calendar.ThisWeek(); {
			case task.Current:
				item.Warning = len(task.NotDone) > 0
				current = slices.Insert(current, 0, item)
			case wait > 0 && !task.Ended:
				item.Value, item.Pick = t.inWeeks(wait), endThis
				queued, queuedIDs = append(queued, item), append(queuedIDs, task.ID)
			case len(task.Done) > 0 || !task.Ended:
				item.Value = text.Get("tasks.over") + " · " + item.Value
				past = slices.Insert(past, 0, item)
			}
		}
		if len(queued) > 1 {
			queued = append(queued, form.Item{Label: text.Get("tasks.end-queue"), Pick: func() {
				end(text.Count("tasks.end-queue-question", len(queuedIDs)), queuedIDs...)
			}})
		}
		items, intro := slices.Concat(current, queued, past), ""
		if len(items) == 0 {
			intro = text.Get("tasks.none")
		} else if late := text.LateStations(figures.class, figures.class.Calendar.ThisWeek(), t.keeper.Station()); late != "" {
			intro = late
		}
		t.desk.Push(form.Choose(t.desk, text.Get("tasks.status"), intro, items...))
	})
}

// showTask names who has done a task and who has not.
func (t tasks) showTask(class profiles.Class, task summary.Task, name string, end func()) {
	text := t.desk.Text
	names := func(message string, children []string) string {
		return text.Get(message, "Names", cmp.Or(strings.Join(children, ", "), text.Get("report.nobody")))
	}
	page := &form.Document{Desk: t.desk, Title: name, Intro: naming.In(text).TaskCount(task), Entries: []form.Entry{
		{Sign: "•", Text: names("tasks.not-done", task.NotDone), Warning: len(task.NotDone) > 0},
		{Text: " "},
		{Sign: "✓", Text: names("tasks.done", task.Done)},
	}}
	if task.Current {
		page.More, page.AskedMore = text.Get("tasks.end"), end
	}
	for _, kind := range taskKinds() {
		if kind.kind == task.Kind && kind.results != nil {
			page.Accept, page.Accepted = text.Get("tasks.results"), func() { kind.results(t.office, class, task.Task) }
		}
	}
	t.desk.Push(page)
}
