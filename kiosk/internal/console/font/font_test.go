package font

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/words"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
)

func TestEverySizeHasEveryGlyph(t *testing.T) {
	for _, r := range canvas.Symbols + preloaded + "ŞşŁłİığőřșΣοφίαЖеняЇє" {
		assert.True(t, Has(r), "%c", r)
	}
	for _, size := range Sizes() {
		face := Load(size)
		require.Len(t, face.glyphs, len(smallest().glyphs))
		for r := range smallest().glyphs {
			require.Len(t, face.Glyph(r), size.RowBytes()*size.Height, "%c at %v", r, size)
		}
	}
}

func TestEveryKeyOfEveryLayoutCanBeLabelled(t *testing.T) {
	for _, name := range layout.Names() {
		l, err := layout.Load(name)
		require.NoError(t, err)
		for _, key := range l.Caps() {
			for _, press := range []layout.Press{{}, {Shift: true}} {
				press.Code = key.Code
				if r := l.Rune(press); r != 0 {
					assert.True(t, Has(r), "%c on %s", r, name)
				}
			}
		}
	}
}

func TestAMissingCapitalShowsAsItsSmallLetter(t *testing.T) {
	assert.Equal(t, "GROß", strings.Map(NewSlots().Closest, "GROẞ"))
}

func TestTheHalfBlockTiles(t *testing.T) {
	for _, size := range Sizes() {
		rows := Load(size).Glyph(canvas.HalfBlock)
		for y := range size.Height {
			for x := range size.Width {
				require.Equal(t, y < size.Height/2, rows[y*size.RowBytes()+x/8]&(0x80>>(x%8)) != 0, "%d,%d at %v", x, y, size)
			}
		}
	}
}

func cells(text string) []canvas.Cell {
	grid := canvas.NewGrid(canvas.Width(text), 1)
	grid.Canvas().Text(0, 0, text, canvas.White)
	return grid.Cells
}

func letters(from, to rune) (text string) {
	for r := from; r <= to; r++ {
		text += string(r)
	}
	return text
}

func TestTheFourLanguagesNeedNoReload(t *testing.T) {
	assert.False(t, NewSlots().Admit(smallest(), cells("¿Größe, cœur, niño? Nguyễn 李"+canvas.Symbols)))
}

func TestGlyphsInUseKeepTheirSlots(t *testing.T) {
	slots, before := NewSlots(), map[int]rune{}
	for _, alphabet := range []string{letters('А', 'я'), letters('Ā', 'ž'), letters('α', 'ω'), preloaded} {
		text := alphabet + "Şükrü"
		require.True(t, slots.Admit(smallest(), cells(text)))
		all := text + canvas.Symbols + letters(' ', '~')
		assert.Equal(t, all, strings.Map(slots.Closest, all))
		after := maps.Collect(slots.All())
		for slot, r := range before {
			if strings.ContainsRune(all, r) {
				assert.Equal(t, r, after[slot])
			}
		}
		before = after
	}
}

func TestAnyKeyboardAndThreeLanguagesShareOneScreen(t *testing.T) {
	var alphabets []string
	for _, code := range words.Languages() {
		traits, err := words.TraitsOf(code)
		require.NoError(t, err)
		own := strings.TrimLeft(traits.Alphabet, letters('a', 'z'))
		alphabets = append(alphabets, own+strings.ToUpper(own))
	}
	slices.SortFunc(alphabets, func(a, b string) int { return len(b) - len(a) })
	slots := NewSlots()
	for _, name := range layout.Names() {
		l, err := layout.Load(name)
		require.NoError(t, err)
		text := strings.Join(alphabets[:3], "") // the longest
		for _, key := range l.Caps() {
			if r := l.Rune(layout.Press{Code: key.Code}); unicode.IsLetter(r) {
				text += string([]rune{r, l.Rune(layout.Press{Code: key.Code, Shift: true})})
			}
		}
		slots.Admit(smallest(), cells(text))
		assert.Equal(t, text, strings.Map(slots.Closest, text), name)
	}
}

func TestAFrameWithTooManyGlyphsSettles(t *testing.T) {
	slots, frame := NewSlots(), cells(letters('А', 'я')+letters('Ā', 'ž')+"ẽ")
	assert.True(t, slots.Admit(smallest(), frame))
	assert.False(t, slots.Admit(smallest(), frame))
	assert.Equal(t, "Жz", strings.Map(slots.Closest, "Жž"))
}
