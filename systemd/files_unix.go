//go:build linux || darwin

package systemd

import (
	"fmt"
	"io/fs"

	"golang.org/x/sys/unix"
)

// FreeSpace returns how many more bytes fit on the disk that holds dir.
func FreeSpace(dir string) (uint64, error) {
	var disk unix.Statfs_t
	if err := unix.Statfs(dir, &disk); err != nil {
		return 0, &fs.PathError{Op: "measure", Path: dir, Err: err}
	}
	return disk.Bavail * uint64(disk.Bsize), nil
}

func writable(dir string) bool { return unix.Access(dir, unix.W_OK) == nil }

// partitionOf returns the number that sysfs knows a folder's partition by, such as "179:3".
func partitionOf(dir string) string {
	var info unix.Stat_t
	if unix.Stat(dir, &info) != nil {
		return ""
	}
	device := uint64(info.Dev) //nolint:unconvert // it is narrower on some systems
	return fmt.Sprintf("%d:%d", unix.Major(device), unix.Minor(device))
}
