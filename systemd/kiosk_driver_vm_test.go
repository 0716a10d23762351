//go:build vm && linux

package systemd_test

import (
	"fmt"
	"image"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/profiles"
	"keyreef/profiles/store"
	"keyreef/systemd/internal/vm"
)

const (
	keyreefPackage = "keyreef/cmd/keyreef"
	storeFile      = "keyreef.db"
	savedNote      = "✓ Saved"
	loginTitle     = "Who are you?"
	noKeyboard     = "No keyboard found"
	plugBack       = "Plug the keyboard back in"
)

// kiosk is the real program on a guest's first console.
type kiosk struct {
	*vm.Process
	t    *testing.T
	m    *vm.Machine
	data string
}

func kioskProgram(data string) vm.Program {
	return vm.Program{Args: []string{"keyreef", "--data", data}, OnConsole: true}
}

func startKiosk(t *testing.T, m *vm.Machine, data string) kiosk {
	t.Helper()
	k := kiosk{m.Start(kioskProgram(data)), t, m, data}
	k.WaitForOutput("ready")
	return k
}

func (k kiosk) stop() {
	k.t.Helper()
	k.Signal(syscall.SIGTERM)
	end := k.Wait()
	require.Zero(k.t, end.ExitCode, end.Stderr)
}

func (k kiosk) runsSaved() int { return strings.Count(k.State().Stderr, "run saved") }

// setSharp gives the running kiosk the framebuffer or takes it away, and waits for its next frame.
func (k kiosk) setSharp(on bool) {
	k.t.Helper()
	k.m.SetSharp(on)
	k.m.WaitUntil("the kiosk has followed the framebuffer", func() bool {
		log := k.State().Stderr
		return on == (strings.LastIndex(log, "sharp layer on") > strings.LastIndex(log, "sharp layer off"))
	})
}

// asleep matches the /proc/PID/syscall of a thread that waits, on the guest's amd64: in read,
// nanosleep, futex, epoll_pwait, or for an event of the console.
var asleep = regexp.MustCompile(`^(0|35|202|281|16 \w+ 0x560e) `)

// stillPicture holds the kiosk between two frames, and takes a screenshot.
func (k kiosk) stillPicture() image.Image {
	k.m.WaitUntil("the kiosk stands still between two frames", func() bool {
		k.Signal(syscall.SIGSTOP)
		busy := slices.ContainsFunc(k.m.Glob(fmt.Sprintf("/proc/%d/task/*/syscall", k.PID)), func(thread string) bool {
			return !asleep.Match(k.m.ReadFile(thread))
		})
		if busy {
			k.Signal(syscall.SIGCONT)
		}
		return !busy
	})
	defer k.Signal(syscall.SIGCONT)
	picture := k.m.Picture()
	k.m.WaitUntil("the display has caught up", func() bool {
		earlier := picture
		picture = k.m.Picture()
		return sameAs(earlier, picture)
	})
	return picture
}

// makeStation lets the kiosk believe that it runs under its unit.
func makeStation(m *vm.Machine) {
	const requests = "/run/keyreef/requests"
	m.WriteFile(requests+"/.keep", nil)
	m.Chmod(requests, 0o777)
}

// importClass adds made-up children as an admin would.
func importClass(m *vm.Machine, data string, names ...string) {
	m.WriteFile("/roster.csv", []byte("First name,Last name\n"+strings.Join(names, ",Kelp\n")+",Kelp\n"))
	m.Run("keyreef", "class", "import", "/roster.csv", "--class", "Reef", "--data", data)
}

// putStore gives the guest a store that was filled on the host.
func putStore(t *testing.T, m *vm.Machine, fill func(*store.Store)) {
	t.Helper()
	folder := t.TempDir()
	data, err := store.Open(folder)
	require.NoError(t, err)
	fill(data)
	require.NoError(t, data.Close())
	file, err := os.ReadFile(filepath.Join(folder, storeFile))
	require.NoError(t, err)
	m.WriteFile(path.Join(vm.DataFolder, storeFile), file)
	m.Chmod(path.Join(vm.DataFolder, storeFile), 0o666)
}

// storedRuns reads a copy of the guest's store, which must need no repair, and returns the runs by
// first name. Nothing may be writing to it.
func storedRuns(t *testing.T, m *vm.Machine, folder string) map[string][]profiles.Run {
	t.Helper()
	copied := t.TempDir()
	if file := path.Join(folder, storeFile); m.Glob(file) != nil {
		require.NoError(t, os.WriteFile(filepath.Join(copied, storeFile), m.ReadFile(file), 0o600))
	}
	data, err := store.Open(copied)
	require.NoError(t, err)
	defer data.Close()
	_, err = data.Verify()
	require.NoError(t, err)
	recovery, repaired := data.Recovery()
	require.False(t, repaired, "%+v", recovery)

	runs, school := map[string][]profiles.Run{}, data.School()
	for _, class := range school.Classes() {
		for _, pupil := range school.Pupils(class.ID) {
			progress, err := data.Progress(pupil.ID)
			require.NoError(t, err)
			runs[pupil.FirstName] = progress.Runs()
		}
	}
	return runs
}

// keys is a USB keyboard or a made-up one.
type keys interface {
	Tap(...input.Code)
	Type(layoutName, text string)
}

// seat is a keyboard with its part of the screen.
type seat struct {
	keys
	m       *vm.Machine
	quarter int // 1 to 4 as one reads, or 0 for the whole screen
}

func usbSeat(m *vm.Machine, port int) seat {
	m.Keyboard(port).WaitUntilTaken()
	return seat{keys: m.Keyboard(port), m: m}
}

func (s seat) rows() []string {
	rows := strings.Split(s.m.Screen(), "\n")
	if s.quarter == 0 {
		return rows
	}
	columns, _ := s.m.Size()
	width, height := columns/2, len(rows)/2
	left, top := (s.quarter-1)%2*(columns-width), (s.quarter-1)/2*(len(rows)-height)
	rows = rows[top : top+height]
	for i, row := range rows {
		rows[i] = string([]rune(row + strings.Repeat(" ", columns))[left : left+width])
	}
	return rows
}

func (s seat) sees(text string) bool { return strings.Contains(strings.Join(s.rows(), "\n"), text) }

func (s seat) waitFor(text string) {
	s.m.WaitUntil("the seat shows "+text, func() bool { return s.sees(text) })
}

// pick chooses a child on the login screen. No classmate may have the same initial.
func (s seat) pick(name string) {
	s.Type("us", strings.ToLower(name[:1]))
	s.Tap(input.KeyEnter)
}

// logIn is pick for a child with no runs, who is greeted by name.
func (s seat) logIn(name string) {
	s.pick(name)
	s.waitFor("Hello, " + name)
}

// passBumps does the check that opens a turn, and waits for the map.
func (s seat) passBumps() {
	s.waitFor("Hello, ")
	s.Type("us", "fj")
	s.m.WaitUntil("the check is over", func() bool { return !s.sees("Hello, ") })
}

// paperRow repeats a lesson's big letters in ordinary ones, between the paper's lower corners.
var paperRow = regexp.MustCompile(`^ *▀ ((?:[^ ▀]+ ){2,}[^ ▀]+) +▀ *$`)

// paper returns the text to type, or "" if there is none.
func (s seat) paper() string {
	for _, row := range s.rows() {
		if found := paperRow.FindStringSubmatch(row); found != nil {
			return found[1]
		}
	}
	return ""
}

func (s seat) waitForPaper() (text string) {
	s.m.WaitUntil("there is a text to type", func() bool {
		text = s.paper()
		return text != ""
	})
	return text
}

// nextLesson does what a child who cannot read does: Enter, until there is something to type.
// That outlasts a result's guard and skips the guide's steps, and in a lesson Enter does nothing.
func (s seat) nextLesson() (text string) {
	s.m.WaitUntil("Enter leads to a lesson", func() bool {
		if text = s.paper(); text == "" {
			s.Tap(input.KeyEnter)
		}
		return text != ""
	})
	return text
}

// finishLesson types the next lesson without a miss, and waits for its result.
func (s seat) finishLesson() {
	s.Type("us", s.nextLesson())
	s.m.WaitUntil("the result shows", func() bool { return s.sees("100% right") && s.paper() == "" })
}
