package player

import (
	"keyreef/engine/course"
	"keyreef/input/layout"
)

// CommonLanguage is used when no other language fits. A test shows that every layout types it.
const CommonLanguage = "en"

// CourseFor returns the lessons that a child gets: the language's, or English ones
// if the layout cannot type that language. The login screen says so.
func CourseFor(language string, keys *layout.Layout) *course.Course {
	lessons, err := course.New(language, keys)
	if err != nil {
		lessons, _ = course.New(CommonLanguage, keys)
	}
	return lessons
}

// Current returns the index of the lesson to do now, whose keys are the taught ones.
func (p *Player) Current() int { return p.Course.Current(p.Card, p.Pupil.Opened) }

// PresentPace returns the characters a minute that the child now types on a text's keys, or 0 if it is not known.
func (p *Player) PresentPace(text string) float64 {
	return p.Progress.Coach().Pace([]rune(text), p.Progress.Keys())
}
