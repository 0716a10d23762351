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
