package course_test

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/course"
	"keyreef/engine/words"
	"keyreef/input"
	"keyreef/input/layout"
)

// typeBack presses the keys for a text, and returns what a keyboard makes of them.
func typeBack(l *layout.Layout, text string) string {
	translator := input.NewTranslator(l)
	var typed strings.Builder
	for position, r := range text {
		for _, event := range input.Typing(l, r, time.Duration(position+1)*time.Second) {
			if key, ok := translator.Feed(event); ok && key.IsStroke() {
				typed.WriteRune(key.Rune)
			}
		}
	}
	return typed.String()
}

func fields(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// vocabulary is every word that stands in a language's data, in lower case.
type vocabulary map[string]bool

func vocabularyOf(c *course.Course) vocabulary {
	texts := slices.Concat(c.Language().Phrases(), c.Language().Sentences(), c.Language().Stories())
	serial := c.Language().Serial()
	texts = slices.Concat(texts, serial.Names, serial.Places, serial.Things, slices.Concat(serial.Chapters[:]...))
	for _, word := range c.Language().Words() {
		texts = append(texts, word.Text)
	}
	known := vocabulary{}
	for _, word := range fields(c.Spell(strings.Join(texts, " "))) {
		known[word] = true
	}
	return known
}

// madeUp returns a text's syllables and drills, alone and joined to the next.
func (known vocabulary) madeUp(text string) []string {
	var found []string
	all := fields(text)
	for i, word := range all {
		if !known[word] {
			found = append(found, word)
			if i+1 < len(all) && !known[all[i+1]] {
				found = append(found, word+all[i+1])
			}
		}
	}
	return found
}

// checkText holds what every text of every kind must keep to.
func checkText(t *testing.T, c *course.Course, known vocabulary, index int, text string) {
	t.Helper()
	about := c.Lessons()[index].ID + ": " + text
	length := utf8.RuneCountInString(text)
	require.True(t, length >= 35 && length <= 200, "%d characters in %s", length, about)
	require.Equal(t, strings.Join(strings.Fields(text), " "), text, about)
	require.Empty(t, strings.Trim(text, c.Taught(index)), "untaught keys in %s", about)
	require.Equal(t, text, typeBack(c.Layout(), text), about)
	require.Empty(t, c.Language().Rude(text), about)
	require.Empty(t, words.Rude(strings.Join(known.madeUp(text), " ")), about)
}

func checkLessons(t *testing.T, c *course.Course, tries int) {
	known := vocabularyOf(c)
	// Each layout has a seed of its own, so that together they see many texts.
	rng := seeded(slices.Index(layout.Names(), c.Layout().Name()))
	for index, lesson := range c.Lessons() {
		for range tries {
			text := c.Text(index, rng)
			checkText(t, c, known, index, text)
			for _, key := range lesson.NewKeys {
				least := 2
				if utf8.RuneCountInString(lesson.NewKeys) <= 2 && unicode.IsLetter(key) {
					least = 3
				}
				require.GreaterOrEqual(t, strings.Count(text, string(key)), least, "%q in %s: %s", key, lesson.ID, text)
			}
			if index >= 20 && (lesson.Kind == course.Words || lesson.Kind == course.Phrases || lesson.Kind == course.Syllables) {
				counts := map[string]int{}
				for word := range strings.FieldsSeq(strings.ToLower(text)) {
					counts[word]++
					require.LessOrEqual(t, counts[word], 2, "%s in %s: %s", word, lesson.ID, text)
				}
			}
			if index < 10 {
				require.LessOrEqual(t, utf8.RuneCountInString(text), 45, text)
			}
			if lesson.Kind == course.Sentences || lesson.Kind == course.Story {
				require.Regexp(t, `^[\p{Lu}\d"¿¡(].*[.?!")]$`, text, lesson.ID)
			}
		}
		for range (tries + index%3) / 3 {
			text, _ := c.Practice(index, nil, rng)
			checkText(t, c, known, index, text)
		}
	}
}

var tries = flag.Int("tries", 1, "how many texts to check of each lesson on each layout")

func TestEveryLessonOnEveryLayout(t *testing.T) {
	eachCourse(t, func(t *testing.T, c *course.Course) { checkLessons(t, c, *tries) })
}

func TestTextsVaryAndFollowTheSeed(t *testing.T) {
	for _, language := range course.Languages() {
		c := open(t, language, layout.Usual(language))
		for index, lesson := range c.Lessons() {
			texts := map[string]bool{}
			for seed := range 8 {
				texts[c.Text(index, seeded(seed))] = true
			}
			assert.Greater(t, len(texts), 1, lesson.ID)
			assert.True(t, texts[c.Text(index, seeded(0))], lesson.ID)
		}
	}
}

func TestTopicLessonsKeepToTheirTopic(t *testing.T) {
	for _, language := range course.Languages() {
		c := open(t, language, layout.Usual(language))
		topics := map[string][]string{}
		for _, word := range c.Language().Words() {
			topics[c.Spell(word.Text)] = word.Topics
		}
		for index, lesson := range c.Lessons() {
			if lesson.Kind == course.Words && lesson.Topic != "" {
				// The last word may be a filler that happens to fit.
				list := strings.Fields(c.Text(index, seeded(index)))
				for _, word := range list[:len(list)-1] {
					assert.Contains(t, topics[word], lesson.Topic, "%s in %s", word, lesson.ID)
				}
			}
		}
	}
}

func TestGermanWordsKeepTheirCase(t *testing.T) {
	c := open(t, "de", "de")
	spelled := map[string][]string{}
	for _, word := range c.Language().Words() {
		spelled[strings.ToLower(word.Text)] = append(spelled[strings.ToLower(word.Text)], word.Text)
	}
	for index, lesson := range c.Lessons()[:indexOf(t, c, "de-full-stop")] {
		for word := range strings.FieldsSeq(c.Text(index, seeded(index))) {
			if right, ok := spelled[strings.ToLower(word)]; ok {
				assert.Contains(t, right, word, lesson.ID)
			}
		}
	}
}

func TestNumbersCountRealThings(t *testing.T) {
	for _, language := range course.Languages() {
		c := open(t, language, layout.Usual(language))
		known, index := vocabularyOf(c), indexOf(t, c, language+"-digits-38")
		for seed := range 30 {
			text := c.Text(index, seeded(seed))
			assert.Regexp(t, `\d \pL{4}`, text)
			for _, word := range fields(text) {
				assert.True(t, utf8.RuneCountInString(word) <= 3 || known[word], "%s in %s", word, text)
			}
		}
	}
}

func TestWordLessonsHaveWordsEnough(t *testing.T) {
	eachLanguage(t, func(t *testing.T, c *course.Course) {
		known := vocabularyOf(c)
		for index, lesson := range c.Lessons()[:40] {
			if lesson.Kind != course.Words {
				continue
			}
			seen := map[string]bool{}
			for seed := range 12 {
				for _, word := range fields(c.Text(index, seeded(seed))) {
					require.True(t, known[word], "%s in %s", word, lesson.ID)
					seen[word] = true
				}
			}
			assert.GreaterOrEqual(t, len(seen), 9, "%s fills a text without a repeat", lesson.ID)
		}
	})
}

func TestPhrasesComeEarlyAndArePhrases(t *testing.T) {
	eachLanguage(t, func(t *testing.T, c *course.Course) {
		early := 0
		for index, lesson := range c.Lessons()[:40] {
			if lesson.Kind != course.Phrases {
				continue
			}
			early++
			for seed := range 20 {
				text := c.Text(index, seeded(seed))
				var begins func(string) bool
				begins = func(rest string) bool {
					return rest == "" || slices.ContainsFunc(c.Language().Phrases(), func(phrase string) bool {
						after, found := strings.CutPrefix(rest, phrase+" ")
						return found && begins(after)
					})
				}
				assert.True(t, begins(text+" "), text)
			}
		}
		assert.GreaterOrEqual(t, early, 3)
	})
}

func TestRealWordsOnly(t *testing.T) {
	eachLanguage(t, func(t *testing.T, usual *course.Course) {
		c, rng := usual.With(course.Options{RealWords: true}), seeded(1)
		require.Equal(t, usual.Lessons(), c.Lessons())
		known := vocabularyOf(c)
		for index, lesson := range c.Lessons() {
			text := c.Text(index, rng)
			checkText(t, c, known, index, text)
			for _, key := range lesson.NewKeys {
				assert.Contains(t, text, string(key), lesson.ID)
			}
			if index < 30 {
				practice, _ := c.Practice(index, nil, rng)
				text += " " + practice + " " + strings.Join(c.Pool(index), " ")
			}
			for _, word := range fields(text) {
				isNumber := unicode.IsDigit([]rune(word)[0])
				require.True(t, known[word] || isNumber || utf8.RuneCountInString(word) == 1, "%s in %s: %s", word, lesson.ID, text)
			}
		}
	})
}

func TestOneHandBeginsUnderItsStrongFingers(t *testing.T) {
	for hands, first := range map[layout.Hands]string{layout.LeftHand: "jh ", layout.RightHand: "fg "} {
		c := open(t, "en", "us").With(course.Options{Hands: hands})
		assert.Equal(t, first, c.Lessons()[0].NewKeys)
		assert.ElementsMatch(t, []rune("fghj "), []rune(c.Taught(3)))
		assert.Same(t, open(t, "en", "us"), c.With(course.Options{}))
	}
}

func BenchmarkText(b *testing.B) {
	c, rng := open(b, "de", "de"), seeded(1)
	for index := 0; b.Loop(); index++ {
		c.Text(index%len(c.Lessons()), rng)
	}
}
