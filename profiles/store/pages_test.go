package store

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.etcd.io/bbolt"

	"keyreef/profiles"
	"keyreef/profiles/internal/testschool"
)

// Left to bbolt, each of these crashes the process or destroys runs later.
func TestPagesThatWouldMisleadBboltAreCaughtBeforeItFollowsThem(t *testing.T) {
	random, pupil := testschool.Seed(t, 1), profiles.NewID()
	s, err := Open(t.TempDir())
	require.NoError(t, err)
	require.NoError(t, s.Put(testschool.Runs(random, pupil, 100)...))
	var top uint64
	require.NoError(t, s.db.bolt.View(func(tx *bbolt.Tx) error {
		top = uint64(tx.Bucket([]byte(bucketName)).Root())
		return nil
	}))
	require.NoError(t, s.Close())
	sound, err := os.ReadFile(s.path())
	require.NoError(t, err)
	m, err := newestMeta(bytes.NewReader(sound))
	require.NoError(t, err)
	require.EqualValues(t, branchPage, flagsOf(sound[top*pageSize:]))
	child := func(file []byte, n int) []byte { return file[int(top)*pageSize+pageHeaderSize+n*elementSize+8:][:8] }
	last := countOf(sound[top*pageSize:]) - 1

	for name, spoil := range map[string]func(file []byte){
		"a branch that is its own child": func(file []byte) { native.PutUint64(child(file, last), top) },
		"a live page listed as free":     func(file []byte) { copy(file[m.freelist*pageSize+pageHeaderSize:], child(file, 1)) },
		"a leaf that swallows its neighbours": func(file []byte) {
			native.PutUint32(file[native.Uint64(child(file, last))*pageSize+12:], 1<<31)
		},
	} {
		t.Run(name, func(t *testing.T) {
			file := bytes.Clone(sound)
			spoil(file)
			require.NoError(t, os.WriteFile(s.path(), file, 0o600))
			s, err := Open(s.dir)
			require.NoError(t, err)
			defer s.Close()
			require.NoError(t, s.Put(testschool.Runs(random, pupil, 20)...))
			health, err := s.Verify()
			require.NoError(t, err)
			recovery, _ := s.Recovery()
			assert.True(t, recovery.NothingLost(), "%+v", recovery)
			assert.Equal(t, 120, health.Runs)
		})
	}
}
