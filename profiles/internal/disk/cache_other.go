//go:build !linux

package disk

import "os"

// Uncache does nothing on this system.
func Uncache(*os.File) {}

// Release does nothing on this system.
func Release(uintptr, int64) {}
