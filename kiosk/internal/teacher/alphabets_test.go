package teacher_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/profiles"
)

// typeIn has the story press the keys of a layout from now on.
func (r room) typeIn(name string) {
	var err error
	r.Layout, err = layout.Load(name)
	require.NoError(r.T, err)
}

func TestATeacherWritesBothAlphabetsOnAUkrainianKeyboard(t *testing.T) {
	r, settings := blank(t), profiles.DefaultSettings()
	settings.Layout = "ua"
	r.Enrol("Owls", settings, "Ada Reed", "Ben Stone")
	r.typeIn("us")
	r.Type("b")
	r.Sees("Ben")
	r.unlock()
	r.pick("Children")
	r.pick("Type")
	r.Sees("F2 ABC")
	r.typeIn("ua")
	r.lines("Оксана Риф")
	r.Press(input.KeyF2)
	r.Sees("F2 АБВ")
	r.typeIn("us")
	r.Type("Tom Kelp")
	r.Picture("two-alphabets")
	r.keys("↵↵↵")
	assert.Subset(t, r.names("Owls"), []string{"Оксана/Риф", "Tom/Kelp"})
}

func TestAMenusLettersGoByPositionOnAUkrainianKeyboard(t *testing.T) {
	r, settings := blank(t), profiles.DefaultSettings()
	settings.Layout = "ua"
	r.Enrol("Owls", settings, "Ada Reed")
	r.unlock()
	r.openChild()
	r.Type("и") // on the key B
	r.Sees("Sticky Shift")
}

func TestATeacherGivesAChildALanguageAndALayout(t *testing.T) {
	r, pupils := owls(t)
	r.openChild()
	r.pick("Support")
	r.keys("7")
	assert.Equal(t, profiles.Support{Language: "de"}, r.stored(pupils[0]).Support)
	r.Sees("Germany")
	r.keys("8")
	r.SeesNo("Dvorak")
	r.pick("Swiss")
	r.Picture("own-language")
	assert.Contains(t, r.stored(pupils[0]).Support.Layout, "ch")
	r.keys("6")
	r.SeesNo("F2")
}
