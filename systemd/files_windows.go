package systemd

import (
	"io/fs"

	"golang.org/x/sys/windows"
)

// FreeSpace returns how many more bytes fit on the disk that holds dir.
func FreeSpace(dir string) (uint64, error) {
	var free uint64
	name, err := windows.UTF16PtrFromString(dir)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	}
	if err != nil {
		return 0, &fs.PathError{Op: "measure", Path: dir, Err: err}
	}
	return free, nil
}

// Windows has no mode bits that would say more.
func writable(dir string) bool { return exists(dir) }

func partitionOf(string) string { return "" }
