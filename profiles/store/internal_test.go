package store

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.etcd.io/bbolt"

	"keyreef/profiles"
	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/testschool"
)

func TestANewerStoreIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	s, err := Open(dir)
	require.NoError(t, err)
	newer := record.New(record.Header, profiles.ID{}, profiles.ID{}, record.Fields{}.With(tagFormat, record.Numbers(format+1)))
	require.NoError(t, s.db.bolt.Update(func(tx *bbolt.Tx) error {
		return tx.Bucket([]byte(bucketName)).Put([]byte(headerKey), newer.Bytes())
	}))
	require.NoError(t, s.Close())
	whole, err := os.ReadFile(s.path())
	require.NoError(t, err)

	damaged := append(make([]byte, pageSize), whole[pageSize:]...)
	for _, content := range [][]byte{whole, damaged} {
		require.NoError(t, os.WriteFile(s.path(), content, 0o600))
		_, err = Open(dir)
		var failure *Error
		require.ErrorAs(t, err, &failure)
		assert.Equal(t, Newer, failure.Reason)
		after, err := os.ReadFile(s.path())
		require.NoError(t, err)
		assert.Equal(t, content, after)
	}
}

type countingReader struct {
	io.ReaderAt
	bytes int
}

func (r *countingReader) ReadAt(b []byte, at int64) (int, error) {
	r.bytes += len(b)
	return r.ReaderAt.ReadAt(b, at)
}

func TestStartUpReadsAFewPagesHoweverManyRunsThereAre(t *testing.T) {
	s, err := Open(t.TempDir())
	require.NoError(t, err)
	defer s.Close()
	require.NoError(t, s.Put(testschool.Runs(testschool.Seed(t, 1), profiles.NewID(), 3000)...))
	content, err := os.ReadFile(s.path())
	require.NoError(t, err)
	pagesRead := func(scope scope) int {
		file := &countingReader{ReaderAt: bytes.NewReader(content)}
		require.NoError(t, inspect(file, int64(len(content)), scope))
		return file.bytes / pageSize
	}
	assert.Greater(t, pagesRead(wholeFile()), 300)
	assert.Less(t, pagesRead(scope{prefixes: [][]byte{[]byte(changePrefix), []byte(headerKey)}}), 12)
}

// FuzzOpen writes any bytes over any part of a real store.
func FuzzOpen(f *testing.F) {
	fixture, err := os.ReadFile(filepath.Join("testdata", "format1", fileName))
	require.NoError(f, err)
	for at := uint32(0); at < 12*pageSize; at += pageSize {
		f.Add(at+8, []byte{branchPage, 0, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f})
	}
	f.Fuzz(func(t *testing.T, at uint32, patch []byte) {
		dir, content := t.TempDir(), bytes.Clone(fixture)
		copy(content[at%uint32(len(content)):], patch)
		require.NoError(t, os.WriteFile(filepath.Join(dir, fileName), content, 0o600))
		s, err := Open(dir)
		require.NoError(t, err)
		defer s.Close()
		school := s.School()
		testschool.Import(school, "new", "Ana Ruiz")
		require.NoError(t, s.Put(school.TakeUnsaved()...))
		health, err := s.Verify()
		require.NoError(t, err)
		if _, repaired := s.Recovery(); !repaired {
			require.Equal(t, 24, health.Runs)
		}
	})
}

func FuzzHeader(f *testing.F) {
	h := header{shelves: map[profiles.ID]shelf{{1}: {onStick: 2}}, recovery: &Recovery{Damage: "bits"}}
	var fields record.Fields
	for tag, value := range h.encode().Fields() {
		fields = fields.With(tag, value)
	}
	f.Add([]byte(fields))
	f.Fuzz(func(t *testing.T, fields []byte) {
		if h, err := decodeHeader(record.New(record.Header, profiles.ID{}, profiles.ID{}, fields)); err == nil {
			again, err := decodeHeader(h.encode())
			require.NoError(t, err)
			require.Equal(t, h.encode(), again.encode())
		}
	})
}

func TestACommitKeepsWhatALaterReleasePutInTheHeader(t *testing.T) {
	dir := t.TempDir()
	s, err := Open(dir)
	require.NoError(t, err)
	require.NoError(t, s.editHeader(func(h *header) {
		h.laterFields, h.laterStation = record.Fields{}.With(99, "a later field"), map[string]json.RawMessage{"later": []byte("7")}
	}))
	require.NoError(t, s.Close())

	s, err = Open(dir)
	require.NoError(t, err)
	defer s.Close()
	require.NoError(t, s.SetStation(profiles.Station{Name: "Door"}))
	written := s.db.header.encode()
	assert.Equal(t, record.Value("a later field"), written.Field(99))
	assert.Contains(t, string(written.Field(tagStation)), `"later":7`)
	assert.Contains(t, string(written.Field(tagStation)), `"name":"Door"`)
}

func TestOnlyAPanicInBoltIsDamage(t *testing.T) {
	var missing *bbolt.Bucket
	assert.True(t, isDamage(guarded(func() error { return missing.Put(nil, nil) })))

	s, err := Open(t.TempDir())
	require.NoError(t, err)
	defer s.Close()
	assert.PanicsWithValue(t, "a bug", func() { _ = s.db.view(scope{}, func(*bbolt.Bucket) error { panic("a bug") }) })
}
