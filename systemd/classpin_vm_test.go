//go:build vm && linux

package systemd_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/profiles"
	"keyreef/profiles/store"
	"keyreef/systemd/internal/vm"
)

// TestScreenshotsOfASharedStation shows a class's PIN, switching class, and the question for a child with no runs.
func TestScreenshotsOfASharedStation(t *testing.T) {
	const classPIN = "1357"
	m := bootFullHD(t)
	putStore(t, m, func(data *store.Store) {
		school, station := data.School(), data.Station()
		for _, name := range []string{"2a", "3b", "4c"} {
			class := school.AddClass(name, profiles.DefaultSettings())
			school.AddPupil(class.ID, newcomer, name, "")
			school.AddPupil(class.ID, "Robin", name, "")
		}
		school.NameStation(profiles.NewID(), "Library")
		require.NoError(t, data.Put(school.TakeUnsaved()...))
		station.SetPIN(demoPIN)
		require.NoError(t, data.SetStation(station))
	})
	var tour tour
	tour.start(t, m, vm.DataFolder)
	enterPIN := func(pin, asked string) {
		tour.waitFor(asked)
		tour.Type("us", pin)
		tour.Tap(input.KeyEnter)
	}
	tour.waitFor(loginTitle)
	tour.Tap(input.KeyTab)
	enterPIN(demoPIN, "Type the PIN")
	tour.waitFor("who needs help")
	tour.Type("us", "9")
	tour.Tap(input.KeyEnd, input.KeyEnter)
	tour.take("switching-setting", "Anyone may switch class", "shared rooms")
	tour.Tap(input.KeyEsc)
	tour.Type("us", "8")
	tour.Tap(input.KeyEnd, input.KeyEnter)
	tour.take("class-pin", "4 to 8")
	enterPIN(classPIN, "4 to 8")
	enterPIN(classPIN, "once more")
	tour.waitFor("PIN is set")
	tour.tapUntil(input.KeyEsc, loginTitle)

	tour.Tap(input.KeyTab)
	enterPIN(classPIN, "Type the PIN")
	tour.waitFor("who needs help")
	tour.Type("us", "7")
	tour.take("class-pin-menu", "locked", "New school year")
	tour.Type("us", "3")
	tour.take("needs-station-pin", "needs the station's PIN")
	tour.tapUntil(input.KeyEsc, loginTitle)

	tour.Tap(input.KeyLeft)
	tour.take("login-other-class", "Other class")
	tour.Tap(input.KeyEnter, input.KeyRight)
	tour.take("which-class", "Which is your class?")
	tour.Tap(input.KeyEnter)
	tour.waitFor(loginTitle + " · 3b")

	tour.Tap(input.KeyEnter)
	tour.take("typed-before", "typed with Keyreef")
	tour.Tap(input.KeyRight, input.KeyEnter)
	tour.take("stars-are-safe", "Your stars are safe")
	second := joinIn(m, 2)
	joinIn(m, 3)
	second.pick("Robin")
	tour.take("typed-before-lanes", "typed with Keyreef")
}
