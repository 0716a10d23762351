package teacher_test

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/keeper"
	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

// doorAndWindow returns two stations that the stick has been round, each at its teacher's menu.
func doorAndWindow(t *testing.T) (door, window room, stick string, pupils []profiles.Pupil) {
	door, pupils = owls(t)
	window = blank(t)
	window.Enrol("Owls", profiles.DefaultSettings())
	window.unlock()
	for name, r := range map[string]room{"Door": door, "Window": window} {
		r.Keeper.ChangeStation(func(s *profiles.Station) { s.Name = name })
		r.Keeper.AddLinkID(name)
	}
	stick = t.TempDir()
	visit(stick, door, window, door)
	return door, window, stick, pupils
}

// visit syncs each station with a stick, as line 4 of the menu does.
func visit(stick string, rooms ...room) {
	for _, r := range rooms {
		r.Keeper.Report()
		r.Wait(time.Second)
		keeper.Start(r.Keeper, keeper.Job[exchange.Summary]{
			Worker: keeper.Stick,
			Work:   func(_ context.Context, s *store.Store) (exchange.Summary, error) { return exchange.Sync(s, stick, nil) },
			Done:   func(_ exchange.Summary, err error) { assert.NoError(r.T, err) },
		})
		r.Wait(time.Second)
	}
}

func (r room) openStations() {
	r.keys("9")
	r.pick("The school's stations")
}

func (r room) weekOf(day int) {
	r.Keeper.Change(func(s *profiles.School) {
		s.StartWeek(time.Date(2026, time.September, day, 0, 0, 0, 0, time.UTC), false, r.Keeper.Station().ID)
	})
	r.Wait(time.Second)
}

func TestTheListSaysWhereAnErasureHasNotArrived(t *testing.T) {
	door, window, stick, pupils := doorAndWindow(t)
	door.openStations()
	door.keys("↓")
	door.Sees("Door · 1.0.0", "this station", "Window · 1.0.0", "14 Sep 2026, its clock")
	door.SeesNo("erasure")

	door.Keeper.Change(func(s *profiles.School) { s.ErasePupil(pupils[0].ID) })
	visit(stick, door)
	door.Sees("not been confirmed by: Window", "may still hold")
	door.Picture("stations-waiting")
	visit(stick, window, door)
	door.Sees("Every erasure has reached")
	door.SeesNo("not been confirmed")

	door.Keeper.SetInReach([]string{"Window"})
	door.Wait(time.Second)
	door.Sees("in reach")
}

func TestAWrongClockDoesNotDateAStation(t *testing.T) {
	door, window, stick, _ := doorAndWindow(t)
	door.weekOf(28) // two weeks ahead of the clocks
	visit(stick, door, window, window, door)
	door.openStations()
	door.Sees("week of 28 Sep")
	door.SeesNo("14 Sep")
}

func TestARetiredStationIsNotWaitedForAndKeepsItsWork(t *testing.T) {
	door, window, stick, pupils := doorAndWindow(t)
	window.Keeper.SaveRun(pupils[0].ID, profiles.NewProgress(pupils[0].ID), profiles.Run{Subject: "en-bumps"})
	door.weekOf(14)
	door.keys("1")
	door.Sees("Take the stick to: Window")
	door.keys("⎋")
	door.openStations()
	door.keys("1")
	door.Sees("go to another one")
	door.keys("↵ 2")
	door.Picture("stations-retire")
	door.keys("2")
	door.Sees("The station is retired")
	door.keys("↵ ⎋ ⎋ 1")
	door.SeesNo("Window")

	visit(stick, door, window, door)
	assert.Equal(t, []string{"Door"}, door.Keeper.LinkIDs())
	assert.Equal(t, 1, door.Keeper.RunCount(pupils[0].ID))
	window.openStations()
	for _, line := range []string{"1", "2"} {
		window.keys(line)
		window.Sees("Only another station can take that back")
		window.keys("↵")
	}

	door.keys("⎋")
	door.openStations()
	door.keys("2 2")
	door.Sees("in use again")
	visit(stick, door, window)
	assert.Equal(t, []string{"Door", "Window"}, window.Keeper.LinkIDs())
}

func TestALinkedStationIsHeardFromAndThenFallsSilent(t *testing.T) {
	door, window, _, _ := doorAndWindow(t)
	clone := blank(t)
	clone.Stop()
	require.NoError(t, os.RemoveAll(clone.Dir))
	require.NoError(t, os.CopyFS(clone.Dir, os.DirFS(window.Dir)))
	clone.Config.Version = "2.0.0"
	clone.Start()

	folder := t.TempDir()
	round := func(wait time.Duration) uint64 {
		for _, r := range []room{door, window, clone} {
			r.Now += wait
			r.Keeper.SyncLink()
			r.Wait(time.Second)
		}
		return exchange.Listing(folder)
	}
	for _, r := range []room{door, window, clone} {
		r.Keeper.Follow(folder)
	}
	door.weekOf(14)
	round(0)
	rest := round(0)
	door.keys("1")
	door.Sees("Window")
	door.SeesNo("Take the stick")
	for range 3 {
		assert.Equal(t, rest, round(25*time.Hour))
	}
}
