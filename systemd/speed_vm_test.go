//go:build vm && linux

package systemd_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/systemd/internal/vm"
)

var (
	release = flag.String("release", "bc5862f", "the commit that TestKeyToPixel measures beside the checkout")
	only    = flag.String("only", "", "a pattern for the programs that TestKeyToPixel measures")
)

const (
	drill = "the little seal swims to the red boat and asks for a fish"
	// answerTime is longer than any answer to a key, and over before the kiosk paints the next ahead.
	answerTime = 25 * time.Millisecond
	restTime   = 60 * time.Millisecond
)

// TestKeyToPixel counts the instructions that a key causes on a console of 1920x1080, in the program
// and in the kernel. The guest has one core, so the last pixel takes no more. It is a measurement,
// which is why it is no TestVM:
//
//	go test -tags vm -v -run TestKeyToPixel -timeout 30m ./systemd
func TestKeyToPixel(t *testing.T) {
	typist, err := exec.LookPath("gtypist")
	require.NoError(t, err)
	terminfo, err := os.ReadFile("/lib/terminfo/l/linux")
	require.NoError(t, err)
	binaries := []string{typist, buildRelease(t), vm.Build(t, keyreefPackage)}
	for _, display := range []struct {
		name string
		mode int
	}{{"direct-16-bits", vm.Mode1920x1080x16}, {"copied-32-bits", 0}} {
		t.Run(display.name, func(t *testing.T) {
			m := vm.Boot(t, vm.Config{Binaries: binaries, Width: 1920, Height: 1080, FirmwareMode: display.mode, Flags: vm.CountingFlags})
			m.CopyLibraries(typist)
			m.WriteFile("/lib/terminfo/l/linux", terminfo)
			m.WriteFile("/drill.typ", []byte("B:Drill\nD:"+drill+"\nX:\n"))
			m.WriteFile("/sys/class/graphics/fbcon/cursor_blink", []byte("0"))
			keyboard := m.PlugUinput("usb-made-up/input0")

			measure := func(name, firstScreen string, args ...string) {
				if !regexp.MustCompile(*only).MatchString(name) {
					return
				}
				p := m.Start(vm.Program{Args: args, OnConsole: true})
				m.WaitFor(firstScreen)
				t.Logf("%-16s %s", name, meterDrill(m, p, keyboard))
				p.Signal(syscall.SIGTERM)
				p.Wait()
				m.WriteFile("/dev/tty1", []byte("\x1bc"))
			}
			practice := []string{"practice", "--text", drill}
			measure("The release", "Back", append([]string{"released"}, practice...)...)
			measure("Keyreef in cells", "Back", append([]string{"keyreef"}, practice...)...)
			m.SetSharp(true)
			measure("Keyreef, sharp", "Back", append([]string{"keyreef"}, practice...)...)

			// A kiosk that is killed leaves its font behind, so both have the same console.
			p := m.Start(vm.Program{Args: append([]string{"keyreef"}, practice...), OnConsole: true})
			p.WaitForOutput("ready")
			p.Signal(syscall.SIGKILL)
			p.Wait()
			measure("GNU Typist", "asks for a fish", "gtypist", "/drill.typ")
		})
	}
}

func buildRelease(t *testing.T) string {
	folder := t.TempDir()
	build := exec.Command("sh", "-ec", `git -C .. archive "$1" | tar -xC "$2"; cd "$2"; go build -trimpath -o released ./cmd/keyreef`, "sh", *release, folder)
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	complaints, err := build.CombinedOutput()
	require.NoError(t, err, "%s", complaints)
	return filepath.Join(folder, "released")
}

// meterDrill leaves out the last key, which would bring a result screen.
func meterDrill(m *vm.Machine, p *vm.Process, keyboard vm.Uinput) string {
	keyboard.Meter(0, 0, time.Second)
	var counts []time.Duration
	var later time.Duration
	for _, r := range drill[:len(drill)-1] {
		answer, rest := keyboard.Meter(r, answerTime, restTime)
		counts, later = append(counts, answer), later+rest
	}
	_, idle := keyboard.Meter(0, restTime, time.Second)
	slices.Sort(counts)
	status := string(m.ReadFile(fmt.Sprintf("/proc/%d/status", p.PID)))
	peak := strings.Fields(regexp.MustCompile(`VmHWM:.*`).FindString(status))[1]
	return fmt.Sprintf("thousands a key: median %5d, p90 %5d, most %5d; then %5d; idle %3d a second; peak %s KiB",
		counts[len(counts)/2].Microseconds(), counts[len(counts)*9/10].Microseconds(), slices.Max(counts).Microseconds(),
		later.Microseconds()/int64(len(counts)), idle.Microseconds(), peak)
}
