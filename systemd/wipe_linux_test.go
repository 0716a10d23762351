package systemd_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/systemd/stationtest"
)

func TestAWipeLeavesOnlyTheProgram(t *testing.T) {
	station := stationtest.New(t)
	data := filepath.Join(station.Root, "var/lib/keyreef")
	for _, name := range []string{"keyreef.db", "backups/000001.keyreef-backup", "updates/1.1_A"} {
		station.WriteFile("var/lib/keyreef/"+name, "Mia")
	}
	blocks := filepath.Join(station.Root, "blocks") // a second name shows what becomes of the bytes
	require.NoError(t, os.Link(filepath.Join(data, "backups/000001.keyreef-backup"), blocks))
	left := func() []string {
		paths, _ := filepath.Glob(data + "/*")
		return paths
	}

	require.NoError(t, station.Host.FinishWipe())
	assert.Len(t, left(), 3, "nobody asked for a wipe")

	require.NoError(t, station.Host.Wipe())
	require.NoError(t, station.Host.FinishWipe())
	assert.Equal(t, []string{data + "/updates", data + "/wiped"}, left())
	assert.True(t, station.Host.WasWiped())
	assert.FileExists(t, data+"/updates/1.1_A")
	assert.Equal(t, []string{"restart", "trim"}, station.Requests())
	bytes, err := os.ReadFile(blocks)
	require.NoError(t, err)
	assert.Equal(t, []byte{0, 0, 0}, bytes)
}
