//go:build vm && linux

package systemd_test

import (
	"testing"

	"keyreef/input"
	"keyreef/profiles/store"
	"keyreef/systemd/internal/vm"
)

// TestScreenshotsOfStations looks at the teacher's menu, the layouts, the lock and the list of stations.
func TestScreenshotsOfStations(t *testing.T) {
	m := bootFullHD(t)
	putStore(t, m, func(data *store.Store) { fillWithDemo(t, data) })
	var tour tour
	tour.start(t, m, vm.DataFolder)
	tour.Tap(input.KeyTab)
	tour.waitFor("PIN")
	tour.Type("us", demoPIN)
	tour.Tap(input.KeyEnter)
	tour.take("teacher-menu", "This station")
	tour.chooseLine("This station")
	tour.take("station-menu", "Lock the sticks")

	tour.chooseLine("The school's stations")
	tour.take("stations", "Demo C")
	tour.Tap(input.KeyEnd, input.KeyEnter)
	tour.take("station", "Retire")
	tour.Tap(input.KeyEsc, input.KeyEsc)

	tour.chooseLine("Keyboard")
	tour.take("layouts", "Dvorak")
	tour.Tap(input.KeyEsc)

	tour.chooseLine("Lock the sticks")
	tour.take("lock", "Lock from now on")
	tour.Tap(input.KeyEnter)
	tour.take("phrase", "Print")
}
