// Package naming puts lessons, animals and figures into words, the same on every screen and on paper.
package naming

import (
	"strconv"
	"strings"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/engine/words"
	"keyreef/grading"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/messages"
)

// Lesson returns a lesson's title, such as "Words with d k".
func Lesson(text *messages.Catalogue, lesson course.Lesson) string {
	kind := "course." + string(lesson.Kind)
	switch {
	case lesson.Checkpoint:
		return text.Get("course.checkpoint")
	case lesson.NewEditKey == engine.Backspace:
		return text.Get("course.edit-backspace")
	case lesson.NewEditKey == engine.Enter:
		return text.Get("course.edit-enter")
	case lesson.Kind == course.Edit:
		return text.Get(kind)
	case lesson.Episode > 0:
		return Episode(text, lesson.Episode-1)
	case lesson.Focus != "" && lesson.Kind != course.Review && lesson.Kind != course.Story:
		return text.Get(kind+"-with", "Keys", Keys([]rune(lesson.Focus)))
	case lesson.Topic != "":
		return text.Get("course.topic", "Topic", text.Get("topics."+lesson.Topic))
	default:
		return text.Get(kind)
	}
}

// Episode returns the title of an episode of the serial, counted from 0.
func Episode(text *messages.Catalogue, episode int) string {
	return text.Get("course.episode",
		"Story", strconv.Itoa(episode/words.Chapters+1), "Part", strconv.Itoa(episode%words.Chapters+1))
}

// Keys returns characters with spaces between them.
func Keys(characters []rune) string { return strings.Join(strings.Split(string(characters), ""), " ") }

// Animal returns what a skin calls a rung.
func Animal(text *messages.Catalogue, skin art.Skin, rung grading.Animal) string {
	return text.Get("skin-" + skin.Name + "." + rung.String())
}

// Cheer returns what a skin says to a child who has earned a rung.
func Cheer(text *messages.Catalogue, skin art.Skin, rung grading.Animal) string {
	return text.Get("skin-" + skin.Name + "." + rung.String() + "-cheer")
}

// Skin returns a skin's name.
func Skin(text *messages.Catalogue, skin art.Skin) string {
	return text.Get("skin-" + skin.Name + ".name")
}
