package course_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/course"
	"keyreef/engine/words"
)

func TestTheSerialGoesOnWithNewStories(t *testing.T) {
	eachCourse(t, func(t *testing.T, c *course.Course) {
		known, last, told := vocabularyOf(c), len(c.Lessons())-1, map[string]bool{}
		for story := range 30 {
			var whole string
			for chapter := range words.Chapters {
				episode := c.Episode(story*words.Chapters + chapter)
				require.NotContains(t, episode, "{")
				require.Empty(t, strings.Trim(episode, c.Taught(last)), episode)
				if story == 0 {
					checkText(t, c, known, last, episode)
				}
				whole += episode
			}
			assert.False(t, told[whole], whole)
			told[whole] = true
		}
		assert.Equal(t, c.Episode(1_000_000), c.Episode(1_000_000))
	})
}

func TestTheDailyMixHasDueKeysWordsANumberAndASentence(t *testing.T) {
	eachLanguage(t, func(t *testing.T, c *course.Course) {
		known := vocabularyOf(c)
		rare := map[string]string{"Latin": "q", "Cyrillic": "ґ"}[c.Language().Traits().Script]
		for day := range 35 {
			text := c.Mix(day, nil, []rune(rare+";€"), seeded(day))
			checkText(t, c, known, len(c.Lessons())-1, text)
			assert.Regexp(t, rare+`.*;.*\d.*[.?!]"?$`, text)
			checkText(t, c, known, len(c.Lessons())-1, c.Prose(seeded(day)))
		}
	})
}

func TestAPassageOutlastsTheFastestChild(t *testing.T) {
	eachLanguage(t, func(t *testing.T, c *course.Course) {
		for _, index := range []int{0, 2, 4, 12, 30, 60, c.AllLetters(), len(c.Lessons()) - 1} {
			text := c.Passage(index, 3, seeded(index))
			assert.Greater(t, utf8.RuneCountInString(text), 3*600)
			assert.Empty(t, strings.Trim(text, c.Taught(index)))
			assert.Empty(t, c.Language().Rude(text))
			assert.Equal(t, text, c.Passage(index, 3, seeded(index)), "one seed gives a class one passage")
		}
		assert.Regexp(t, `^\p{Lu}.*\.$`, c.Passage(c.AllLetters(), 1, seeded(1)))
	})
}
