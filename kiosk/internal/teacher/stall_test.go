package teacher_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/keeper"
	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

// stallSync starts a sync, and lets the stick stop answering once it has been found.
func (r room) stallSync() {
	r.T.Helper()
	r.Hold(keeper.Stick)
	r.keys("4")
	for !r.Shows("Leave the stick in") {
		require.True(r.T, r.Keeper.Busy(keeper.Stick), "no sync began:\n%s", r.Grid)
		r.Step(keeper.Stick)
		r.Frame()
		r.Wait(time.Second)
	}
}

// mergeLate brings in a change from elsewhere, as a sync does that nobody waits for any more.
func (r room) mergeLate(edit func(*profiles.School)) {
	elsewhere := r.Keeper.School()
	edit(elsewhere)
	keeper.Start(r.Keeper, keeper.Job[bool]{
		Worker: keeper.Stick,
		Work: func(_ context.Context, s *store.Store) (bool, error) {
			return true, s.Merge(elsewhere.TakeUnsaved()...)
		},
		Done: func(bool, error) {},
	})
	r.Frame()
}

func TestEscEndsTheWaitForAStalledStickAndRunsAreStillSaved(t *testing.T) {
	r, pupils := owls(t)
	r.stick()
	r.stallSync()
	r.Sees("Stop waiting")
	r.Picture("teacher-stalled")
	r.keys("⎋")
	r.Sees("Stopped waiting. Nothing is lost")
	r.keys("↵ 4")
	r.Sees("The stick is still busy")

	r.keys("⎋⎋ ↵↵↵")
	r.Finish(0)
	assert.Equal(t, 1, r.Progress(pupils[0]).RunCount())

	r.Release(keeper.Stick)
	r.Frame()
	r.SeesNo("pull the stick out")
	r.walkAway()
	r.unlock()
	r.keys("4")
	r.Sees("Runs to the stick: 1")
}

func TestAStalledStickDoesNotKeepTheStationFromTheChildren(t *testing.T) {
	r, _ := owls(t)
	r.stick()
	r.stallSync()
	r.Now += 7 * time.Minute
	r.Frame()
	r.Sees("Who are you?")
}

func TestASlowSyncsResultWaitsToBeRead(t *testing.T) {
	r, _ := owls(t)
	r.stick()
	r.stallSync()
	r.Now += 5 * time.Minute
	r.Release(keeper.Stick)
	r.Frame()
	r.Wait(time.Minute)
	r.Sees("You can pull the stick out now")
}

func TestWhatALateSyncBringsReachesTheLoginScreen(t *testing.T) {
	r, pupils := owls(t)
	r.keys("⎋")
	r.mergeLate(func(s *profiles.School) { s.AddPupil(pupils[0].Class, "Dev", "Hill", "") })
	r.Sees("Who are you?", "Dev")
}

func TestAChildsMenuEmptiesWhenALateSyncErasesTheChild(t *testing.T) {
	r, pupils := owls(t)
	r.keys("7 1 ↵")
	r.mergeLate(func(s *profiles.School) { s.ErasePupil(pupils[0].ID) })
	r.keys("0")
	r.Sees("no longer on the station")
}

func TestASticksFaultIsExplainedAndTheMenuGoesOn(t *testing.T) {
	r, _ := owls(t)
	r.stick()
	r.stallSync()
	r.Fail(keeper.Stick, &exchange.Error{Reason: store.Gone, Path: "class.keyreef"})
	r.Release(keeper.Stick)
	r.Frame()
	r.Sees("The stick came out too early")
	r.keys("↵")
	r.Sees("Teacher's menu")
}

func TestANewPINIsInTheBackupsAtOnce(t *testing.T) {
	r, _ := owls(t)
	r.keys("9 4 1357↵ 1357↵")
	r.damage(func([]byte) []byte { return nil })
	_, repaired := r.Keeper.Recovery()
	require.True(t, repaired)
	assert.True(t, r.Keeper.Station().CheckPIN("1357"))
}

func TestClassesWithoutAPINAreNamedOnTheLoginScreen(t *testing.T) {
	r, _ := owls(t)
	r.Keeper.ChangeStation((*profiles.Station).ClearPIN)
	r.Start()
	r.Sees("Who are you?", "there is no PIN yet")
	r.keys("⇥ 1357↵ 1357↵ ⎋")
	r.Sees("Who are you?")
	r.SeesNo("no PIN")
}

func TestEscapeCodesInAFilesNameAreNotShownOrStored(t *testing.T) {
	r, _ := owls(t)
	r.stick("\x1b[2J\u009b/\x1b]0;x\a.txt", "cat\ndog\n", "\x1b[31m.keyreef", "not an export")
	r.keys("5 2")
	r.Sees("?]0;x?.txt", "?[2J?")
	r.keys("↵↵↵")
	assert.Equal(t, "?]0;x?", r.Store.School().WordLists(r.class("Owls").ID)[0].Title)
	r.keys("⎋ 4")
	r.Sees("?[31m.keyreef")
}
