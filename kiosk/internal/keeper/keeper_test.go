package keeper

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

func TestKeeperTakesRunsWhileTheDiskIsStuckAndSavesThemInOrder(t *testing.T) {
	data, err := store.Open(t.TempDir())
	require.NoError(t, err)
	defer data.Close()
	k := New(data, time.Now)
	pupil := k.School.AddPupil(k.School.AddClass("2b", profiles.DefaultSettings()).ID, "Ada", "", "")

	stuck := make(chan struct{})
	k.Do(func(*store.Store) func() { <-stuck; return nil })
	progress := profiles.NewProgress(pupil.ID)
	var saved []func() bool
	for range 50 {
		saved = append(saved, k.SaveRun(pupil.ID, progress, profiles.Run{Subject: "en-bumps"}))
	}
	assert.False(t, saved[0]())

	close(stuck)
	(<-k.Finished())()
	(<-k.Finished())()
	assert.Equal(t, [2]bool{true, false}, [2]bool{saved[0](), saved[1]()})
	k.Settle()
	assert.False(t, k.Behind())
	assert.Equal(t, 50, data.RunCount(pupil.ID))
}

func TestKeeperBringsAJobsPanicToTheLoop(t *testing.T) {
	k := Without(nil)
	k.Do(func(*store.Store) func() { panic("broken") })
	assert.Panics(t, k.Settle)
}
