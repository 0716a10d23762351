package player

import (
	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/kiosk/internal/messages"
	"keyreef/profiles"
)

// OwnCourse returns a child's course, given the class's. A language of the child's
// own counts only if the class's layout can type it.
func OwnCourse(class *course.Course, support profiles.Support) *course.Course {
	if support.Language != "" {
		if own, err := course.New(support.Language, class.Layout()); err == nil {
			class = own
		}
	}
	return class.With(course.Options{Hands: support.Hands, RealWords: support.ReadingHelp})
}

// Card returns what the child has done on a lesson, as it counts under their pass mark.
func (p *Player) Card(lesson string) grading.Card {
	return p.Pupil.Support.PassMark.Cards(p.Progress.Card)(lesson)
}

// ApplySupport fits a turn that was set up for the class to the pupil.
func (p *Player) ApplySupport() {
	support, desk := p.Pupil.Support, p.Desk
	p.Settings, p.Course = support.Over(p.Settings), OwnCourse(p.Course, support)
	if p.Course.Language().Code() == support.Language {
		desk.Text = messages.For(support.Language)
	}
	desk.Keys.SetStickyShift(support.ShiftSticks())
	desk.Steady.Within = support.SteadyKeys
	desk.Theme.WideSpacing, desk.WordsFirst = support.ReadingHelp, support.ReadingHelp
}
