package teacher

import (
	"slices"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// classItems returns a line for each class.
func classItems(d dialog, pick func(profiles.Class)) (items []form.Item) {
	school := d.school()
	for _, class := range school.Classes() {
		count := d.desk.Text.Count("report.children", len(school.Pupils(class.ID)))
		items = append(items, form.Item{Label: class.Name, Value: count, Pick: func() { pick(class) }})
	}
	return items
}

// classIndex returns where a class is among classes, or -1.
func classIndex(classes []profiles.Class, id profiles.ID) int {
	return slices.IndexFunc(classes, func(class profiles.Class) bool { return class.ID == id })
}

// pupilItems returns a line for each child of a class.
func pupilItems(school *profiles.School, class profiles.ID, pick func(profiles.ID)) (items []form.Item) {
	names := school.DisplayNames(class)
	for _, pupil := range school.Pupils(class) {
		items = append(items, form.Item{
			Label: pupil.FullName(), Picture: art.Avatar(pupil.Avatar), Help: short(names[pupil.ID]),
			Pick: func() { pick(pupil.ID) },
		})
	}
	return items
}

// pickChild asks for a child of one class.
func pickChild(d dialog, class profiles.Class, title string, pick func(profiles.ID)) {
	d.desk.Push(&form.Menu{Desk: d.desk, Content: func() form.Content {
		items := pupilItems(d.school(), class.ID, pick)
		return form.Content{Title: title, Corner: class.Name, Intro: childrenIntro(d.desk.Text, items), Items: items}
	}})
}

// everyChild returns a line for each child of the station, starting with one class.
func everyChild(school *profiles.School, first profiles.ID, pick func(profiles.ID)) (items []form.Item) {
	classes := school.Classes()
	start := max(classIndex(classes, first), 0)
	for i, class := range slices.Concat(classes[start:], classes[:start]) {
		for _, item := range pupilItems(school, class.ID, pick) {
			if i > 0 {
				item.Value = ui.Shorten(class.Name, longestName/3)
			}
			items = append(items, item)
		}
	}
	return items
}

// listChildren shows lines of children, in which a letter jumps to a name.
func listChildren(d dialog, title string, items []form.Item) {
	d.desk.Push(&form.Menu{Desk: d.desk, Content: func() form.Content {
		return form.Content{Title: title, Intro: childrenIntro(d.desk.Text, items), Items: items}
	}})
}

func childrenIntro(text *messages.Catalogue, children []form.Item) string {
	if len(children) == 0 {
		return text.Get("class.empty")
	}
	return text.Get("class.pick-child")
}
