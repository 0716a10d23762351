package player

import (
	"keyreef/engine/course"
	"keyreef/input/layout"
)

// CommonLanguage is used when no other language is asked for, or fits.
const CommonLanguage = "en"

// CourseFor returns the lessons that a child gets: the language's, or if the layout cannot
// type it, English ones, or those of a language that it can type. The login screen says so.
func CourseFor(language string, keys *layout.Layout) *course.Course {
	if lessons, err := course.New(LanguageOn(language, keys), keys); err == nil {
		return lessons
	}
	usual, _ := layout.Load(layout.Usual(CommonLanguage)) // for a layout that types no language at all
	return CourseFor(CommonLanguage, usual)
}

// LanguageOn returns the language of the lessons that CourseFor gives.
func LanguageOn(language string, keys *layout.Layout) string {
	if course.Fits(language, keys) {
		return language
	}
	for _, other := range append([]string{CommonLanguage}, course.Languages()...) {
		if course.Fits(other, keys) {
			return other
		}
	}
	return CommonLanguage
}

// Current returns the index of the lesson to do now, whose keys are the taught ones.
func (p *Player) Current() int { return p.Course.Current(p.Card, p.Pupil.Opened) }

// PresentPace returns the characters a minute that the child now types on a text's keys, or 0 if it is not known.
func (p *Player) PresentPace(text string) float64 {
	return p.Progress.Coach().Pace([]rune(text), p.Progress.Keys())
}
