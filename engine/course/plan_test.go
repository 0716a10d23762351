package course

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input/layout"
)

func TestPlanErrorsNameTheFault(t *testing.T) {
	for content, want := range map[string]string{
		"[home]\nbumps":             `"bumps" stands alone`,
		"[home]\nbumps dance":       `unknown kind "dance"`,
		"[home]\nbumps meet on=fj":  `unknown field "on"`,
		"[instead]\nbumps meet":     `no lesson bumps to replace`,
		"colour blue":               `setting "colour"`,
		"stages home top\n[home]\n": `stage "home" has no lessons`,
	} {
		p := &plan{steps: map[string][]step{}}
		assert.ErrorContains(t, p.parse(content), want)
	}
}

func TestInsteadReplacesOneLessonInItsPlace(t *testing.T) {
	p := &plan{steps: map[string][]step{}}
	require.NoError(t, p.parse("stages home\n[home]\na meet keys=ei\nb review\n[instead]\na meet keys=еи"))
	assert.Equal(t, []step{{id: "a", kind: Meet, keys: "еи"}, {id: "b", kind: Review}}, p.steps["home"])
}

func TestAPluralFollowsOnlyTheNumbersThatTakeIt(t *testing.T) {
	for code, want := range map[string][]int{"en": {2, 5, 12, 21, 23, 47}, "uk": {5, 12, 47}, "pl": {5, 12, 21, 47}} {
		numbers := slices.DeleteFunc([]int{0, 1, 2, 5, 12, 21, 23, 47}, func(n int) bool { return !takesPlural(code, n) })
		assert.Equal(t, want, numbers, code)
	}
}

func TestScreenLooksInsideAndAcrossPieces(t *testing.T) {
	for _, rude := range [][2]string{{"", "ass"}, {"", "jassf"}, {"fja", "ssd"}, {"kk", "kd"}, {"6", "9"}, {"", "pöpö"}} {
		assert.True(t, spellsRude(rude[0], rude[1]), "%q", rude)
	}
	assert.False(t, spellsRude("fjf", "dkd"))
}

func TestInnocentWordsDoNotMeetInARudePhrase(t *testing.T) {
	l, err := layout.Load("us")
	require.NoError(t, err)
	c, err := New("en", l)
	require.NoError(t, err)
	w := c.newWriter(0, nil, firstLength, wordSlack)
	assert.True(t, w.add(piece{text: "blow"}))
	assert.False(t, w.add(piece{text: "job"}))
	assert.True(t, w.add(piece{text: "bubble"}))
}

// BenchmarkFirstText makes a course and one text, for each lesson in turn. It
// leaves out reading the word list, which package words measures.
func BenchmarkFirstText(b *testing.B) {
	l, err := layout.Load("fr")
	require.NoError(b, err)
	rng := rand.New(rand.NewPCG(1, 0))
	b.ReportAllocs()
	for index := 0; b.Loop(); index++ {
		c, err := build("fr", l, Options{})
		require.NoError(b, err)
		c.Text(index%len(c.lessons), rng)
	}
}
