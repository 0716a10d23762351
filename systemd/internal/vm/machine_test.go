//go:build vm && linux

package vm_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/systemd/internal/vm"
)

const probe = "keyreef/systemd/internal/vm/evdevprobe"

func TestVMScreenshotShowsTheConsoleAtTheChosenSize(t *testing.T) {
	m := vm.Boot(t, vm.Config{Width: 1920, Height: 1080})
	m.WriteFile("/dev/tty1", []byte("\x1b[41m\x1b[2JMöwe"))
	m.WaitFor("Möwe")
	columns, rows := m.Size()
	assert.Equal(t, []int{240, 67}, []int{columns, rows})

	picture := m.Picture()
	assert.Equal(t, "(1920,1080)", picture.Bounds().Size().String())
	red, green, _, _ := picture.At(1900, 1000).RGBA()
	assert.Greater(t, red, green)
}

func TestVMPowerCutLosesOnlyWhatWasNotSynced(t *testing.T) {
	config := vm.Config{Binaries: []string{vm.Build(t, probe)}, Disk: vm.NewDisk(t)}
	m := vm.Boot(t, config)
	m.WriteFile("/proc/sys/vm/dirty_writeback_centisecs", []byte("0"))
	m.Run("evdevprobe", "save", "/data/synced", "kept")
	m.WriteFile("/data/cached", []byte("lost"))
	m.CutPower()

	m = vm.Boot(t, config)
	assert.Equal(t, "kept", string(m.ReadFile("/data/synced")))
	for _, path := range m.Glob("/data/cached") {
		assert.Empty(t, m.ReadFile(path))
	}
	m.WriteFile("/data/cached", []byte("kept too"))
	m.Shutdown()

	assert.Equal(t, "kept too", string(vm.Boot(t, config).ReadFile("/data/cached")))
}
