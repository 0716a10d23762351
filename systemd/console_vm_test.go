//go:build vm && linux

package systemd_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/systemd/internal/vm"
)

const consoleProbePackage = "keyreef/kiosk/internal/console/consoleprobe"

// consoleProbe is an unprivileged program on tty1 that shows test cards through package console.
type consoleProbe struct {
	*vm.Process
	t          *testing.T
	m          *vm.Machine
	binary     string // on the host, where it draws what the screen should show
	flags      []string
	cellHeight int
	colourBits int // how many of each channel's bits the screen keeps
}

func startConsoleProbe(t *testing.T, m *vm.Machine, binary string, cellHeight int, flags ...string) consoleProbe {
	process := m.Start(vm.Program{Args: append([]string{"consoleprobe"}, flags...), OnConsole: true})
	process.WaitForOutput("card 0")
	return consoleProbe{process, t, m, binary, flags, cellHeight, 8}
}

func (p consoleProbe) cards() (count int) {
	_, err := fmt.Sscanf(p.State().Stderr, "cards %d", &count)
	require.NoError(p.t, err)
	return count
}

// shows waits until every pixel of the screen is as the font, the palette and the paintings say.
// `go test -artifacts` keeps the screenshots.
func (p consoleProbe) shows(card int, cells string) {
	p.t.Helper()
	name := fmt.Sprintf("card %d at %s", card, cells)
	p.WaitForOutput(name)
	request := fmt.Sprintf("-picture=%s cells of %dx%d", name, p.cellHeight/2, p.cellHeight)
	file, err := exec.Command(p.binary, append([]string{request}, p.flags...)...).Output()
	require.NoError(p.t, err)
	wanted, err := png.Decode(bytes.NewReader(file))
	require.NoError(p.t, err)
	defer p.m.Screenshot(filepath.Join(p.t.ArtifactDir(), fmt.Sprintf("card-%d.png", card)))
	p.m.WaitUntil("the screen shows "+name, func() bool { return sameInBits(wanted, p.m.Picture(), p.colourBits) })
}

func waitForPicture(m *vm.Machine, name string, wanted image.Image) {
	m.WaitUntil("the screen shows "+name, func() bool { return sameAs(wanted, m.Picture()) })
}

func sameAs(wanted, screen image.Image) bool { return sameInBits(wanted, screen, 8) }

// sameInBits compares the highest bits of each colour. It expects any margin of the screen, which
// no whole cell fits in, to be dark.
func sameInBits(wanted, screen image.Image, bits int) bool {
	const dark = 0x30
	want, got := wanted.(*image.RGBA), screen.(*image.RGBA) // as PNGs without transparency are
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			g := got.RGBAAt(x, y)
			if !image.Pt(x, y).In(want.Rect) {
				if max(g.R, g.G, g.B) > dark {
					return false
				}
			} else if w := want.RGBAAt(x, y); ((g.R^w.R)|(g.G^w.G)|(g.B^w.B))>>(8-bits) != 0 {
				return false
			}
		}
	}
	return want.Rect.In(got.Rect)
}

// watchRestoring notes how the console shows colours, accents, a wrapped line and the cursor. The
// function that it returns waits until it shows them so again.
func watchRestoring(m *vm.Machine) (waitUntilRestored func()) {
	text := "\x1b[H\x1b[JMöwe ░ "
	for colour := range 128 {
		text += fmt.Sprintf("\x1b[%d;3%dmAg", colour/8%2, colour%8)
	}
	text += "\x1b[m end"
	m.WriteFile("/sys/class/graphics/fbcon/cursor_blink", []byte("0"))
	m.WriteFile("/dev/tty1", []byte(text+"\x1b[?25l"))
	m.WaitFor("end")
	var before image.Image
	withoutCursor := m.Picture()
	m.WriteFile("/dev/tty1", []byte("\x1b[?25h"))
	m.WaitUntil("the cursor shows", func() bool {
		before = m.Picture()
		return !sameAs(withoutCursor, before)
	})
	return func() {
		m.WriteFile("/dev/tty1", []byte(text))
		waitForPicture(m, "the former font, colours and cursor", before)
	}
}

func TestVMConsoleShowsEveryGlyphAndColour(t *testing.T) {
	binaries := []string{vm.Build(t, consoleProbePackage)}
	for _, screen := range []struct {
		width, height, cellHeight int
		cells                     string
	}{
		{800, 480, 16, "100x30"},
		{1024, 768, 20, "102x38"},
		{1366, 768, 24, "113x32"},
		{1920, 1080, 32, "120x33"},
	} {
		t.Run(fmt.Sprintf("%dx%d", screen.width, screen.height), func(t *testing.T) {
			m := vm.Boot(t, vm.Config{Binaries: binaries, Keyboards: 1, Width: screen.width, Height: screen.height})
			waitUntilRestored := watchRestoring(m)
			p := startConsoleProbe(t, m, binaries[0], screen.cellHeight)
			p.shows(0, screen.cells)
			assert.Contains(t, m.Screen(), "Şükrü, Łucja")

			cards := p.cards()
			require.Greater(t, cards, 3, "more glyphs than the console holds at once")
			for card := 1; card < cards; card++ {
				m.Keyboard(1).Tap(input.KeyRight)
				p.shows(card, screen.cells)
			}

			p.Signal(syscall.SIGTERM)
			require.Zero(t, p.Wait().ExitCode)
			waitUntilRestored()
		})
	}
}

// The 386 build lays out the kernel's font and framebuffer structures as 32-bit ARM does.
func TestVMConsoleKeysAndAPanicOn32Bits(t *testing.T) {
	m := vm.Boot(t, vm.Config{Binaries: []string{vm.Build(t, consoleProbePackage, "GOARCH=386")}, Keyboards: 1})
	waitUntilRestored := watchRestoring(m)
	m.SetSharp(true)
	p := startConsoleProbe(t, m, vm.Build(t, consoleProbePackage), 24, "-paintings")
	p.shows(0, "106x30")

	keyboard := m.Keyboard(1)
	const keyS, keyZ, keyC = 31, 44, 46
	keyboard.Chord(input.KeyLeftCtrl, keyS) // these two must not stop it
	keyboard.Chord(input.KeyLeftCtrl, keyZ)
	keyboard.Type("us", "A")
	p.WaitForOutput("key 0 'A'")
	for _, code := range []input.Code{
		input.KeyEsc, input.KeyEnter, input.KeyTab, input.KeyBackspace, input.KeyDelete, input.KeyUp, input.KeyLeft,
		input.KeyHome, input.KeyEnd, input.KeyPageDown, input.KeyF1, input.KeyF2, input.KeyF10, input.KeyF12,
	} {
		keyboard.Tap(code)
		p.WaitForOutput(fmt.Sprintf("key %d ", code))
	}

	keyboard.Chord(input.KeyLeftCtrl, keyC)
	assert.Contains(t, p.Wait().Stderr, "panic: interrupted")
	waitUntilRestored()
}

func TestVMConsoleTakesADisplayThatComesLate(t *testing.T) {
	probe := vm.Build(t, consoleProbePackage)
	m := vm.Boot(t, vm.Config{Binaries: []string{probe}})
	m.SetDisplay(false)
	m.SetSharp(true)
	p := startConsoleProbe(t, m, probe, 24, "-paintings")
	m.SetDisplay(true)
	p.shows(0, "106x30")

	// On a Pi the firmware's framebuffer gives way to the HDMI driver.
	m.SetDisplay(false)
	m.SetDisplay(true)
	p.shows(0, "106x30")
}
