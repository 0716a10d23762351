package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles/internal/teststore"
)

func TestAFormat1StoreOpens(t *testing.T) {
	s := teststore.Open(t, teststore.Copy(t, filepath.Join("testdata", "format1")))
	requireSound(t, s)
	teststore.RequireFormat1(t, s)
	station := s.Station()
	assert.True(t, station.CheckPIN("2468"))
	assert.Equal(t, []any{"Window", "fr", "be", 2}, []any{station.Name, station.Language, station.Layout, station.FailedPINs})
	assert.Equal(t, s.School().Classes()[0].ID, station.ActiveClass)
}

func TestAFormat1BackupReplacesItsStore(t *testing.T) {
	dir := teststore.Copy(t, filepath.Join("testdata", "format1"))
	require.NoError(t, os.Remove(filepath.Join(dir, "keyreef.db")))
	s := teststore.Open(t, dir)
	teststore.RequireFormat1(t, s)
	assert.True(t, s.Station().CheckPIN("2468"))
}
