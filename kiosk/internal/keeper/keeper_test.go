package keeper

import (
	"context"
	"errors"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

// withAda returns a keeper whose store has one made-up child.
func withAda(t *testing.T) (*Keeper, profiles.Pupil) {
	data, err := store.Open(t.TempDir())
	require.NoError(t, err)
	t.Cleanup(func() { data.Close() })
	k := New(data, time.Now)
	var ada profiles.Pupil
	k.Change(func(s *profiles.School) {
		ada = s.AddPupil(s.AddClass("2b", profiles.DefaultSettings()).ID, "Ada", "", "")
	})
	require.NoError(t, k.Flush())
	return k, ada
}

func finishOne(k *Keeper) { (<-k.Finished())() }

// start begins a job that has no result and must not fail.
func start(t *testing.T, k *Keeper, worker Worker, work func(*store.Store) error) (cancel func()) {
	return Start(k, Job[bool]{
		Worker: worker,
		Work:   func(_ context.Context, s *store.Store) (bool, error) { return true, work(s) },
		Done:   func(_ bool, err error) { assert.NoError(t, err) },
	})
}

func saveRun(k *Keeper, pupil profiles.Pupil) (saved func() bool) {
	return k.SaveRun(pupil.ID, profiles.NewProgress(pupil.ID), profiles.Run{Subject: "en-bumps"})
}

func TestKeeperTakesRunsWhileTheCardIsStuckAndSavesThemInOrder(t *testing.T) {
	k, ada := withAda(t)
	stuck := make(chan error)
	start(t, k, Card, func(*store.Store) error { return <-stuck })
	var saved []func() bool
	for range 50 {
		saved = append(saved, saveRun(k, ada))
	}
	assert.False(t, saved[0]())

	close(stuck)
	finishOne(k)
	finishOne(k)
	assert.Equal(t, [2]bool{true, false}, [2]bool{saved[0](), saved[1]()})
	require.NoError(t, k.Flush())
	assert.Equal(t, 50, k.RunCount(ada.ID))
}

func TestAStuckStickHoldsUpNoSave(t *testing.T) {
	k, ada := withAda(t)
	stuck := make(chan error)
	defer close(stuck)
	start(t, k, Stick, func(*store.Store) error { return <-stuck })
	saved := saveRun(k, ada)
	require.NoError(t, k.Flush())
	assert.True(t, saved())
	assert.True(t, k.Busy(Stick))
}

func TestASyncThatStallsWhileItWritesHoldsUpNoSave(t *testing.T) {
	k, ada := withAda(t)
	stick, stalled, resume := t.TempDir(), make(chan struct{}), make(chan struct{})
	stall := sync.OnceFunc(func() {
		close(stalled)
		<-resume
	})
	start(t, k, Stick, func(s *store.Store) error {
		_, err := exchange.Sync(s, stick, func(int, int) {
			if files, _ := os.ReadDir(stick); len(files) > 0 {
				stall()
			}
		})
		return err
	})
	<-stalled
	saveRun(k, ada)
	require.NoError(t, k.Flush())
	close(resume)
	finishOne(k)
	assert.Equal(t, 1, k.RunsNotOnStick())
}

func TestAStickJobSeesEveryEarlierSave(t *testing.T) {
	k, ada := withAda(t)
	stuck := make(chan error)
	start(t, k, Card, func(*store.Store) error { return <-stuck })
	saveRun(k, ada)
	runs := 0
	start(t, k, Stick, func(s *store.Store) error { runs = s.RunCount(ada.ID); return nil })
	assert.False(t, k.Busy(Stick))
	close(stuck)
	require.NoError(t, k.Flush())
	finishOne(k)
	assert.Equal(t, 1, runs)
}

func TestAMergeHidesNoChangeThatIsStillOnItsWayToTheCard(t *testing.T) {
	k, ada := withAda(t)
	elsewhere := profiles.NewSchool(nil)
	elsewhere.AddClass("3a", profiles.DefaultSettings())
	start(t, k, Stick, func(s *store.Store) error { return s.Merge(elsewhere.TakeUnsaved()...) })
	stuck := make(chan error)
	start(t, k, Card, func(*store.Store) error { return <-stuck })
	rename := func(name string) { k.ChangePupil(ada.ID, func(p *profiles.Pupil) { p.FirstName = name }) }
	nameIn := func(s *profiles.School) string { return s.Pupils(ada.Class)[0].FirstName }
	rename("Adah")
	rename("Adele")

	finishOne(k) // the merge
	assert.Len(t, k.School().Classes(), 2)
	assert.Equal(t, 1, k.Merges())
	assert.Equal(t, "Adele", nameIn(k.School()))

	rename("Addy")
	close(stuck)
	require.NoError(t, k.Flush())
	assert.Equal(t, "Addy", nameIn(k.store.School()))
}

func TestACancelledJobLosesItsResultButNotWhatItMerged(t *testing.T) {
	k, _ := withAda(t)
	elsewhere := profiles.NewSchool(nil)
	elsewhere.AddClass("3a", profiles.DefaultSettings())
	begun := make(chan struct{})
	cancelRunning := Start(k, Job[bool]{
		Worker: Stick,
		Work: func(ctx context.Context, s *store.Store) (bool, error) {
			close(begun)
			<-ctx.Done()
			return true, s.Merge(elsewhere.TakeUnsaved()...)
		},
		Done: func(bool, error) { t.Error("a cancelled job's result arrived") },
	})
	cancelQueued := start(t, k, Stick, func(*store.Store) error { t.Error("a cancelled job began"); return nil })
	<-begun
	cancelQueued()
	cancelRunning()
	finishOne(k)
	finishOne(k)
	assert.Len(t, k.School().Classes(), 2)
}

func TestChangingTheCopyChangesNothing(t *testing.T) {
	k, ada := withAda(t)
	k.School().ErasePupil(ada.ID)
	assert.Len(t, k.School().Pupils(ada.Class), 1)
}

func TestFlushSaysWhyAndKeepsWhatWasRefused(t *testing.T) {
	k, ada := withAda(t)
	fault := errors.New("full")
	k.SetScheduler(func(_ Worker, run func(error)) { run(fault) })
	saveRun(k, ada)
	assert.Equal(t, fault, k.Flush())
	fault = nil
	require.NoError(t, k.Flush())
	assert.Equal(t, 1, k.RunCount(ada.ID))
}

func TestKeeperBringsAJobsPanicToTheLoop(t *testing.T) {
	k := Without(nil)
	start(t, k, Card, func(*store.Store) error { panic("broken") })
	assert.Panics(t, func() { finishOne(k) })
}
