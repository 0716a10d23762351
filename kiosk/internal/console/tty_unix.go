//go:build unix

package console

import (
	"os"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

// openTty prefers /dev/tty, which works when standard output goes to a log and
// whose reader can be woken, but only if standard input is that same terminal.
func openTty() (tcell.Tty, error) {
	if _, err := unix.IoctlGetInt(int(os.Stdin.Fd()), unix.TIOCGPGRP); err == nil {
		if tty, err := tcell.NewDevTty(); err == nil {
			return tty, nil
		}
	}
	return tcell.NewStdIoTty()
}
