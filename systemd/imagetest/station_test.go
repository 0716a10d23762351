//go:build image

package imagetest

import (
	"bufio"
	"encoding/binary"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/systemd/internal/vm"
)

var patience = flag.Duration("patience", 20*time.Minute, "the longest wait for a guest; only a failing test waits it out")

var guests atomic.Int32

// station is a running guest.
type station struct {
	t         *testing.T
	qemu      *exec.Cmd
	qmp       *vm.QMP
	toShell   io.Writer
	fromShell chan string // lines; closed when QEMU exits
	recording string
	language  string // of the screens and the keyboard
	preset    bool   // keyreef.toml gives both, so set-up asks for neither
	plugged   map[*stick]string
	serial    int // makes names unique
}

// startStation returns once the guest's shell answers, early in its boot.
func startStation(t *testing.T, qemu string, flags ...string) *station {
	s := &station{t: t, language: "en", fromShell: make(chan string, 10000), plugged: map[*stick]string{}}
	socket := filepath.Join(shared, fmt.Sprint("qmp", guests.Add(1)))
	s.qemu = exec.Command(qemu, slices.Concat(flags, vm.QMPFlags(socket),
		[]string{"-nic", "none", "-display", "none", "-monitor", "none", "-serial", "stdio", "-no-reboot"})...)
	s.qemu.Stderr = os.Stderr
	var err error
	s.toShell, err = s.qemu.StdinPipe()
	require.NoError(t, err)
	output, err := s.qemu.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, s.qemu.Start())
	go func() {
		defer close(s.fromShell)
		for lines := bufio.NewScanner(output); lines.Scan(); {
			s.fromShell <- lines.Text()
		}
	}()
	t.Cleanup(func() {
		defer s.cutPower()
		if t.Failed() && s.qmp != nil && s.qemu.ProcessState == nil {
			fmt.Fprintln(s.toShell, "\x03\njournalctl -b -n 60 -o short-monotonic --no-pager; echo END")
			journal, _, _ := s.readUntil("END", 30*time.Second)
			t.Log(journal)
			s.photograph("failure")
		}
	})
	s.qmp, err = vm.DialQMP(socket)
	require.NoError(t, err)
	s.waitFor("a shell", func() bool {
		fmt.Fprintln(s.toShell, "\necho; echo RE''ADY")
		_, _, err := s.readUntil("READY", 2*time.Second)
		require.NotErrorIs(t, err, io.EOF, "QEMU has exited")
		return err == nil
	})
	fmt.Fprintln(s.toShell, "stty -echo; export PS1= PS2= SYSTEMD_PAGER= SYSTEMD_COLORS=0 TERM=dumb; echo; echo QU''IET; exec sh")
	_, _, err = s.readUntil("QUIET", *patience)
	require.NoError(t, err)
	s.sh("true")
	return s
}

// readUntil returns the lines before the one that starts with mark, and the rest of that one.
func (s *station) readUntil(mark string, limit time.Duration) (before, rest string, err error) {
	for timeout := time.After(limit); ; {
		select {
		case line, open := <-s.fromShell:
			if !open {
				return before, "", io.EOF
			}
			if rest, found := strings.CutPrefix(line, mark); found {
				return before, rest, nil
			}
			before += line + "\n"
		case <-timeout:
			return before, "", os.ErrDeadlineExceeded
		}
	}
}

func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// try runs a shell script in the guest as root.
func (s *station) try(script string) (output string, ok bool) {
	s.t.Helper()
	fmt.Fprintf(s.toShell, "(set -e; eval %s) </dev/null 2>&1; printf '\\nEXIT %%d\\n' $?\n", quote(script))
	output, status, err := s.readUntil("EXIT ", *patience)
	require.NoError(s.t, err, "%s\n%s", script, output)
	return strings.TrimSpace(output), status == "0"
}

// sh is try for a script that must succeed.
func (s *station) sh(script string) string {
	s.t.Helper()
	output, ok := s.try(script)
	require.True(s.t, ok, "%s\n%s", script, output)
	return output
}

func (s *station) number(script string) int64 {
	s.t.Helper()
	number, err := strconv.ParseInt(s.sh(script), 10, 64)
	require.NoError(s.t, err)
	return number
}

func (s *station) waitFor(what string, done func() bool) {
	s.t.Helper()
	for start := time.Now(); ; {
		asked := time.Now()
		if done() {
			return
		}
		require.Less(s.t, time.Since(start), *patience, "still waiting for %s", what)
		// Looking takes the guest's one core from the work that is waited for.
		time.Sleep(min(max(time.Since(asked), time.Second), 10*time.Second))
	}
}

// waitUntil waits for a shell script to succeed.
func (s *station) waitUntil(script string) {
	s.t.Helper()
	s.waitFor(script, func() bool { _, ok := s.try(script); return ok })
}

func (s *station) waitForKiosk() {
	s.t.Helper()
	s.waitUntil("test -L /run/systemd/units/invocation:keyreef.service; systemctl -q is-active keyreef")
}

// kiosk returns the id of the kiosk's process, or "0".
func (s *station) kiosk() string { return s.sh("systemctl show --value -p MainPID keyreef") }

// restartedBy does something, and waits until a new kiosk is ready.
func (s *station) restartedBy(action func()) {
	s.t.Helper()
	old := s.kiosk()
	action()
	s.waitFor("a new kiosk", func() bool { return !slices.Contains([]string{"0", old}, s.kiosk()) })
	s.waitForKiosk()
}

// plug inserts a stick, and returns where it got mounted.
func (s *station) plug(stick *stick) string {
	const mounted = "findmnt -rno TARGET | grep ^/run/keyreef/sticks/ || true"
	before := strings.Fields(s.sh(mounted))
	s.serial++
	id := fmt.Sprint("stick", s.serial)
	s.plugged[stick] = id
	s.execute("blockdev-add", vm.Arguments{"driver": "file", "node-name": id, "filename": stick.file, "locking": "off"})
	require.NoError(s.t, s.qmp.Plug(vm.Arguments{"driver": "usb-storage", "id": id, "drive": id, "removable": true}))
	var added []string
	s.waitFor("the stick to be mounted", func() bool {
		added = slices.DeleteFunc(strings.Fields(s.sh(mounted)), func(p string) bool { return slices.Contains(before, p) })
		return len(added) > 0
	})
	return added[0]
}

// pull removes a stick without warning, and waits until the guest has noticed.
func (s *station) pull(stick *stick) {
	const count = "ls /run/keyreef/sticks | wc -l"
	before := s.number(count)
	require.NoError(s.t, s.qmp.Unplug(s.plugged[stick]))
	s.waitFor("the stick to be unmounted", func() bool { return s.number(count) < before })
}

// loudest returns the peak, from 0 to 1, of all that the headset has played.
func (s *station) loudest() float64 {
	const header = 44
	wav, err := os.ReadFile(s.recording)
	require.NoError(s.t, err)
	var peak int16
	for at := header; at+2 <= len(wav); at += 2 {
		peak = max(peak, int16(binary.LittleEndian.Uint16(wav[at:])))
	}
	return float64(peak) / (1 << 15)
}

func (s *station) execute(command string, arguments vm.Arguments) {
	_, err := s.qmp.Execute(command, arguments)
	require.NoError(s.t, err)
}

// cutPower switches the power strip off: what the guest has not written is lost.
func (s *station) cutPower() {
	if s.qemu.ProcessState == nil {
		_ = s.qemu.Process.Kill() // it may have powered off already
		_ = s.qemu.Wait()         // and reports the kill
	}
}

func (s *station) waitForPowerOff() {
	_, _, err := s.readUntil("\x00never", *patience)
	require.ErrorIs(s.t, err, io.EOF)
	require.NoError(s.t, s.qemu.Wait())
}
