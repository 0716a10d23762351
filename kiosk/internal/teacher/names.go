package teacher

import (
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// names asks for the names of children, classes and the station.
type names struct{ dialog }

// askClassName refuses the name of any class but the given one.
func (n names) askClassName(title, intro string, class profiles.Class, done func(name string)) {
	text := n.desk.Text
	n.askName(title, intro, text.Get("class.name"), class.Name, func(name string) string {
		if other, taken := n.school().ClassNamed(name); taken && other.ID != class.ID {
			return text.Get("class.name-taken")
		}
		done(name)
		return ""
	})
}

func (n names) renameClass(class profiles.Class) {
	text := n.desk.Text
	n.askClassName(text.Get("class.rename"), text.Get("class.rename-help"), class, func(name string) {
		n.keeper.Change(func(s *profiles.School) {
			class, _ = s.Class(class.ID) // a late sync may have changed its settings
			class.Name = name
			s.UpdateClass(class)
		})
		n.desk.Pop()
	})
}

func (n names) askChildName(title string, pupil profiles.Pupil, done func(first, last string)) {
	text := n.desk.Text
	fields := []form.Question{
		{Label: text.Get("report.first-name"), Answer: pupil.FirstName}, {Label: text.Get("report.last-name"), Answer: pupil.LastName},
	}
	n.desk.Push(form.Ask(n.desk, title, text.Get("child.name-intro"), fields, func(answers []string) string {
		if answers[0] == "" {
			return text.Get("child.need-first-name")
		}
		n.desk.Pop()
		done(answers[0], answers[1])
		return ""
	}))
}

func (n names) addChild(class profiles.Class) {
	text := n.desk.Text
	title := text.Get("class.add")
	n.askChildName(title, profiles.Pupil{}, func(first, last string) {
		var pupil profiles.Pupil
		n.keeper.Change(func(s *profiles.School) {
			pupil = s.AddPupil(class.ID, first, last, "")
			issuePasswords(s, class.ID)
		})
		n.tellSaved(title, text.Get("class.added", "Name", short(pupil.FullName())), nil)
	})
}

func (n names) renameChild(pupil profiles.Pupil) {
	n.askChildName(n.desk.Text.Get("child.rename"), pupil, func(first, last string) {
		n.keeper.ChangePupil(pupil.ID, func(p *profiles.Pupil) { p.FirstName, p.LastName = first, last })
	})
}

func (n names) renameStation() {
	text := n.desk.Text
	n.askName(text.Get("teacher.station"), text.Get("machine.name-help"), text.Get("machine.name"), n.keeper.Station().Name, func(name string) string {
		n.keeper.ChangeStation(func(s *profiles.Station) { s.Name = name })
		n.desk.Pop()
		return ""
	})
}
