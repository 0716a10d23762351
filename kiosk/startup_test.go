package kiosk

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/profiles/store"
	"keyreef/systemd/stationtest"
)

func TestThePINMovesFromTheFileToTheStore(t *testing.T) {
	machine := stationtest.New(t)
	machine.WriteFile("boot/firmware/keyreef.toml", `pin = "2468"`)
	settings, _ := machine.Host.ReadSettings(nil, nil)
	data, err := store.Open(t.TempDir())
	require.NoError(t, err)

	require.NoError(t, data.Close())
	takePIN(machine.Host, data, settings.PIN)
	assert.Empty(t, machine.Requests(), "a PIN that was not stored stays in the file")

	data, err = store.Open(t.TempDir())
	require.NoError(t, err)
	defer data.Close()
	takePIN(machine.Host, data, settings.PIN)
	assert.True(t, data.Station().CheckPIN("2468"))
	settings, _ = machine.Host.ReadSettings(nil, nil)
	assert.Empty(t, settings.PIN)
}

func TestADamagedStoreOnAWornCardIsRepairedInACopy(t *testing.T) {
	card, spare := t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", spare)
	t.Cleanup(func() {
		_ = filepath.WalkDir(spare, func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, 0o700) })
	})
	_, err := openRepairedCopy(card)
	require.ErrorContains(t, err, "no store")

	data, err := store.Open(card)
	require.NoError(t, err)
	own := data.Station()
	own.SetPIN("2468")
	require.NoError(t, data.SetStation(own))
	require.NoError(t, data.Backup())
	require.NoError(t, data.Close())
	require.NoError(t, os.WriteFile(filepath.Join(card, "keyreef.db"), make([]byte, 1<<15), 0o600))

	data, err = openRepairedCopy(card)
	require.NoError(t, err)
	defer data.Close()
	assert.Equal(t, own, data.Station())
	assert.NoDirExists(t, filepath.Join(card, "damaged"), "the card is left as it is")
	assert.Equal(t, os.Geteuid() > 0, data.Writable() != nil, "only root may write to the copy")
}
