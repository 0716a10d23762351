package course_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/course"
)

func TestShortListIsShuffledAndRepeated(t *testing.T) {
	texts := map[string]bool{}
	for seed := range 10 {
		text, parts := course.ListText([]string{"cat", "Öl", "fish"}, 0, seeded(seed))
		assert.Equal(t, 1, parts)
		assert.ElementsMatch(t, strings.Fields(strings.Repeat("cat Öl fish ", 3)), strings.Fields(text))
		assert.NotRegexp(t, "cat cat|Öl Öl|fish fish", text)
		texts[text] = true
	}
	assert.Greater(t, len(texts), 5)
}

func TestShortSentencesKeepTheirOrder(t *testing.T) {
	text, _ := course.ListText([]string{"I run.", " We  hop. "}, 7, seeded(1))
	assert.Equal(t, "I run. We hop. I run. We hop. I run. We hop.", text)
}

func TestEmptyListHasNoParts(t *testing.T) {
	text, parts := course.ListText([]string{"", " "}, 0, seeded(1))
	assert.Empty(t, text)
	assert.Zero(t, parts)
}

func TestLongListIsCutInOrderWithNothingLost(t *testing.T) {
	for seed := range 200 {
		rng := seeded(seed)
		items := []string{strings.Repeat("a long start ", 20)}
		for range rng.IntN(30) {
			word := strings.Repeat(string('à'+rng.Int32N(9)), 1+rng.IntN(1<<rng.IntN(10)))
			items = append(items, strings.Repeat(word+" ", 1+rng.IntN(4)))
		}
		first, parts := course.ListText(items, 0, rng)
		var all string
		for part := range parts {
			text, _ := course.ListText(items, part, rng)
			length := utf8.RuneCountInString(text)
			require.True(t, length >= 35 && length <= 200, "%d characters", length)
			all += text
		}
		require.Equal(t, strings.ReplaceAll(strings.Join(items, ""), " ", ""), strings.ReplaceAll(all, " ", ""))
		again, _ := course.ListText(items, -parts, rng)
		require.Equal(t, first, again, "parts wrap round")
	}
}
