package teacher_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
)

// toClassStep accepts the language and layout on offer, and sets the PIN.
const toClassStep = "→↵ ↵ ↵ ↵" + classroom.PIN + "↵" + classroom.PIN + "↵"

func TestSetUpWithAClassTypedIn(t *testing.T) {
	r := blank(t)
	r.keys(toClassStep + "1")
	r.lines("2b", "Ada Reed", "Ben Stoen")
	r.keys("↑⌫⌫")
	r.lines("ne", "")
	r.Sees("New class 2b, with 2 children", "Ben · Stone")
	r.keys("↵↵")
	r.Sees("press Tab")
	r.keys("↵")
	r.Start()
	r.Sees("Who are you?", "Ada", "Ben")
	assert.Equal(t, []string{"Ada/Reed", "Ben/Stone"}, r.names("2b"))
	assert.Contains(t, r.Keeper.Station().Name, "Station ")
	r.unlock()
	r.Sees("Teacher's menu")
}

func TestSetUpSpeaksTheChosenLanguageAndTypesDeadKeys(t *testing.T) {
	r := blank(t)
	r.keys("→↵ 4")
	r.Sees("Quel clavier")
	r.keys("↵↵" + classroom.PIN + "↵" + classroom.PIN + "↵ 1")
	r.Layout, _ = layout.Load("fr")
	r.lines("CE1", "Maël Lefèvre", "")
	r.keys("↵↵↵")
	r.Start()
	assert.Equal(t, []string{"Maël/Lefèvre"}, r.names("CE1"))
	assert.Equal(t, []string{"fr", "fr"}, []string{r.Keeper.Station().Language, r.Keeper.Station().Layout})
}

func TestALayoutThatCannotTypeTheLanguageIsRefusedWithItsMissingLetters(t *testing.T) {
	r := blank(t)
	r.keys("→↵ 1")
	r.Sees("Deutschland", "Schweiz")
	r.SeesNo("Ukraine")
	r.Picture("layouts")
	r.pick("Ukraine")
	r.Sees("„Ukraine“ kann Deutsch nicht schreiben", "ä")
	r.keys("↵")
	r.Sees("Welche Tastatur")
}

func TestTheKeyboardCheckNoticesAnotherKeyboard(t *testing.T) {
	r := blank(t)
	r.keys("→↵ ↵ ↵")
	us := r.Layout
	r.Layout, _ = layout.Load("de")
	r.Type("z")
	r.Sees("That typed y and not z")
	r.Layout = us
	r.Type(`z?@";`)
	r.Sees("The keys type what they show")
}

func TestSetUpSaysWhenAFlagOverrulesIt(t *testing.T) {
	r := blank(t)
	r.Config.Language = "en"
	r.Start()
	r.keys("→↵ 1")
	r.Sees(`This stays "English"`, "keyreef.toml")
}

func TestAPINMustBeLongEnoughAndTypedTwice(t *testing.T) {
	r := blank(t)
	r.keys("→↵ ↵ ↵ ↵ 123↵")
	r.Sees("at least 4 digits")
	r.keys("1234↵ 1243↵")
	r.Sees("not the same")
	assert.False(t, r.Keeper.Station().HasPIN())
	r.keys("1234↵ 1234↵ 4 ↵")
	r.Sees("Guest")
	assert.True(t, r.Store.Station().CheckPIN("1234"))
}

func TestAStationWithClassesAndNoPINAsksOnlyForThePIN(t *testing.T) {
	for name, afterReset := range map[string]bool{"at the door": false, "after a reset": true} {
		t.Run(name, func(t *testing.T) {
			r := blank(t)
			r.Enrol("Owls", profiles.DefaultSettings(), "Ada Reed")
			r.Keeper.ChangeStation((*profiles.Station).ClearPIN)
			r.Config.NeedsPIN = afterReset
			if r.Start(); !afterReset {
				r.keys("⇥")
			}
			r.keys("9876↵ 9876↵")
			r.Sees("Teacher's menu", "Owls · 1 child")
			assert.True(t, r.Store.Station().CheckPIN("9876"))
		})
	}
}
