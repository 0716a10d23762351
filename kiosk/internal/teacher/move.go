package teacher

import (
	"slices"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// mover moves a child to another class, with all their work.
type mover struct {
	dialog
	locale localeFunc
}

func newMover(o Office) mover { return mover{o.dialog(), o.Room.Locale} }

// menuItem returns the menu's line. Gone must close the screens that are about the child.
func (m mover) menuItem(pupil profiles.Pupil, gone func()) form.Item {
	return m.stationOnly(m.item("child.move", "arrow-right", func() { m.askClass(pupil, gone) }))
}

func (m mover) askClass(pupil profiles.Pupil, gone func()) {
	text := m.desk.Text
	title := text.Get("child.move")
	from, _ := m.school().Class(pupil.Class)
	items := classItems(m.dialog, func(to profiles.Class) { m.checkCourse(pupil, to, gone) })
	if own := classIndex(m.school().Classes(), from.ID); own >= 0 {
		items = slices.Delete(items, own, own+1)
	}
	items = append(items, form.Item{Label: text.Get("class.new"), Pick: func() {
		names{m.dialog}.askClassName(title, "", profiles.Class{}, func(name string) {
			var to profiles.Class
			m.keeper.Change(func(s *profiles.School) { to = s.AddClass(name, from.Settings) })
			m.move(pupil, to, gone)
		})
	}})
	m.desk.Push(form.Choose(m.desk, title, text.Get("child.move-intro", "Name", short(pupil.FullName())), items...))
}

// checkCourse asks first if the new class has another course.
func (m mover) checkCourse(pupil profiles.Pupil, to profiles.Class, gone func()) {
	warning := courseWarning(m.dialog, m.locale, pupil, to.ID)
	if warning == "" {
		m.move(pupil, to, gone)
		return
	}
	text := m.desk.Text
	m.desk.Push(form.Confirm(m.desk, text.Get("child.move"), warning, text.Get("child.move-yes"), func() { m.move(pupil, to, gone) }))
}

// courseWarning says what it means for a child to go to a class with another
// language, since each language has its own lessons. For the same language it returns "".
func courseWarning(d dialog, locale localeFunc, pupil profiles.Pupil, toID profiles.ID) string {
	from, _ := d.school().Class(pupil.Class)
	to, _ := d.school().Class(toID)
	was, _ := locale(from)
	will, _ := locale(to)
	if was == will {
		return ""
	}
	return d.desk.Text.Get("child.other-course", "Name", short(pupil.FirstName), "Class", className(d.school(), to.ID), "New", languageName(will), "Old", languageName(was))
}

func (m mover) move(pupil profiles.Pupil, to profiles.Class, gone func()) {
	gone()
	m.keeper.Change(func(s *profiles.School) {
		moved, _ := s.Pupil(pupil.ID)
		moved.Class, moved.Avatar = to.ID, freeAvatar(moved, s.Pupils(to.ID))
		s.UpdatePupil(moved)
		issuePasswords(s, to.ID)
	})
	text := m.desk.Text
	m.tellSaved(text.Get("child.move"), text.Get("child.moved", "Name", short(pupil.FullName()), "Class", short(to.Name)), nil)
}

// freeAvatar lets a child keep their picture, unless a new classmate has it.
func freeAvatar(pupil profiles.Pupil, classmates []profiles.Pupil) int {
	taken := func(number int) bool {
		return slices.ContainsFunc(classmates, func(p profiles.Pupil) bool { return p.Avatar == number })
	}
	number := pupil.Avatar
	for next := 0; taken(number); next++ {
		number = next
	}
	return number
}
