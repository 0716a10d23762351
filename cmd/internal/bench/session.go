//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

const (
	// quiet is the silence after which a frame counts as complete.
	quiet    = 10 * time.Millisecond
	patience = 20 * time.Second
)

// session is a program on a pty.
type session struct {
	process *exec.Cmd
	pty     *os.File
	started time.Duration // until its first screen was complete
}

func start(home, firstScreen, program string, args ...string) *session {
	s := &session{process: exec.Command(program, args...)}
	s.process.Env = []string{"TERM=linux", "LANG=C.UTF-8", "HOME=" + home}
	began := time.Now()
	s.pty = must(pty.StartWithSize(s.process, &pty.Winsize{Cols: 120, Rows: 33}))
	s.started = s.await(firstScreen).Sub(began)
	return s
}

// read returns what comes until the program falls quiet, and when the last of it came.
func (s *session) read() (output []byte, last time.Time) {
	var buffer [1 << 16]byte
	fd := int(s.pty.Fd())
	for wait := patience; ; {
		ready, err := unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}, int(wait.Milliseconds()))
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if check(err); ready == 0 {
			break
		}
		count := must(unix.Read(fd, buffer[:]))
		last, wait = time.Now(), quiet
		output = append(output, buffer[:count]...)
	}
	if output == nil {
		log.Panicf("%s does not answer", s.process.Path)
	}
	return output, last
}

func (s *session) await(text string) (last time.Time) {
	for seen := []byte{}; !bytes.Contains(seen, []byte(text)); {
		var output []byte
		output, last = s.read()
		seen = append(seen, output...)
	}
	return last
}

func (s *session) send(keys, awaited string) {
	must(s.pty.WriteString(keys))
	s.await(awaited)
}

func (s *session) press(key string) (took time.Duration, bytes int) {
	began := time.Now()
	must(s.pty.WriteString(key))
	output, last := s.read()
	return last.Sub(began), len(output)
}

func (s *session) end() *session {
	check(s.process.Process.Kill())
	_ = s.process.Wait() // it reports the kill
	check(s.pty.Close())
	return s
}

// processorTime adds up the time that the program's threads have run.
func (s *session) processorTime() (total time.Duration) {
	for _, path := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.process.Process.Pid))) {
		var ran time.Duration
		must(fmt.Sscan(string(must(os.ReadFile(path))), &ran))
		total += ran
	}
	return total
}

func (s *session) peakMiB() float64 {
	_, peak, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid)))), "VmHWM:")
	var kibibytes float64
	must(fmt.Sscan(peak, &kibibytes))
	return kibibytes / 1024
}

// outcome is what one command printed and cost.
type outcome struct {
	output  string
	took    time.Duration
	peakMiB float64
}

func (b bench) command(args ...string) outcome {
	process := exec.Command(b.program, args...)
	began := time.Now()
	output, err := process.Output()
	if failure := (*exec.ExitError)(nil); errors.As(err, &failure) {
		log.Print(string(failure.Stderr))
	}
	check(err)
	return outcome{string(output), time.Since(began), float64(process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024}
}
