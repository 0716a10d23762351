package arcade

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/games/catch"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/typeface"
)

// openHiragana goes there from the menu of games.
func (c child) openHiragana() {
	c.Desk.Push(Menu(c.Player))
	c.Press(input.KeyEnter, input.KeyDown, input.KeyRight)
	c.Press(input.KeyEnter)
}

func (c child) kana() catch.SetState { return c.Desk.Top().(*session).scene.(*setScene).State() }

func TestAChildLearnsHiraganaAndNoFigureMoves(t *testing.T) {
	c := enrol(t, 0)
	c.Pace = 300 * time.Millisecond
	c.openHiragana()
	first := string(c.kana().Letter)
	assert.Contains(t, "あいうえお", first)
	c.Sees("letter:"+first, "cursor:", "lit:")
	assert.Equal(t, first, c.ear().Speech[len(c.ear().Speech)-1])

	c.Type("q")
	for c.kana().Rows == 1 {
		c.Type(string(c.kana().Run.Text()))
	}
	c.Sees("New letters!")
	c.skip(time.Hour)
	c.Sees("You know 5 of 71 letters.", "Letter Catch: Hiragana", "Saved")
	assert.Empty(t, c.Progress.Keys())
	assert.Empty(t, c.Progress.MixUps())
	assert.Zero(t, c.PresentPace(""))
	_, hasAnimal := c.Progress.HighestAnimal()
	assert.False(t, hasAnimal)

	c.Wait(time.Second)
	c.Press(input.KeyEnter)
	assert.Equal(t, 2, c.kana().Rows, "the next round goes on from there")
	for c.kana().Prompt {
		c.Type(string(c.kana().Run.Text()))
	}
	c.Sees("?")
	c.SeesNo("cursor:", "lit:")
	c.Picture("hiragana-without-prompt")
	assert.NotEqual(t, string(c.kana().Letter), c.ear().Speech[len(c.ear().Speech)-1], "its sound would give it away")
	c.Wait(7 * time.Second)
	c.Sees("cursor:", "lit:")
	assert.Equal(t, string(c.kana().Letter), c.ear().Speech[len(c.ear().Speech)-1])
}

func TestRomajiIsTypedInLatinLettersOnACyrillicLayout(t *testing.T) {
	c := visit(t, "en", "us")
	ua, err := layout.Load("ua")
	require.NoError(t, err)
	c.Desk.SetLayout(ua)
	c.openHiragana()
	c.Type(string(c.kana().Run.Text()))
	assert.Equal(t, 1, c.kana().Hearts)
	c.skip(time.Hour)
	c.Wait(time.Second)
	c.Press(input.KeyEsc)
	assert.Same(t, ua, c.Desk.Layout)
}

func TestEveryLetterOfEverySetCanBeDrawnBothWays(t *testing.T) {
	for _, name := range catch.SetNames() {
		set, err := catch.LoadSet(name)
		require.NoError(t, err)
		for _, letter := range slices.Concat(set.Rows...) {
			assert.True(t, art.HasKana(letter.Rune) || art.HasLetter(letter.Rune), "%c in cells", letter.Rune)
			assert.True(t, typeface.Model(letter.Rune).Complete, "%c in the sharp layer", letter.Rune)
			assert.LessOrEqual(t, len(letter.Spellings[0]), 3, "the card has room for three")
		}
	}
}
