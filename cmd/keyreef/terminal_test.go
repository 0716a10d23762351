//go:build linux

package main

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// patience only bounds a test that has gone wrong.
const patience = 2 * time.Minute

// terminal is the program running on a pty, with an emulator to read its screen.
type terminal struct {
	t         *testing.T
	process   *exec.Cmd
	pty, tty  *os.File
	wasCooked *unix.Termios

	mu     sync.Mutex
	screen *vt.Emulator
}

func (s shell) onTerminal(args ...string) *terminal {
	t := s.t
	master, tty, err := pty.Open()
	require.NoError(t, err)
	require.NoError(t, pty.Setsize(master, &pty.Winsize{Cols: 100, Rows: 30}))
	term := &terminal{t: t, pty: master, tty: tty, screen: vt.NewEmulator(100, 30)}
	term.wasCooked = term.modes()
	term.process = exec.CommandContext(t.Context(), os.Args[0], append([]string{"--data", s.data}, args...)...)
	term.process.Env = []string{asProgram + "=1", "TERM=xterm-256color", "LANG=C"}
	term.process.Stdin, term.process.Stdout, term.process.Stderr = tty, tty, tty
	term.process.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	require.NoError(t, term.process.Start())
	t.Cleanup(func() { _, _ = tty.Close(), master.Close() })
	go func() { _, _ = io.Copy(term, master) }()
	return term
}

func (term *terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.screen.Write(p)
}

func (term *terminal) modes() *unix.Termios {
	modes, err := unix.IoctlGetTermios(int(term.tty.Fd()), unix.TCGETS)
	require.NoError(term.t, err)
	return modes
}

func (term *terminal) text() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.screen.String()
}

func (term *terminal) waitFor(text string) {
	term.t.Helper()
	if !assert.Eventually(term.t, func() bool { return strings.Contains(term.text(), text) }, patience, 5*time.Millisecond) {
		term.t.Fatalf("%q never showed:\n%s", text, term.text())
	}
}

func (term *terminal) send(keys string) {
	_, err := term.pty.WriteString(keys)
	require.NoError(term.t, err)
}

// passGuide skips the guide's steps. In the lesson after them, Enter does nothing.
func (term *terminal) passGuide() {
	term.waitFor("Skip")
	require.Eventually(term.t, func() bool {
		term.send("\r")
		return !strings.Contains(term.text(), "Skip")
	}, patience, 100*time.Millisecond)
}

func (term *terminal) endsAndGivesTheTerminalBack() {
	require.NoError(term.t, term.process.Wait())
	assert.Equal(term.t, term.wasCooked, term.modes())
}

func TestPracticeOnATerminalFollowsAResizeAndEndsOnCtrlC(t *testing.T) {
	term := newShell(t).onTerminal("practice", "--text", "Grüße")
	term.waitFor("Grüße")
	require.NoError(t, pty.Setsize(term.pty, &pty.Winsize{Cols: 60, Rows: 20}))
	term.waitFor("a little bigger")
	require.NoError(t, pty.Setsize(term.pty, &pty.Winsize{Cols: 100, Rows: 30}))
	term.waitFor("Grüße")
	term.send("Grüße")
	term.waitFor("100% right")
	term.send("\x03")
	term.endsAndGivesTheTerminalBack()
}

func TestTheKioskSavesAnUnfinishedRunOnSIGTERM(t *testing.T) {
	s := newShell(t)
	s.run("class", "import", s.file("school.csv", madeUpRoster), "--class", "2b")
	term := s.onTerminal()
	term.waitFor("Şükrü")
	term.send("\x1b[C\r")
	term.waitFor("Hello, Şükrü!")
	term.send("\r\r")
	term.passGuide()
	term.waitFor("Meet f j")
	term.send("fj fj fj fj fj ?")
	term.waitFor("  ?\n")
	require.NoError(t, term.process.Process.Signal(syscall.SIGTERM))
	term.endsAndGivesTheTerminalBack()
	assert.Equal(t, 1, s.pupils()[1].Runs)
}

func TestEachGameStartsDirectly(t *testing.T) {
	for game, title := range map[string]string{"catch": "Letter Catch", "bubbles": "Bubbles", "dash": "Word Dash"} {
		term := newShell(t).onTerminal("play", game)
		term.waitFor(title)
		term.send("\x03")
		term.endsAndGivesTheTerminalBack()
	}
}

func TestWithoutATerminalTheKioskSaysSo(t *testing.T) {
	process := exec.Command(os.Args[0], "--data", t.TempDir())
	process.Env = []string{asProgram + "=1"}
	output, err := process.CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(output), "not a terminal")
}

func TestPracticeTurnsPrintIntoKeys(t *testing.T) {
	term := newShell(t).onTerminal("practice", "--layout", "us", "--text", "l’œuf")
	term.waitFor("l'oeuf")
	term.send("l'oeuf")
	term.waitFor("100% right")
	term.send("\x03")
}
