//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"keyreef/input"
)

// meterUinput plays events, waits, and returns how long all other tasks ran meanwhile.
func meterUinput(fd int, events []input.Event, wait time.Duration) (busy time.Duration, err error) {
	before := runTimes()
	if err := playUinput(fd, events); err != nil {
		return 0, err
	}
	time.Sleep(wait)
	for task, ran := range runTimes() {
		busy += ran - before[task]
	}
	return busy, nil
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
