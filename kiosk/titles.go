package kiosk

import (
	"keyreef/engine/course"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/naming"
)

// LessonTitle returns what the kiosk calls a lesson in a language.
func LessonTitle(language string, lesson course.Lesson) string {
	return naming.Lesson(messages.For(language), lesson)
}
