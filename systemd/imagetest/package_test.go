//go:build image

package imagetest

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The old PC runs Debian 12, so the units also meet an older systemd than the card's.
func TestImagePackageOnAPC(t *testing.T) {
	s := bootPC(t, debianForAPC(t), []string{"1.0", "1.1"})

	s.sh("dpkg -i /root/keyreef_1.0_amd64.deb")
	assert.Equal(t, "keyreef 1.0", s.sh("keyreef --version"))
	assert.Equal(t, "inactive\nactive", s.sh("systemctl is-active keyreef getty@tty1"), "installing takes nothing over")

	s.sh("mkdir -p /etc/keyreef; echo " + strings.TrimSpace(cellsOnly) + " >/etc/keyreef/keyreef.toml; keyreef-station on")
	s.waitForKiosk()
	s.setUpWithAClass()
	s.typeALesson()

	s.restartedBy(func() { s.sh("dpkg -i /root/keyreef_1.1_amd64.deb") })
	assert.Equal(t, "keyreef 1.1", s.sh("/proc/"+s.kiosk()+"/exe --version"))
	s.assertClassKept()

	s.sh("keyreef-station off")
	s.waitForText("login:")
	s.waitUntil("! systemctl -q is-active keyreef-keys")
	s.typeText("q")
	s.waitForText("login: q")

	s.sh("keyreef-station on")
	s.waitForKiosk()
	s.sh("dpkg --purge keyreef")
	s.waitForText("login:")
	s.sh("dpkg -i /root/keyreef_1.1_amd64.deb")
	s.assertClassKept()
}

// bootPC starts a copy of a system, which has a package of each version in /root.
func bootPC(t *testing.T, system string, versions []string, hardware ...string) *station {
	root, disk := filepath.Join(t.TempDir(), "root"), filepath.Join(t.TempDir(), "disk.img")
	run(t, "cp", "-a", system, root)
	for _, version := range versions {
		run(t, "env", "VERSION="+version, "../build-deb", "amd64", filepath.Join(root, "root"))
	}
	run(t, "mke2fs", "-t", "ext4", "-d", root, disk, "2G")
	s := startStation(t, "qemu-system-x86_64", append(slices.Concat(genericMachine(), hardware), "-M", "pc", "-vga", "none", "-m", "1G",
		"-kernel", filepath.Join(root, "vmlinuz"), "-initrd", filepath.Join(root, "initrd.img"),
		"-append", "root=/dev/vda rw quiet systemd.debug_shell=ttyS0", "-drive", "if=virtio,format=raw,file="+disk)...)
	s.waitForText("login:")
	return s
}

// debianForAPC returns the files of a small Debian 12 with some more packages. They are cached between runs.
func debianForAPC(t *testing.T, more ...string) string {
	cache, err := os.UserCacheDir()
	require.NoError(t, err)
	root := filepath.Join(cache, "keyreef", strings.Join(append([]string{"pc"}, more...), "-"))
	if _, err := os.Stat(root); err != nil {
		require.NoError(t, errors.Join(os.RemoveAll(root+".new"), os.MkdirAll(filepath.Dir(root), 0o755)))
		run(t, "unshare", "--mount", "mmdebstrap", "--variant=essential", "--architectures=amd64",
			"--include="+strings.Join(append(more, "linux-image-amd64,systemd-sysv,udev,dbus,kbd,login,zstd"), ","), "bookworm", root+".new")
		require.NoError(t, os.Rename(root+".new", root))
	}
	return root
}
