package teacher

import (
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// eraser erases a child or a class, for good.
type eraser struct{ dialog }

// childItem returns the menu's line. Gone must close the screens that are about the child.
func (e eraser) childItem(pupil profiles.Pupil, gone func()) form.Item {
	text, name := e.desk.Text, short(pupil.FullName())
	title := text.Get("child.erase")
	return e.item("child.erase", "door", func() {
		question := text.Get("child.erase-question", "Name", name) + "\n\n" + text.Get("class.erase-limits")
		e.desk.Push(form.Confirm(e.desk, title, question, text.Get("child.erase-yes"), func() {
			gone()
			e.keeper.Change(func(s *profiles.School) { s.ErasePupil(pupil.ID) })
			e.tellSaved(title, text.Get("class.erased", "Name", name), nil)
		}))
	})
}

// eraseClass wants a word typed: a year's work is too much for one stray key.
func (e eraser) eraseClass(class profiles.Class, gone func()) {
	text, name := e.desk.Text, short(class.Name)
	title, word := text.Get("class.erase"), text.Get("class.erase-word")
	intro := text.Count("class.erase-question", len(e.school().Pupils(class.ID)), "Class", name) + "\n\n" + text.Get("class.erase-limits")
	e.desk.Push(form.Ask(e.desk, title, intro, []form.Question{{Label: text.Get("class.erase-label", "Word", word)}}, func(answers []string) string {
		if !strings.EqualFold(answers[0], word) {
			return text.Get("class.erase-kept")
		}
		gone()
		e.keeper.Change(func(s *profiles.School) { s.EraseClass(class.ID) })
		e.tellSaved(title, text.Get("class.erased", "Name", name), nil)
		return ""
	}))
}
