package art

import (
	"cmp"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
)

// typeable returns what English, German, French, Spanish, Italian, Polish and
// Turkish keyboards type, and a sample of each other accent.
func typeable() string {
	const accented = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿąćęńśźżğşčšžěřůāēīōūőű"
	text := accented + strings.ToUpper(accented) + "ßẞœŒæÆøØłŁıİđĐðþ¿¡«»€£°§µ²³¨´¬ªº·×¤"
	for r := ' '; r <= '~'; r++ {
		text += string(r)
	}
	return text
}

func TestEveryTypeableLetterHasItsOwnShape(t *testing.T) {
	owners := map[glyph]rune{glyphOf('語'): '語'}
	for _, r := range typeable() {
		assert.True(t, HasLetter(r), "%c", r)
		owner, taken := owners[glyphOf(r)]
		assert.False(t, taken, "%c looks like %c", r, owner)
		owners[glyphOf(r)] = r
	}
	assert.False(t, HasLetter('語'))
	assert.Positive(t, LetterWidth('語'))
}

func TestEachLetterOfALayoutHasAShapeOfItsOwn(t *testing.T) {
	for _, name := range layout.Names() {
		l, err := layout.Load(name)
		require.NoError(t, err)
		owners := map[glyph]rune{}
		for _, key := range l.Caps() {
			for _, shift := range []bool{false, true} {
				if r := l.Rune(layout.Press{Code: key.Code, Shift: shift}); unicode.In(r, unicode.Lu, unicode.Ll, unicode.Nd) {
					assert.True(t, HasLetter(r), "%c on %s", r, name)
					assert.Equal(t, r, cmp.Or(owners[glyphOf(r)], r), "%c on %s", r, name)
					owners[glyphOf(r)] = r
				}
			}
		}
	}
}

func TestLettersKeepToTheirLines(t *testing.T) {
	for letters, want := range map[string][2]int{
		"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789bdfhiklt": {3, 10},
		"acemnorsuvwxz": {5, 10},
		"gpqyçą":        {5, 12},
		"ÉÅÑ":           {0, 10},
	} {
		for _, r := range letters {
			assert.Equal(t, want, [2]int{glyphOf(r).top(), glyphOf(r).bottom()}, "%c", r)
		}
	}
}

func TestWidths(t *testing.T) {
	for _, digit := range "0123456789" {
		assert.Equal(t, 5, LetterWidth(digit))
	}
	assert.Equal(t, 3, LetterWidth(' '))
	assert.Zero(t, TextWidth("", 2))
	assert.Equal(t, 2*(5+1+3+1+5), TextWidth("a b", 2))
	assert.Equal(t, TextWidth("é", 1), TextWidth("e\u0301", 1))
}

func TestDrawText(t *testing.T) {
	next := 0
	rows, marks := painted(16, LetterHeight, func(c canvas.Canvas) { next = DrawText(c, 1, 0, "Éîç", canvas.Ink, 1) })
	assert.Equal(t, []string{
		"....k...........",
		"...k............",
		"........k.......",
		".kkkkk.k.k......",
		".k..............",
		".k......k...kkk.",
		".kkkk...k..k....",
		".k......k..k....",
		".k......k..k....",
		".kkkkk..k...kkk.",
		"............k...",
		"...........kk...",
	}, rows)
	assert.Equal(t, 16, next)
	assert.Equal(t, []canvas.Label{{Kind: canvas.BigWords, Text: "Éîç", X: 1}}, marks)
}

func TestTextIsClippedOnlyWhenInkIsLost(t *testing.T) {
	for text, clipped := range map[string]bool{"A": false, "Ä": true, "g": true, "W": true} {
		_, marks := painted(5, 8, func(c canvas.Canvas) { DrawText(c, 0, -2, text, canvas.Ink, 1) })
		assert.Equal(t, clipped, marks[0].Clipped, text)
	}
}

func TestDrawLetterScalesAndLeavesNoMark(t *testing.T) {
	rows, marks := painted(7, 6, func(c canvas.Canvas) { DrawLetter(c, 1, -6, '`', canvas.Red, 2) })
	assert.Equal(t, strings.Fields(".rr.... .rr.... ...rr.. ...rr.. .....rr .....rr"), rows)
	assert.Empty(t, marks)
}

func TestMalformedFontsNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"row 3: a b\nX":   "does not fit",
		"row 11: a\nX\nX": "does not fit",
		"row 3: a\nX\nXX": "differ in width",
	} {
		_, err := parseFont(text)
		assert.ErrorContains(t, err, cause)
	}
}
