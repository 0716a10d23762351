package sound

import (
	"os"

	"golang.org/x/sys/unix"
)

// shrink makes a pipe as small as it can be. The usual size holds a second and
// a half, which a slow sound card would turn into lag.
func shrink(pipe *os.File) {
	_, _ = unix.FcntlInt(pipe.Fd(), unix.F_SETPIPE_SZ, os.Getpagesize())
}
