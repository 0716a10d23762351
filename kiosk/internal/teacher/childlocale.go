package teacher

import (
	"keyreef/engine/course"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// courseWith returns the course that the child would have with some support.
func (m childSupport) courseWith(support profiles.Support) *course.Course {
	class, _ := m.school().Class(m.pupil.Class)
	return player.OwnCourse(player.CourseFor(m.work.locale(class)), support)
}

// languageItem turns through every language. The layout follows by itself.
func (m childSupport) languageItem(support profiles.Support) form.Item {
	text := m.desk.Text
	item := form.Item{
		Label: text.Get("setup.language"), Help: text.Get("support.language-help"), Value: text.Get("support.as-class"), Picture: ui.Icon("flag"),
		Turn: func(step int) {
			turn(&support.Language, step, append([]string{""}, messages.Languages()...)...)
			support.Layout = ""
			m.save(support)
		},
	}
	if support.Language != "" {
		item.Value = languageName(support.Language)
	}
	return item
}

// layoutItem names the layout that the child really gets.
func (m childSupport) layoutItem(support profiles.Support) form.Item {
	text, keys := m.desk.Text, m.courseWith(support).Layout()
	item := form.Item{
		Label: text.Get("setup.layout"), Help: text.Get("own.layout-help"), Value: form.LayoutName(m.desk, keys.Name()), Picture: ui.Icon("keys"),
		Pick: func() { m.pickLayout(support) },
	}
	if support.Layout == "" && keys == m.courseWith(profiles.Support{}).Layout() {
		item.Value = text.Get("support.as-class")
	}
	return item
}

// pickLayout offers the layouts that can type the child's language.
func (m childSupport) pickLayout(support profiles.Support) {
	text, language, chosen := m.desk.Text, m.courseWith(support).Language().Code(), 0
	offer := func(label, name string) form.Item {
		return form.Item{Label: label, Pick: func() {
			support.Layout = name
			m.save(support)
			m.desk.Pop()
		}}
	}
	items := []form.Item{offer(text.Get("support.keys-automatic"), "")}
	for _, keys := range form.Layouts() {
		if keys.Name() == support.Layout {
			chosen = len(items)
		}
		if course.Fits(language, keys) {
			items = append(items, offer(form.LayoutName(m.desk, keys.Name()), keys.Name()))
		}
	}
	menu := form.Choose(m.desk, text.Get("setup.layout"), text.Get("own.layout-help"), items...)
	menu.Numbered, menu.Chosen = false, chosen
	m.desk.Push(menu)
}
