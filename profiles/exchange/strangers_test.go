package exchange_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/internal/teststore"
	"keyreef/profiles/store"
)

func TestAFileThatCannotBeReadKeepsItsBytesAfterAnErasure(t *testing.T) {
	s, pupils := busyStation(t, "3a")
	s.Erase(pupils[0])
	stick := t.TempDir()
	foreign, ours := filepath.Join(stick, "notes.keyreef"), filepath.Join(stick, "class-stick-\x1b[2J.keyreef")
	for _, path := range []string{foreign, ours, foreign + ".part"} {
		require.NoError(t, os.WriteFile(path, []byte("nobody knows"), 0o600))
	}
	_, err := exchange.Sync(s.Store, stick, nil)
	assert.Equal(t, store.Damaged, teststore.ErrorOf[*exchange.Error](t, err).Reason)
	assert.ErrorContains(t, err, "class-stick-?[2J.keyreef")
	assert.Equal(t, foreign, sync(t, s, stick).Unreadable)
	assert.ElementsMatch(t, []string{foreign, foreign + ".part", ours + ".damaged"}, teststore.Holding(t, stick, "nobody knows"))
}

func TestAStickThatSharesNoRecordIsForeign(t *testing.T) {
	ours, _ := busyStation(t, "3a")
	theirs, _ := busyStation(t, "2b")
	theirs.Change(func(school *profiles.School) { school.NameStation(theirs.Station().ID, "Library") })
	stick := stickOf(t, theirs)
	look := func(s *teststore.Station, dir string) exchange.Stick {
		found, err := exchange.Look(s.Store, dir)
		require.NoError(t, err)
		return found
	}
	assert.Equal(t, exchange.Stick{Foreign: true, Classes: []string{"2b"}, Stations: []string{"Library"}}, look(ours, stick))
	assert.Len(t, ours.School().Classes(), 1, "looking merges nothing")
	assert.False(t, look(teststore.New(t), stick).Foreign, "a blank station has nothing to mix up")
	assert.False(t, look(ours, t.TempDir()).Foreign)
	sync(t, ours, stick)
	assert.False(t, look(theirs, stick).Foreign)
}

func TestARunIsSavedWhileAStickIsBeingWritten(t *testing.T) {
	s, pupils := busyStation(t, "3a")
	// Were the store locked for the stick, this would wait for ever.
	_, err := s.Export(filepath.Join(t.TempDir(), "export"), func(done, total int) {
		if done == total {
			s.Type(rand.New(rand.NewPCG(2, 2)), 1, pupils[0])
		}
	})
	require.NoError(t, err)
	assert.Equal(t, 1, s.RunsNotOnStick())
}

func TestPartedChildrenHaveTheirOwnRunsOnEveryStation(t *testing.T) {
	s, pupils := busyStation(t, "3a")
	s.Change(func(school *profiles.School) { school.Join(pupils[0].ID, pupils[1].ID) })
	s.Type(rand.New(rand.NewPCG(2, 2)), 3, pupils[0])
	s.Change(func(school *profiles.School) { school.Part(pupils[0].ID, pupils[1].ID) })
	s.Type(rand.New(rand.NewPCG(2, 2)), 1, pupils[0])
	other := merged(t, s)
	assert.Equal(t, map[string]int{"Quirina": 21, "Tom": 23}, runCounts(other))
	other.Erase(pupils[0])
	assert.Equal(t, map[string]int{"Tom": 23}, runCounts(other.Restart()))
}
