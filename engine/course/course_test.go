package course_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/course"
	"keyreef/input/layout"
)

var (
	update      = flag.Bool("update", false, "add new lesson ids to testdata/ids")
	everyLayout = flag.Bool("every-layout", false, "check each language on every layout that fits, and not only on its usual ones")
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func loadLayout(t testing.TB, name string) *layout.Layout {
	l, err := layout.Load(name)
	require.NoError(t, err)
	return l
}

func open(t testing.TB, language, name string) *course.Course {
	c, err := course.New(language, loadLayout(t, name))
	require.NoError(t, err)
	return c
}

func indexOf(t testing.TB, c *course.Course, id string) int {
	index, ok := c.Index(id)
	require.True(t, ok, id)
	return index
}

// eachHand runs a check on the one-hand courses of every language.
func eachHand(t *testing.T, check func(*testing.T, *course.Course)) {
	pairs := [][2]string{{"en", "us-dvorak"}}
	for _, language := range course.Languages() {
		pairs = append(pairs, [2]string{language, layout.Usual(language)})
	}
	for _, pair := range pairs {
		for _, hands := range []layout.Hands{layout.LeftHand, layout.RightHand} {
			t.Run(pair[0]+"/"+pair[1]+"/"+hands.String(), func(t *testing.T) {
				t.Parallel()
				check(t, open(t, pair[0], pair[1]).With(course.Options{Hands: hands}))
			})
		}
	}
}

// eachLanguage runs a check on every language's course on its usual layout.
func eachLanguage(t *testing.T, check func(*testing.T, *course.Course)) {
	for _, language := range course.Languages() {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			check(t, open(t, language, layout.Usual(language)))
		})
	}
}

// eachCourse runs a check on every language with each of its usual layouts, and for each hand.
func eachCourse(t *testing.T, check func(*testing.T, *course.Course)) {
	eachHand(t, check)
	for _, language := range course.Languages() {
		names := layout.UsualFor(language)
		if *everyLayout {
			names = layout.Names()
		}
		for _, name := range names {
			if course.Fits(language, loadLayout(t, name)) {
				t.Run(language+"/"+name, func(t *testing.T) {
					t.Parallel()
					check(t, open(t, language, name))
				})
			}
		}
	}
}

func TestUsualLayoutsFit(t *testing.T) {
	for _, language := range course.Languages() {
		for _, name := range layout.UsualFor(language) {
			assert.True(t, course.Fits(language, loadLayout(t, name)), "%s on %s", language, name)
		}
	}
}

func TestMismatchNamesLettersAndLayouts(t *testing.T) {
	us := loadLayout(t, "us")
	_, err := course.New("de", us)
	var mismatch *course.MismatchError
	require.ErrorAs(t, err, &mismatch)
	assert.Equal(t, course.MismatchError{Language: "de", Layout: "us", Missing: "äöü"}, *mismatch)
	assert.ErrorContains(t, err, "ä ö ü")
	assert.ErrorContains(t, err, "de, ch")
	assert.False(t, course.Fits("de", us))

	_, err = course.New("xx", us)
	assert.ErrorContains(t, err, "de, en, es, fr")
	assert.False(t, course.Fits("xx", us))
}

func TestFirstLessonIsTheBumpKeys(t *testing.T) {
	for name, keys := range map[string]string{"us": "fj ", "fr": "fj ", "us-dvorak": "uh "} {
		assert.Equal(t, keys, open(t, "en", name).Lessons()[0].NewKeys, name)
	}
}

func TestSwissGermanHasNoSharpS(t *testing.T) {
	swiss, german := open(t, "de", "ch"), open(t, "de", "de")
	last := len(swiss.Lessons()) - 1
	assert.NotContains(t, swiss.Taught(last), "ß")
	assert.Contains(t, swiss.Pool(last), "gross")
	assert.Contains(t, german.Pool(last), "groß")
	assert.NotContains(t, german.Pool(last), "gross")
	assert.Equal(t, "ÄÖÜ", swiss.Lessons()[indexOf(t, swiss, "de-umlaut-capitals")].NewKeys)
}

func TestEveryCourseTeachesEveryKeyOnce(t *testing.T) {
	eachCourse(t, func(t *testing.T, c *course.Course) {
		require.GreaterOrEqual(t, len(c.Lessons()), 200)
		taught := c.Taught(len(c.Lessons()) - 1)
		wanted := c.Spell(c.Language().Traits().Alphabet) + `0123456789 .,?!'-":;()`
		for _, letter := range c.Language().Traits().Alphabet {
			if !c.Language().Traits().IsAccented(letter) {
				wanted += string(unicode.ToUpper(letter))
			}
		}
		for _, key := range wanted + taught {
			assert.Equal(t, 1, strings.Count(taught, string(key)), "%q", key)
		}
		if c.Language().Code() != "es" {
			assert.False(t, strings.ContainsAny(taught, "¿¡"))
		}
	})
	assert.Contains(t, open(t, "es", "latam").Taught(1000), "¿?¡!")
}

func TestEveryCourseIsWellFormed(t *testing.T) {
	eachCourse(t, func(t *testing.T, c *course.Course) {
		var stages []course.Stage
		sinceCheckpoint := 0
		for index, lesson := range c.Lessons() {
			assert.Equal(t, index, indexOf(t, c, lesson.ID), "ids are unique")
			assert.Equal(t, lesson.Kind == course.Meet, lesson.NewKeys != "", lesson.ID)
			assert.LessOrEqual(t, len([]rune(lesson.Focus)), 6, lesson.ID)
			assert.Subset(t, []rune(c.Taught(index)), []rune(lesson.Focus), lesson.ID)
			if lesson.Topic != "" {
				assert.Contains(t, c.Language().Topics(), lesson.Topic)
			}
			switch {
			case lesson.Checkpoint:
				assert.Equal(t, course.Review, lesson.Kind)
				sinceCheckpoint = 0
			case lesson.Extra:
				assert.Empty(t, lesson.NewKeys, "%s can be left out", lesson.ID)
			default:
				sinceCheckpoint++
			}
			assert.LessOrEqual(t, sinceCheckpoint, 13, "%s is far from a checkpoint", lesson.ID)
			stages = append(stages, lesson.Stage)
		}
		stages = slices.Compact(stages)
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(stages))), len(stages), "a stage is in one piece")
		assert.Subset(t, []course.Stage{
			"home", "top", "bottom", "capitals", "accents", "punctuation", "digits", "stories",
		}, stages)
	})
}

func lessonIDs(c *course.Course) (ids []string) {
	for _, lesson := range c.Lessons() {
		ids = append(ids, lesson.ID)
	}
	return ids
}

// Progress is stored under the ids, so -update adds to the file and never takes away.
func TestLessonIDsNeverChange(t *testing.T) {
	path := func(language string) string { return "testdata/ids/" + language + ".txt" }
	pinned := map[string][]string{}
	for _, language := range course.Languages() {
		content, err := os.ReadFile(path(language))
		require.True(t, err == nil || *update, "pin the ids of %s with -update", language)
		ids := strings.Fields(string(content))
		if *update {
			for _, hands := range []layout.Hands{layout.BothHands, layout.LeftHand, layout.RightHand} {
				ids = append(ids, lessonIDs(open(t, language, layout.Usual(language)).With(course.Options{Hands: hands}))...)
			}
			ids = slices.Compact(slices.Sorted(slices.Values(ids)))
			require.NoError(t, os.WriteFile(path(language), []byte(strings.Join(ids, "\n")+"\n"), 0o644))
		}
		pinned[language] = ids
	}
	eachCourse(t, func(t *testing.T, c *course.Course) {
		own := slices.DeleteFunc(slices.Clone(pinned[c.Language().Code()]), func(id string) bool {
			_, rest, _ := strings.Cut(id, "-")
			hands, _ := layout.ParseHands(strings.Split(rest, "-")[0]) // both, unless it names one
			return hands != c.Hands()
		})
		assert.Equal(t, own, slices.Sorted(slices.Values(lessonIDs(c))))
	})
}

func TestIndexOutOfRangeIsTheNearestLesson(t *testing.T) {
	c := open(t, "en", "us")
	assert.Equal(t, c.Text(0, seeded(1)), c.Text(-3, seeded(1)))
	assert.Equal(t, c.Text(len(c.Lessons())-1, seeded(1)), c.Text(1000, seeded(1)))
	_, ok := c.Index("de-bumps")
	assert.False(t, ok)
}

func TestPoolHasEnoughTypeableWords(t *testing.T) {
	eachCourse(t, func(t *testing.T, c *course.Course) {
		for _, index := range []int{0, 2, 4, 7, 11, 15, 30, len(c.Lessons()) - 1} {
			pool := c.Pool(index)
			text := strings.Join(pool, " ")
			assert.GreaterOrEqual(t, len(pool), min(60, 20+20*index), "lesson %d", index)
			assert.Empty(t, strings.Trim(text, c.Taught(index)), "untaught keys in lesson %d", index)
			assert.Empty(t, c.Language().Rude(text))
			assert.False(t, strings.ContainsFunc(strings.ReplaceAll(text, "'", ""), unicode.IsPunct))
		}
	})
}
