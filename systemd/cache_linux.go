package systemd

import (
	"os"

	"golang.org/x/sys/unix"
)

// dropCache has the next read of a synced file go to the device.
func dropCache(file *os.File) { _ = unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED) }
