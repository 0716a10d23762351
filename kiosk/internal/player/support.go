package player

import (
	"slices"
	"strings"
	"unicode"

	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/profiles"
)

// OwnCourse returns a child's course, given the class's.
func OwnCourse(class *course.Course, support profiles.Support) *course.Course {
	return inOwnLocale(class, support).With(course.Options{Hands: support.Hands, RealWords: support.ReadingHelp})
}

// inOwnLocale takes the first layout that can type the child's language: their own, the
// class's, or the language's usual one. So any pair that two stations merge into has a course.
func inOwnLocale(class *course.Course, support profiles.Support) *course.Course {
	language := class.Language().Code()
	if support.Language != "" && slices.Contains(messages.Languages(), support.Language) {
		language = support.Language
	} else if support.Layout == "" {
		return class
	}
	for _, name := range slices.Concat([]string{support.Layout, class.Layout().Name()}, layout.UsualFor(language)) {
		if keys, err := layout.Load(name); err == nil {
			if own, err := course.New(language, keys); err == nil && (name == support.Layout || hasKeysFor(class.Layout(), own)) {
				return own
			}
		}
	}
	return class
}

// hasKeysFor reports whether a keyboard has every key that a course teaches. A Brazilian one has a key more than others.
func hasKeysFor(keyboard *layout.Layout, lessons *course.Course) bool {
	for _, r := range lessons.Taught(len(lessons.Lessons()) - 1) {
		for _, press := range lessons.Layout().Presses(r) {
			if !slices.ContainsFunc(keyboard.Caps(), func(key layout.Cap) bool { return key.Code == press.Code }) {
				return false
			}
		}
	}
	return true
}

// OwnText returns the catalogue of a child's own language, or else the class's.
func OwnText(class *messages.Catalogue, support profiles.Support) *messages.Catalogue {
	if own := messages.For(support.Language); own.Language() == support.Language {
		return own
	}
	return class
}

// Card returns what the child has done on a lesson, as it counts under their pass mark.
func (p *Player) Card(lesson string) grading.Card {
	return p.Pupil.Support.PassMark.Cards(p.Progress.Card)(lesson)
}

// ApplySupport fits a turn that was set up for the class to the pupil.
func (p *Player) ApplySupport() {
	support, desk := p.Pupil.Support, p.Desk
	p.Settings, p.ClassCourse, p.Course = support.Over(p.Settings), p.Course, OwnCourse(p.Course, support)
	desk.Text = OwnText(desk.Text, support)
	desk.TypeIn(p.Course.Layout())
	desk.Keys.SetStickyShift(support.ShiftSticks())
	desk.Steady.Within = support.SteadyKeys
	desk.Theme.WideSpacing, desk.WordsFirst = support.ReadingHelp, support.ReadingHelp
}

// CoursesTried returns a course for each language in which the child has done a lesson.
func (p *Player) CoursesTried() (courses []*course.Course) {
	runs, support := p.Progress.Summaries(), p.Pupil.Support
	for _, support.Language = range messages.Languages() {
		if slices.ContainsFunc(runs, func(run profiles.Run) bool { return strings.HasPrefix(run.Subject, support.Language+"-") }) {
			courses = append(courses, OwnCourse(p.Course, support))
		}
	}
	return courses
}

// HasOwnLocale reports whether the child's language or layout is not the class's.
func (p *Player) HasOwnLocale() bool {
	class := p.ClassCourse
	return class != nil && (class.Language() != p.Course.Language() || class.Layout() != p.Course.Layout())
}

// BorrowFor readies the desk for a screen with the teacher's texts. They are spoken in the
// class's language, and typed as the keys are printed if the child's course lacks one of their letters.
func (p *Player) BorrowFor(texts ...string) {
	if !p.HasOwnLocale() {
		return
	}
	keys, taught := p.Course.Layout(), p.Course.Taught(len(p.Course.Lessons())-1)
	foreign := func(r rune) bool {
		return !keys.CanType(r) || unicode.IsLetter(r) && !strings.ContainsRune(taught, unicode.ToLower(r))
	}
	if strings.ContainsFunc(strings.Join(texts, ""), foreign) {
		keys = p.ClassCourse.Layout()
	}
	p.Desk.Borrow(keys, p.ClassCourse.Language().Code())
}
