package course_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/input/layout"
)

type releasedLesson struct{ id, newKeys string }

// released returns the first release's lessons of a language, in their order.
// The file is that program's own listing on the usual layouts: never change it.
func released(t *testing.T, c *course.Course) (lessons []releasedLesson) {
	listing, err := os.ReadFile("testdata/released.txt")
	require.NoError(t, err)
	for line := range strings.Lines(string(listing)) {
		if id, keys, _ := strings.Cut(strings.TrimSpace(line), " "); strings.HasPrefix(id, c.Language().Code()+"-") {
			lessons = append(lessons, releasedLesson{id, keys})
		}
	}
	require.GreaterOrEqual(t, len(lessons), 137)
	return lessons
}

// eachReleased runs a check on the courses that the first release had.
func eachReleased(t *testing.T, check func(*testing.T, *course.Course)) {
	for _, language := range []string{"en", "de", "fr", "es"} {
		t.Run(language, func(t *testing.T) { check(t, open(t, language, layout.Usual(language))) })
	}
}

func TestReleasedLessonsKeepTheirIDsOrderAndKeys(t *testing.T) {
	eachReleased(t, func(t *testing.T, c *course.Course) {
		before := -1
		for _, old := range released(t, c) {
			index := indexOf(t, c, old.id)
			assert.Greater(t, index, before, old.id)
			assert.Equal(t, old.newKeys, strings.TrimSpace(c.Lessons()[index].NewKeys), old.id)
			before = index
		}
	})
}

func TestANewLessonLocksNothingAndSendsNobodyBack(t *testing.T) {
	eachReleased(t, func(t *testing.T, c *course.Course) {
		old := released(t, c)
		for name, card := range map[string]grading.Card{"two stars": cardWith(5), "one star three times": cardWith(12, 12, 12)} {
			progress := cards{}
			for i, done := range old[:len(old)-1] {
				progress[done.id] = card
				next := indexOf(t, c, old[i+1].id)
				require.Equal(t, next, c.Reached(progress.of, nil), "%s at %s", name, done.id)
				require.Greater(t, c.Current(progress.of, nil), indexOf(t, c, done.id))

				assert.Equal(t, next, c.Current(progress.of, []string{old[i+1].id}), "the teacher has opened it")
				progress[old[i+1].id] = cardWith(40)
				assert.Equal(t, next, c.Current(progress.of, nil), "the child has begun it")
			}
		}
	})
}

func TestAnExtraIsOfferedOnce(t *testing.T) {
	c, progress := open(t, "en", "us"), cards{"en-little-review": cardWith(0)}
	assert.Equal(t, indexOf(t, c, "en-edit-backspace"), c.Current(progress.of, nil))
	progress["en-edit-backspace"] = cardWith(40)
	assert.Equal(t, indexOf(t, c, "en-inner"), c.Current(progress.of, nil))
}

func TestAPassMarkOpensLessonsAndLeavesStarsAlone(t *testing.T) {
	c := open(t, "en", "us")
	for mark, want := range map[grading.PassMark]int{grading.UsualMark: 0, grading.OneStar: 1, grading.FinishOnly: 2} {
		marked := mark.Cards(cards{"en-bumps": cardWith(12), "en-bumps-again": cardWith(40)}.of)
		assert.Equal(t, want, c.Reached(marked, nil))
		assert.Equal(t, 1, marked("en-bumps").Stars)
		assert.False(t, marked("en-bumps").Passed())
	}
}
