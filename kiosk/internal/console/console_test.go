//go:build unix

package console

import (
	"bytes"
	"math/rand/v2"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/term"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
)

// terminal is a pseudo-terminal on standard input and output.
type terminal struct {
	*testing.T
	user, program *os.File
}

func newTerminal(t *testing.T, name, colourClaim string) terminal {
	user, program, err := pty.Open()
	require.NoError(t, err)
	require.NoError(t, pty.Setsize(program, &pty.Winsize{Cols: 40, Rows: 8}))
	t.Setenv("TERM", name)
	t.Setenv("COLORTERM", colourClaim)
	t.Cleanup(func() {
		_ = user.Close()
		_ = program.Close()
	})
	return terminal{t, user, program}
}

func (t terminal) open() *Console {
	stdin, stdout := os.Stdin, os.Stdout
	os.Stdin, os.Stdout = t.program, t.program
	defer func() { os.Stdin, os.Stdout = stdin, stdout }()
	assert.False(t, OnLinuxConsole())
	c, err := Open(true)
	require.NoError(t, err)
	t.Cleanup(c.Close)
	return c
}

// output returns what reaches the terminal up to the end of an action.
func (t terminal) output(action func()) string {
	const end = "\x00"
	go func() {
		action()
		_, _ = t.program.WriteString(end)
	}()
	var all []byte
	for buffer := make([]byte, 4096); !bytes.HasSuffix(all, []byte(end)); {
		n, err := t.user.Read(buffer)
		require.NoError(t, err)
		all = append(all, buffer[:n]...)
	}
	return strings.TrimSuffix(string(all), end)
}

func next(t *testing.T, c *Console) Event {
	t.Helper()
	select {
	case event := <-c.Events():
		return event
	case <-time.After(time.Minute):
		require.FailNow(t, "no event arrived")
		return Event{}
	}
}

func TestRandomFramesReachTheScreenExactly(t *testing.T) {
	for _, test := range []struct {
		term, claim, locale string
		mode                colourMode
	}{
		{"linux", "truecolor", "C", linuxColours},
		{"xterm-256color", "truecolor", "en_US.UTF-8", trueColour},
		{"tmux-256color", "", "de_DE.ISO-8859-1", colours256},
		{"xterm", "", "C", colours16},
		{"vt100", "", "POSIX", colours16},
		{"", "", "", colours256},
		{"unheard-of", "", "", colours256},
	} {
		t.Run(test.term, func(t *testing.T) {
			t.Setenv("LC_ALL", test.locale)
			t.Setenv("NO_COLOR", "1")
			tty, screen := newTerminal(t, test.term, test.claim), vt.NewEmulator(40, 8)
			c := tty.open()
			setUp, palette, _ := strings.Cut(tty.output(func() {}), "\x1b]P") // which only a Linux console reads
			assert.Equal(t, test.mode == linuxColours, strings.HasSuffix(palette, "\x1b]Pfffffff"))
			_, _ = screen.WriteString(setUp)

			grid, random := c.NewGrid(), rand.New(rand.NewPCG(3, 4))
			for range 100 {
				scribble(grid, random)
				_, _ = screen.WriteString(tty.output(func() { c.Show(grid) }))
				requireShown(t, screen, test.mode, grid)
			}
		})
	}
}

func TestOnlyChangesAreSent(t *testing.T) {
	tty := newTerminal(t, "linux", "")
	c := tty.open()
	grid := c.NewGrid()
	show := func() string { return strings.ReplaceAll(tty.output(func() { c.Show(grid) }), doNothing, "") }
	show()
	assert.Empty(t, show())
	grid.Canvas().Slice(4, 2, 3, 1).Fill(canvas.Blue)
	grid.Canvas().Text(4, 2, "a b", canvas.Yellow)
	assert.Equal(t, "\x1b[3;5H\x1b[;93;5;44ma b", show())
}

func TestKeys(t *testing.T) {
	char := func(r rune) Event { return Event{Kind: Typed, Rune: r} }
	key := func(code input.Code) Event { return Event{Kind: Typed, Code: code} }
	tty := newTerminal(t, "xterm", "")
	c := tty.open()
	for sent, events := range map[string][]Event{
		"a Ü€":                          {char('a'), char(' '), char('Ü'), char('€')},
		"\xe9":                          {char('é')}, // from a Latin-1 terminal
		"\r\n\t\x7f\b":                  {key(input.KeyEnter), key(input.KeyEnter), key(input.KeyTab), key(input.KeyBackspace), key(input.KeyBackspace)},
		"\x1b":                          {key(input.KeyEsc)},
		"\x1b\x1b":                      {key(input.KeyEsc), key(input.KeyEsc)},
		"\x1b]\x1b\r":                   {key(input.KeyEsc), char(']'), key(input.KeyEsc), key(input.KeyEnter)},
		"\x1b[A\x1bOB\x1b[C\x1b[D":      {key(input.KeyUp), key(input.KeyDown), key(input.KeyRight), key(input.KeyLeft)},
		"\x1b[H\x1b[4~\x1b[3~":          {key(input.KeyHome), key(input.KeyEnd), key(input.KeyDelete)},
		"\x1b[5~\x1b[6~":                {key(input.KeyPageUp), key(input.KeyPageDown)},
		"\x1bOP\x1b[[B\x1b[21~":         {key(input.KeyF1), key(input.KeyF2), key(input.KeyF10)},
		"\x1b[23~\x1b[24~":              {key(input.KeyF11), key(input.KeyF12)},
		"\x1b[Z\x1b[1;2A":               {{Kind: Typed, Code: input.KeyTab, Shift: true}, {Kind: Typed, Code: input.KeyUp, Shift: true}},
		"\x1a\x13\x1c\x1b[I\x1b[2~\x03": {{Kind: Interrupted}},
	} {
		_, err := tty.user.WriteString(sent)
		require.NoError(t, err)
		for _, want := range events {
			require.Equal(t, want, next(t, c), "%q", sent)
		}
	}
}

func TestALongPasteLosesNothing(t *testing.T) {
	tty := newTerminal(t, "xterm", "")
	c := tty.open()
	text := strings.Repeat("Şükrü € Łucja. ", 1000)
	go func() { _, _ = tty.user.WriteString(text) }()
	for _, r := range text {
		require.Equal(t, r, next(t, c).Rune)
	}
}

func TestResizeRepaintsEverything(t *testing.T) {
	tty := newTerminal(t, "xterm", "")
	c := tty.open()
	tty.output(func() { c.Show(c.NewGrid()) })
	require.NoError(t, pty.Setsize(tty.program, &pty.Winsize{Cols: 30, Rows: 9}))
	require.NoError(t, syscall.Kill(os.Getpid(), syscall.SIGWINCH))
	require.Equal(t, Resized, next(t, c).Kind)
	grid := c.NewGrid()
	assert.Equal(t, 30*9, strings.Count(tty.output(func() { c.Show(grid) }), " "))
}

func TestCloseRestoresTheTerminalWithKeysUnread(t *testing.T) {
	tty := newTerminal(t, "linux", "")
	before, err := term.GetState(int(tty.program.Fd()))
	require.NoError(t, err)
	c := tty.open()
	_, err = tty.user.WriteString(strings.Repeat("x", 1000))
	require.NoError(t, err)
	next(t, c)

	sent := tty.output(c.Close)
	for _, code := range []string{linuxResetPalette, wrapOn, "\x1b[?25h"} {
		assert.Contains(t, sent, code)
	}
	after, err := term.GetState(int(tty.program.Fd()))
	require.NoError(t, err)
	assert.Equal(t, before, after)
	assert.NotContains(t, tty.output(func() { c.Close(); c.Show(canvas.NewGrid(4, 4)) }), "\x1b")
}

func TestHangUp(t *testing.T) {
	tty := newTerminal(t, "xterm", "")
	c := tty.open()
	require.NoError(t, tty.user.Close())
	assert.Equal(t, Closed, next(t, c).Kind)
}

func TestNoTerminal(t *testing.T) {
	nothing, err := os.Open(os.DevNull)
	require.NoError(t, err)
	defer func(stdin *os.File) { os.Stdin = stdin }(os.Stdin)
	os.Stdin = nothing
	_, err = Open(true)
	assert.ErrorIs(t, err, ErrNoTerminal)
}
