//go:build linux

package vm

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"keyreef/systemd/internal/vm/wire"
)

// Build compiles a main package, such as "keyreef/cmd/keyreef", for the guest and returns the path
// of the binary. Settings such as "GOARCH=386" override the environment.
func Build(t testing.TB, pkg string, settings ...string) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), path.Base(pkg))
	command := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", binary, pkg)
	command.Env = append(append(os.Environ(), "GOOS=linux", "GOARCH=amd64", "CGO_ENABLED=0"), settings...)
	complaints, err := command.CombinedOutput()
	require.NoError(t, err, "%s", complaints)
	return binary
}

// NewDisk makes an empty ext4 disk for Config.Disk. It outlives the machines that use it.
func NewDisk(t testing.TB) string {
	t.Helper()
	mke2fs, err := exec.LookPath("mke2fs")
	if err != nil {
		mke2fs = "/sbin/mke2fs" // not on an ordinary user's PATH
	}
	disk := filepath.Join(t.TempDir(), "disk.ext4")
	_, err = output("", mke2fs, "-q", "-t", "ext4", "-b", "4096", disk, "256M")
	require.NoError(t, err, "a disk needs e2fsprogs")
	return disk
}

func buildInitramfs(t testing.TB, k *kernel, config Config) []byte {
	t.Helper()
	var a archive
	addBinary := func(name, source string) {
		data, err := os.ReadFile(source)
		require.NoError(t, err)
		a.add(name, executable, data)
	}
	addBinary("/init", Build(t, "keyreef/systemd/internal/vm/guest"))
	a.add("/bin", folder, nil)
	for _, binary := range config.Binaries {
		addBinary("/bin/"+filepath.Base(binary), binary)
	}

	names := []string{"evdev", "uinput", "xhci-pci", "hid-generic", "usbhid", "virtio_pci", "virtio_console"}
	if config.Disk != "" {
		names = append(names, "virtio_blk", "crc32c_generic", "ext4")
		a.add(wire.DiskFile, plainFile, nil)
	}
	if config.NoUdev {
		a.add(wire.NoUdevFile, plainFile, nil)
	}
	modules, err := k.withModules(nil, append(names, config.Modules...)...)
	require.NoError(t, err)
	early := len(modules)
	modules, err = k.withModules(modules, "bochs")
	require.NoError(t, err)
	a.add(wire.ModuleFolder, folder, nil)
	a.add(lateModuleFolder, folder, nil)
	for i, m := range modules {
		place := wire.ModuleFolder
		if i >= early && config.FirmwareMode != 0 {
			place = lateModuleFolder
		}
		a.add(fmt.Sprintf("%s/%03d-%s", place, i, m.name), plainFile, m.image)
	}
	a.add("TRAILER!!!", 0, nil)
	return a.Bytes()
}

const (
	folder     = 0o040755
	executable = 0o100755
	plainFile  = 0o100644
)

// archive is a cpio archive in the "newc" format, which is what the kernel unpacks.
type archive struct{ bytes.Buffer }

func (a *archive) add(name string, mode int, data []byte) {
	name = strings.TrimPrefix(name, "/") + "\x00"
	a.WriteString("070701")
	// inode, mode, user, group, links, time, size, four device numbers, name length, checksum
	for _, field := range []int{0, mode, 0, 0, 1, 0, len(data), 0, 0, 0, 0, len(name), 0} {
		fmt.Fprintf(a, "%08x", field)
	}
	for _, part := range [][]byte{[]byte(name), data} {
		a.Write(part)
		a.Write(make([]byte, -a.Len()&3))
	}
}
