//go:build vm && linux

package systemd_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/profiles"
	"keyreef/profiles/store"
	"keyreef/systemd/internal/vm"
)

// lane is a child at one of four keyboards, part of the way through a text.
type lane struct {
	seat
	usb        vm.Keyboard
	name, text string
	presses    []func() // those still to come
}

// takeTurns gives each lane one key in turn, that many times or until all have finished.
func takeTurns(rounds int, lanes ...*lane) {
	for range rounds {
		for _, l := range lanes {
			if len(l.presses) > 0 {
				l.presses[0]()
				l.presses = l.presses[1:]
			}
		}
	}
}

func TestVMFourSeats(t *testing.T) {
	const (
		// The second child's first dead key is pending while the first child types an e.
		accents  = "été café purée fiancé entrée sauté résumé"
		capitals = "WE SEE THREE GREEN EELS NEAR THE REEF"
		keyAcute = 13 // on a German keyboard
	)
	names := []string{"Ada", "Ben", "Cleo", "Dario"}
	m := vm.Boot(t, vm.Config{Binaries: []string{vm.Build(t, keyreefPackage)}, Keyboards: vm.Ports})
	putStore(t, m, func(data *store.Store) {
		school, settings := data.School(), profiles.DefaultSettings()
		settings.Language, settings.Layout = "en", "de"
		settings.Slips = false // which could forgive a stroke from another lane
		class := school.AddClass("Reef", settings)
		for _, name := range names {
			school.AddPupil(class.ID, name, "Kelp", "")
		}
		school.AddWordList(class.ID, "Accents", []string{accents})
		school.AddWordList(class.ID, "Capitals", []string{capitals})
		require.NoError(t, data.Put(school.TakeUnsaved()...))
	})
	k := startKiosk(t, m, vm.DataFolder)

	var lanes []*lane
	for i, port := range []int{3, 1, 4, 2} {
		l := &lane{seat: usbSeat(m, port), usb: m.Keyboard(port), name: names[i]}
		l.Tap(input.KeySpace)
		l.logIn(l.name)
		l.quarter = i + 1
		lanes = append(lanes, l)
		for _, seated := range lanes {
			seated.Tap(input.KeyHome) // on a slow machine the first child must not seem to have left
		}
	}
	shifted, accented, unplugged, plain := lanes[0], lanes[1], lanes[2], lanes[3]
	shifted.Tap(input.KeyEsc, input.KeyDown, input.KeyEnter, input.KeyHome, input.KeyEnter) // the newer list
	accented.Tap(input.KeyEsc, input.KeyDown, input.KeyEnter, input.KeyEnd, input.KeyEnter)
	unplugged.nextLesson()
	plain.nextLesson()
	for _, l := range lanes {
		l.text = l.waitForPaper()
		for _, r := range strings.ToLower(l.text) {
			if r == 'é' {
				l.presses, r = append(l.presses, func() { l.Tap(keyAcute) }), 'e'
			}
			l.presses = append(l.presses, func() { l.Type("de", string(r)) })
		}
	}
	require.Equal(t, capitals, shifted.text)
	require.Equal(t, accents, accented.text)

	shifted.usb.Down(input.KeyLeftShift)
	takeTurns(10, lanes...) // which leaves the dead key of café pending

	unplugged.usb.Unplug()
	unplugged.waitFor(plugBack)
	for _, l := range []*lane{shifted, accented, plain} {
		assert.Equal(t, l.text, l.paper(), "%s goes on", l.name)
	}
	takeTurns(len(plain.presses), shifted, accented, plain)
	plain.waitFor(savedNote)
	assert.True(t, unplugged.sees(plugBack))

	unplugged.usb.Plug()
	unplugged.usb.WaitUntilTaken()
	unplugged.waitFor(unplugged.text)
	takeTurns(len(accents), lanes...)
	shifted.usb.Up(input.KeyLeftShift)
	m.WaitUntil("four runs are saved", func() bool { return k.runsSaved() == len(lanes) })

	for _, l := range lanes {
		run := k.onlyRun(l.name)
		assert.True(t, run.Tally.Finished, l.name)
		assert.Zero(t, run.Tally.Errors, l.name)
		wanted, stored := map[rune]int{}, map[rune]int{}
		for _, r := range l.text {
			wanted[r]++
		}
		for r, total := range run.Keys {
			stored[r] = total.Seen
		}
		assert.Equal(t, wanted, stored, l.name)
	}
}
