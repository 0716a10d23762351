//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"keyreef/input"
)

// meterUinput presses keys before the first span and lets them go before the second. It returns how
// long all other tasks run in each.
func meterUinput(fd int, events []input.Event, spans []time.Duration) ([]time.Duration, error) {
	// Nothing else may run while the times are read, or while a key is half sent.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := unix.SchedSetAttr(0, &unix.SchedAttr{Policy: unix.SCHED_FIFO, Priority: 1}, 0); err != nil {
		return nil, err
	}
	before, busy := runTimes(), make([]time.Duration, len(spans))
	up := max(slices.IndexFunc(events, func(e input.Event) bool { return e.Action == input.Up }), 0)
	var err error
	for i, part := range [][]input.Event{events[:up], events[up:]} {
		err = errors.Join(err, playUinput(fd, part))
		wait := unix.NsecToTimespec(spans[i].Nanoseconds())
		for errors.Is(unix.Nanosleep(&wait, &wait), unix.EINTR) {
		}
		after := runTimes()
		for task, ran := range after {
			busy[i] += ran - before[task]
		}
		before = after
	}
	return busy, errors.Join(err, unix.SchedSetAttr(0, &unix.SchedAttr{}, 0))
}

// runTimes includes the kernel's own tasks, which carry pixels to the display.
func runTimes() map[string]time.Duration {
	times := map[string]time.Duration{}
	tasks, _ := filepath.Glob("/proc/[0-9]*/task/*/schedstat")
	for _, task := range tasks {
		var ran time.Duration
		line, _ := os.ReadFile(task) // the task may have ended
		if _, err := fmt.Sscan(string(line), &ran); err == nil && !strings.HasPrefix(task, "/proc/1/") {
			times[task] = ran
		}
	}
	return times
}
