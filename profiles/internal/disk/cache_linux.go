package disk

import (
	"os"

	"golang.org/x/sys/unix"
)

// Uncache makes the next read of a synced file come from the device.
func Uncache(file *os.File) { _ = unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED) }

// Release takes a mapped file's pages out of the process's resident memory.
// They come back from the kernel's cache when they are next read.
func Release(address uintptr, size int64) {
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, address, uintptr(size), unix.MADV_DONTNEED)
}
