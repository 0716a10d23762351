package exchange_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles/exchange"
	"keyreef/profiles/internal/testschool"
	"keyreef/profiles/internal/teststore"
	"keyreef/profiles/store"
)

func TestAFullStickKeepsWhatItHad(t *testing.T) {
	if !teststore.Alone(t) {
		return
	}
	a, pupils := busyStation(t, "3a")
	stick := stickOf(t, a)
	a.Type(testschool.Seed(t, 1), 10, pupils...)
	before := teststore.Contents(t, stick)
	teststore.WhileFull(t, 4096, func() {
		_, err := exchange.Sync(a.Store, stick, nil)
		requireReason(t, err, store.Full, stick)
	})
	assert.Equal(t, before, teststore.Contents(t, stick))
	assert.Equal(t, 20, a.RunsNotOnStick())
}

func TestAReadOnlyStickIsStillRead(t *testing.T) {
	a, _ := busyStation(t, "3a")
	b, _ := busyStation(t, "4b")
	stick := stickOf(t, a)
	teststore.WhileReadOnly(t, stick, func() {
		summary, err := exchange.Sync(b.Store, stick, nil)
		requireReason(t, err, store.ReadOnly, stick)
		assert.Equal(t, 40, summary.RunsIn)
	})
}

func TestAReadOnlyCardStillGetsItsRunsOut(t *testing.T) {
	a, _ := busyStation(t, "3a")
	b, _ := busyStation(t, "4b")
	stick := stickOf(t, b)
	require.NoError(t, a.Close())
	teststore.WhileReadOnly(t, a.Dir, func() {
		_, err := exchange.Sync(teststore.Open(t, a.Dir).Store, stick, nil)
		assert.Equal(t, store.ReadOnly, teststore.ErrorOf[*store.Error](t, err).Reason)
	})
	assert.Equal(t, 80, sync(t, teststore.New(t), stick).RunsIn)
}

func TestAStickPulledAtAnyMomentLosesNothing(t *testing.T) {
	a, _ := busyStation(t, "3a")
	b, others := busyStation(t, "4b")
	want, original := merged(t, a, b).Describe(), stickOf(t, b)
	for _, pullAt := range []int{1, 30, 60} {
		s, stick, pocket := a.Clone(), teststore.Copy(t, original), filepath.Join(t.TempDir(), "pocket")
		pulled := false
		_, err := exchange.Sync(s.Store, stick, func(done, _ int) {
			if done >= pullAt && !pulled {
				pulled = os.Rename(stick, pocket) == nil
			}
		})
		requireReason(t, err, store.Gone, stick)
		elsewhere := teststore.New(t)
		sync(t, elsewhere, teststore.Copy(t, pocket))
		assert.Equal(t, 20, elsewhere.RunCount(others[0].ID), "pulled at %d", pullAt)
		sync(t, s, pocket)
		assert.Equal(t, want, s.Describe())
		assert.Equal(t, want, restored(t, pocket).Describe())
	}
}
