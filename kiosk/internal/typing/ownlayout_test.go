package typing

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/course"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/console/font"
	"keyreef/kiosk/internal/story"
)

func TestEveryKeyOfAnOwnLanguageShowsOnTheClassKeyboard(t *testing.T) {
	// One class for each shape of keyboard, with and without AltGr.
	for _, class := range [][2]string{{"en", "us"}, {"de", "de"}, {"pt", "br"}} {
		for _, language := range course.Languages() {
			_, p := story.AtDesk(t, class[0], class[1])
			p.Pupil.Support.Language = language
			p.ApplySupport()
			require.Equal(t, language, p.Course.Language().Code())
			guide := Guide{Typist: NewTypist(p.Desk, false)}
			for _, r := range p.Course.Taught(len(p.Course.Lessons()) - 1) {
				for _, press := range p.Desk.Layout.Presses(r) {
					assert.Equal(t, keysIn(press), litKeys(guide.keyboard(press)), "%c of %s on %s", r, language, class[1])
				}
			}
		}
	}
}

func keysIn(press layout.Press) int {
	count := 1
	for _, held := range []bool{press.Shift, press.AltGr} {
		if held {
			count++
		}
	}
	return count
}

func litKeys(k keyboard) (count int) {
	for _, key := range k.keys {
		if key.Lit {
			count++
		}
	}
	return count
}

func TestWhateverAWrongKeyTypesCanBeShown(t *testing.T) {
	for _, name := range layout.Names() {
		keys, err := layout.Load(name)
		require.NoError(t, err)
		for _, key := range keys.Caps() {
			for level := range 8 {
				r := keys.Rune(layout.Press{Code: key.Code, Shift: level&1 != 0, AltGr: level&2 != 0, CapsLock: level&4 != 0})
				assert.True(t, !printed(r) || font.Has(r), "%c on %s", r, name)
			}
		}
	}
}
