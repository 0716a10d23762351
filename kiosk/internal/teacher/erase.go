package teacher

import (
	"slices"
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// eraser erases a child or a class, for good. It first shows exactly who goes, and
// erases nobody else.
type eraser struct{ dialog }

// childItem returns the menu's line. Gone must close the screens that are about the child.
func (e eraser) childItem(pupil profiles.Pupil, gone func()) form.Item {
	return e.item("child.erase", "door", func() {
		e.confirmChild(pupil, gone, func(s *profiles.School) bool {
			s.ErasePupil(pupil.ID)
			return true
		})
	})
}

// confirmChild asks, and on a yes calls erase, which reports whether it still could.
func (e eraser) confirmChild(pupil profiles.Pupil, gone func(), erase func(*profiles.School) bool) {
	text, shown := e.desk.Text, e.school().Identities(pupil.ID)
	title, name := text.Get("child.erase"), short(pupil.FullName())
	question := text.Get("child.erase-question") + "\n• " + describe(e.dialog, pupil)
	if note := e.joinedNote(pupil); note != "" {
		question += "\n" + note
	}
	e.desk.Push(form.Confirm(e.desk, title, question+"\n\n"+text.Get("class.erase-limits"), text.Get("child.erase-yes"), func() {
		gone()
		e.carryOut(title, name, func(s *profiles.School) bool { return slices.Equal(e.school().Identities(pupil.ID), shown) && erase(s) })
	}))
}

// joinedNote names the two entries that a child was joined from, if they look different.
func (e eraser) joinedNote(pupil profiles.Pupil) string {
	school := e.school()
	halves, joined := school.Halves(pupil.ID)
	first, second := identify(school, halves.A), identify(school, halves.B)
	if !joined || first == second {
		return ""
	}
	return e.desk.Text.Get("child.erase-joined", "First", first, "Second", second)
}

// eraseClass lists the children, and then wants a word typed: a year's work is too
// much for one stray key.
func (e eraser) eraseClass(class profiles.Class, gone func()) {
	text, school := e.desk.Text, e.school()
	title, name, pupils, shown := text.Get("class.erase"), short(class.Name), school.Pupils(class.ID), idsIn(school, class.ID)
	var entries []form.Entry
	for _, pupil := range pupils {
		entries = append(entries, form.Entry{Sign: "–", Text: describe(e.dialog, pupil)})
		if note := e.joinedNote(pupil); note != "" {
			entries = append(entries, form.Entry{Sign: "!", Warning: true, Text: note})
		}
	}
	intro := text.Count("class.erase-question", len(pupils), "Class", name)
	e.desk.Push(&form.Document{
		Desk: e.desk, Title: title, Intro: intro + "\n" + text.Get("class.erase-only-these"), Entries: entries, Accept: text.Get("class.erase-next"),
		Accepted: func() {
			e.askWord(title, intro+"\n\n"+text.Get("class.erase-limits"), func() {
				gone()
				e.carryOut(title, name, func(s *profiles.School) bool {
					same := slices.Equal(idsIn(s, class.ID), shown)
					if same {
						s.EraseClass(class.ID)
					}
					return same
				})
			})
		},
	})
}

// idsIn returns every id of every child of a class.
func idsIn(school *profiles.School, class profiles.ID) (ids []profiles.ID) {
	for _, pupil := range school.Pupils(class) {
		ids = append(ids, school.Identities(pupil.ID)...)
	}
	return ids
}

func (e eraser) askWord(title, intro string, agreed func()) {
	text := e.desk.Text
	word := text.Get("class.erase-word")
	e.desk.Push(form.Ask(e.desk, title, intro, []form.Question{{Label: text.Get("class.erase-label", "Word", word)}}, func(answers []string) string {
		if !strings.EqualFold(answers[0], word) {
			return text.Get("class.erase-kept")
		}
		agreed()
		return ""
	}))
}

// carryOut erases and says so. Erase refuses if a merge has changed who would go
// since the teacher was shown them.
func (e eraser) carryOut(title, name string, erase func(*profiles.School) bool) {
	erased := false
	if e.keeper.Change(func(s *profiles.School) { erased = erase(s) }); erased {
		e.tellSaved(title, e.desk.Text.Get("class.erased", "Name", name), nil)
	} else {
		e.tell("question", title, e.desk.Text.Get("class.erase-changed"), nil)
	}
}
