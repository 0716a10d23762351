package teacher

import (
	"slices"

	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// tasks sets work for children, and shows who has done it.
type tasks struct {
	dialog
	office Office // for each kind's own screens
}

func newTasks(o Office) tasks { return tasks{o.dialog(), o} }

// menuItems returns the lines that stand above a class's word lists.
func (t tasks) menuItems(class profiles.Class) []form.Item {
	return []form.Item{
		t.item("tasks.set", "teacher", func() { t.set(class) }),
		t.item("tasks.status", "check", func() { t.status(class) }),
		t.stopItem(class),
		t.item("tasks.queue", "calendar", func() { t.queue(class) }),
	}
}

func (t tasks) kindItem(kind taskKind, pick func()) form.Item {
	text := t.desk.Text
	label := naming.In(text).TaskKind(kind.kind)
	if kind.name != "" {
		label = text.Get(kind.name)
	}
	return form.Item{Label: label, Help: text.Get(kind.help), Picture: ui.Icon(kind.icon), Pick: pick}
}

func (t tasks) set(class profiles.Class) {
	title, back := t.desk.Text.Get("tasks.set"), t.returnHere()
	give := func(task profiles.Task) {
		t.askForWhom(class, func(pupils []profiles.ID) {
			task.Pupils = pupils
			back()
			t.keeper.Change(func(s *profiles.School) { s.SetTask(class.ID, task) })
			t.tellSaved(title, t.desk.Text.Get("tasks.is-set"), nil)
		})
	}
	var items []form.Item
	for _, kind := range taskKinds() {
		items = append(items, t.kindItem(kind, func() {
			if kind.setUp != nil {
				kind.setUp(t.office, class, give)
			} else {
				t.pickList(class, kind, give)
			}
		}))
	}
	t.desk.Push(form.Choose(t.desk, title, "", items...))
}

func (t tasks) pickList(class profiles.Class, kind taskKind, give func(profiles.Task)) {
	text := t.desk.Text
	var items []form.Item
	for _, list := range kind.lists(t.school(), class.ID) {
		items = append(items, form.Item{Label: list.Title, Help: sample(list, longestDetail), Pick: func() { give(kind.taskOf(list)) }})
	}
	intro := ""
	if len(items) == 0 {
		intro = text.Get("tasks.no-lists")
	}
	t.desk.Push(form.Choose(t.desk, naming.In(text).TaskKind(kind.kind), intro, items...))
}

// askForWhom hands on the children who were ticked, or none for the whole class.
func (t tasks) askForWhom(class profiles.Class, done func([]profiles.ID)) {
	text, pupils := t.desk.Text, t.school().Pupils(class.ID)
	var ticked []profiles.ID
	menu := &form.Menu{Desk: t.desk, Hints: t.tickHints()}
	menu.Content = func() form.Content {
		first := text.Get("tasks.whole-class")
		if len(ticked) > 0 {
			first = text.Count("tasks.ticked", len(ticked))
		}
		items := []form.Item{{Label: first, Pick: func() { done(ticked) }}}
		for _, pupil := range pupils {
			items = append(items, form.Item{Label: pupil.FullName(), Value: form.Box(slices.Contains(ticked, pupil.ID)), Pick: func() {
				if len(ticked) == 0 {
					ticked = []profiles.ID{pupil.ID}
				}
				done(ticked)
			}})
		}
		return form.Content{Title: text.Get("tasks.for-whom"), Corner: class.Name, Intro: text.Get("tasks.for-whom-intro"), Items: items}
	}
	t.desk.Push(&form.Ticks{Menu: menu, Toggle: func(row int) {
		if row == 0 {
			return
		}
		if at := slices.Index(ticked, pupils[row-1].ID); at >= 0 {
			ticked = slices.Delete(ticked, at, at+1)
		} else {
			ticked = append(ticked, pupils[row-1].ID)
		}
	}})
}

func (t tasks) tickHints() []ui.Hint {
	return []ui.Hint{t.desk.Hint(t.desk.Text.Get("report.space"), "tasks.tick"), t.desk.Hint(ui.KeyEsc, "common.back")}
}
