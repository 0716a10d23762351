package paper

import (
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
)

func TestCleanKeepsNamesAndLeavesALineForWhatNoFontHas(t *testing.T) {
	for text, want := range map[string]string{
		"Şükrü Łucja Nguyễn Ștefan Ἀλέξης Їжак": "Şükrü Łucja Nguyễn Ștefan Ἀλέξης Їжак",
		"Zoe\u0308":               "Zoë",
		"a\nb\u200b\u00adc\u202e": "a bc",
		"Mia 🐠🐠 K":                "Mia ______ K",
	} {
		assert.Equal(t, want, Clean(text))
	}
}

func TestBothFacesHaveTheLettersThatCleanTakesForGranted(t *testing.T) {
	for _, face := range faces() {
		for r := range rune(0x180) {
			glyph, err := face.GlyphIndex(nil, r)
			assert.True(t, err == nil && glyph != 0 || unicode.IsControl(r), "%U", r)
		}
	}
}

func TestWrapBreaksAtSpacesOnly(t *testing.T) {
	doc, style := New("", "en", A4), Style{Size: 10}
	assert.Equal(t, []string{"one two", "three\u00a0four\u00a0five", "six"},
		doc.Wrap("one  two three\u00a0four\u00a0five six", doc.Measure("one two", style), style))
}
