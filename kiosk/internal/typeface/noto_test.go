//go:build reference

package typeface

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func glyphsOf(t *testing.T, text string) (glyphs []glyph) {
	line := Set(text)
	require.True(t, line.Complete, "%s needs fonts-noto-core and fonts-noto-cjk", text)
	require.NotEmpty(t, line.Outline(), text)
	for _, g := range line.glyphs {
		glyphs = append(glyphs, g.glyph)
	}
	return glyphs
}

func TestHebrewRunsToTheLeft(t *testing.T) {
	assert.Equal(t, glyphsOf(t, "ה")[0], glyphsOf(t, "נועה")[0])
}

func TestArabicLettersJoin(t *testing.T) {
	assert.NotContains(t, glyphsOf(t, "محمد"), glyphsOf(t, "م")[0])
	assert.Contains(t, glyphsOf(t, "م\u200cد"), glyphsOf(t, "م")[0], "unless the name says not to")
}

func TestDevanagariJoinsAndReorders(t *testing.T) {
	assert.Len(t, glyphsOf(t, "क्ष"), 1)
	assert.Equal(t, glyphsOf(t, "क")[0], glyphsOf(t, "कि")[1], "the vowel stands before its consonant")
}

func TestGreekIsInOneFont(t *testing.T) {
	for _, g := range glyphsOf(t, "Αλέξηςβθ") {
		assert.NotSame(t, andika(), g.font)
	}
}

func TestAChineseNameDoesNotLoadItsWholeFont(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	assert.Len(t, glyphsOf(t, "王美咲"), 3)
	runtime.ReadMemStats(&after)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(3<<20))
}
