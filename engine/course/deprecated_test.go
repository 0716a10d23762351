package course_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEasierIsShortAndOnTheLessonsKeys(t *testing.T) {
	c := open(t, "en", "us")
	for id, keys := range map[string]string{"en-low-middle": "cm", "en-low-check-1": "cm", "en-comma-sentences": ","} {
		text := c.Easier(indexOf(t, c, id), seeded(1))
		checkText(t, c, vocabularyOf(c), indexOf(t, c, id), text)
		list := strings.Fields(text)
		assert.LessOrEqual(t, len(text), 45)
		assert.Equal(t, list[0], list[1], "each piece comes twice")
		assert.True(t, strings.ContainsAny(list[0], keys), text)
	}
}
