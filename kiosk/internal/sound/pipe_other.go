//go:build !linux

package sound

import "os"

// shrink does nothing where a pipe's size is fixed.
func shrink(*os.File) {}
