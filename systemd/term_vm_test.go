//go:build vm && linux

package systemd_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/profiles"
	"keyreef/profiles/demo"
	"keyreef/profiles/store"
	"keyreef/systemd/internal/vm"
)

// TestScreenshotsOfATerm renews the pictures of docs/teachers.md.
func TestScreenshotsOfATerm(t *testing.T) {
	m := bootFullHD(t)
	putStore(t, m, func(data *store.Store) {
		options := demo.Defaults()
		options.Weeks = 10
		require.NoError(t, demo.Records(options, func(records []profiles.Record) error { return data.Put(records...) }))
		station := data.Station()
		station.Name = "Demo A"
		station.SetPIN(demoPIN)
		require.NoError(t, data.SetStation(station))
	})
	var tour tour
	tour.start(t, m, vm.DataFolder)
	tour.Tap(input.KeyTab)
	tour.waitFor("PIN")
	tour.Type("us", demoPIN)
	tour.Tap(input.KeyEnter)
	tour.waitFor("who needs help")
	tour.Tap(input.KeyEnter)
	tour.take("overview", "Overview · Demo 1", "Week of 9 Nov 2026", "Take the stick to: Demo C")
	tour.Tap(input.KeyTab)
	tour.take("term", "Term since 7 Sep 2026")
	tour.Tap(input.KeyEsc)
	tour.Type("us", "531")
	tour.waitFor("Type the lesson's number")
	tour.Type("us", "12")
	tour.Tap(input.KeyEnter, input.KeyEnter)
	tour.waitFor("The task is set")
	tour.tapUntil(input.KeyEsc, loginTitle)
	tour.choose(0)
	tour.passBumps()
	tour.take("task", "This is for you today")
}
