package course_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/engine/course"
)

func TestEditLessonsTeachBackspaceThenEnterThenSlips(t *testing.T) {
	eachCourse(t, func(t *testing.T, c *course.Course) {
		var introduced []rune
		lessons, rng := 0, seeded(1)
		for index, lesson := range c.Lessons() {
			if lesson.Kind != course.Edit {
				continue
			}
			if lessons++; lesson.NewEditKey != 0 {
				introduced = append(introduced, lesson.NewEditKey)
			}
			lines := c.EditLines(index, rng)
			asked := solve(t, lines)
			assert.Equal(t, len(introduced) == 2, strings.ContainsRune(asked, engine.Enter), lesson.ID)
			assert.Equal(t, lesson.NewEditKey != engine.Enter, strings.ContainsRune(asked, engine.Backspace), "%s: %q", lesson.ID, lines)
			assert.NotContains(t, asked, strings.Repeat("\b", 6), lesson.ID)
			for _, line := range lines {
				assert.Empty(t, strings.Trim(line.Start+line.Want, c.Taught(index)+"\n"), "untaught keys in %q", line)
				assert.Empty(t, c.Language().Rude(line.Start))
				assert.LessOrEqual(t, utf8.RuneCountInString(line.Want), 41)
			}
		}
		assert.GreaterOrEqual(t, lessons, 8)
		assert.Equal(t, []rune{engine.Backspace, engine.Enter}, introduced)
	})
}

// solve presses what the lesson asks for, and returns that.
func solve(t *testing.T, lines []engine.Line) string {
	edit, asked := engine.NewEdit(lines), ""
	for next, waiting := edit.Next(); waiting; next, waiting = edit.Next() {
		edit.Type(engine.Stroke{Rune: next})
		asked += string(next)
	}
	require.True(t, edit.Run().Finished())
	return asked
}
