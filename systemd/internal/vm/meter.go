//go:build linux

package vm

import (
	"os"
	"regexp"
	"time"

	"keyreef/input"
	"keyreef/systemd/internal/vm/wire"
)

// CountingFlags are for Config.Flags. They make the guest's clock count a nanosecond for each instruction.
// What such a guest measures does not depend on the host's speed or load.
var CountingFlags = []string{"-icount", "shift=0"}

// Meter types a character on the layout us, or nothing for 0. It returns how long the guest's
// programs and kernel threads run in the first span, with the key down, and in the second.
func (u Uinput) Meter(r rune, first, second time.Duration) (inFirst, inSecond time.Duration) {
	u.m.t.Helper()
	var events []input.Event
	if r != 0 {
		events = u.m.typing("us", r, 0)
	}
	busy := u.m.demand(wire.Request{Op: wire.MeterUinput, ID: u.id, Events: events, Spans: []time.Duration{first, second}}).Busy
	return busy[0], busy[1]
}

// CopyLibraries gives the guest what one of the host's own programs needs to run.
func (m *Machine) CopyLibraries(program string) {
	m.t.Helper()
	list, err := output("", "ldd", program)
	m.must(err)
	for _, path := range regexp.MustCompile(`/\S+`).FindAllString(string(list), -1) {
		library, err := os.ReadFile(path)
		m.must(err)
		m.WriteFile(path, library)
		m.Chmod(path, 0o755)
	}
}
