package ui_test

import (
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/course"
	"keyreef/engine/words"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/ui"
)

func TestEveryMarkAndCapitalOfTheCourseIsSpokenInWords(t *testing.T) {
	for _, language := range words.Languages() {
		keys, err := layout.Load(layout.Usual(language))
		require.NoError(t, err)
		lessons, err := course.New(language, keys)
		require.NoError(t, err)
		ear := &story.Ear{}
		desk := &ui.Desk{Text: messages.For(language), Speaker: ear, SoundOn: true}
		said := map[string]bool{}
		for _, key := range lessons.Taught(len(lessons.Lessons())) {
			desk.Spell(key)
			name := ear.Speech[len(ear.Speech)-1]
			assert.True(t, unicode.IsLower(key) || unicode.IsDigit(key) || name != string(key), "%s: %c is %q", language, key, name)
			assert.NotContains(t, name, messages.Missing)
			assert.False(t, said[name], "%s names two keys", name)
			said[name] = true
		}
	}
}
