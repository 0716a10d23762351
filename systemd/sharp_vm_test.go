//go:build vm && linux

package systemd_test

import (
	"fmt"
	"image"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/systemd/internal/vm"
)

// The cards are four painted lanes, a notice over them, a change, a new font, the screen's rest,
// waking, and a screen without paintings. Each must match to the pixel.
func TestVMSharpPaintings(t *testing.T) {
	probe := vm.Build(t, consoleProbePackage)
	for _, screen := range []struct {
		width, height, bits, mode, cellHeight int
		cells                                 string
	}{
		{800, 480, 32, 0, 16, "100x30"},
		{1024, 768, 24, vm.Mode1024x768x24, 20, "102x38"},
		{1920, 1080, 16, vm.Mode1920x1080x16, 32, "120x33"},
		{3840, 2160, 32, 0, 64, "120x33"},
	} {
		t.Run(fmt.Sprintf("%dx%dx%d", screen.width, screen.height, screen.bits), func(t *testing.T) {
			m := vm.Boot(t, vm.Config{Binaries: []string{probe}, Keyboards: 1, Width: screen.width, Height: screen.height, FirmwareMode: screen.mode})
			m.SetSharp(true)
			p := startConsoleProbe(t, m, probe, screen.cellHeight, "-paintings")
			require.Contains(t, p.State().Stderr, fmt.Sprintf("sharp layer on: %dx%d, %d bits", screen.width, screen.height, screen.bits))
			p.colourBits = min(screen.bits/3, 8)
			for card := range p.cards() {
				p.shows(card, screen.cells)
				m.Keyboard(1).Tap(input.KeyRight)
			}
		})
	}
}

// Both screens have 100 columns of the kernel's own font, and the driver comes as root's alone.
func TestVMSharpComesBackAfterTheKernelHasDrawn(t *testing.T) {
	probe := vm.Build(t, consoleProbePackage)
	m := vm.Boot(t, vm.Config{Binaries: []string{probe}, Keyboards: 1, Width: 800, Height: 600, FirmwareMode: vm.Mode800x600x16})
	m.SetSharp(true)
	p := startConsoleProbe(t, m, probe, 16, "-paintings")
	p.colourBits = 5
	p.shows(0, "100x37")

	t.Log("a late driver, which does not resize the console")
	m.LoadDisplayDriver()
	p.WaitForOutput("permission denied")
	m.SetSharp(true)
	p.WaitForOutput("32 bits")
	p.colourBits = 8
	p.shows(0, "100x37")
	painted := m.Picture()

	t.Log("another console in front")
	m.Keyboard(1).Chord(input.KeyLeftAlt, input.KeyF2)
	m.WriteFile("/dev/tty2", []byte("\x1b[?25l"))
	waitForPicture(m, "an empty console", &image.RGBA{})
	m.Keyboard(1).Chord(input.KeyLeftAlt, input.KeyF1)
	waitForPicture(m, "the paintings after another console", painted)

	t.Log("blanking")
	m.WriteFile("/sys/class/graphics/fb0/blank", []byte("4"))
	m.WriteFile("/dev/tty1", []byte("\x1b[13]"))
	waitForPicture(m, "the paintings after blanking", painted)

	t.Log("a restart after a crash")
	m.Keyboard(1).Tap(input.KeyRight)
	p.shows(1, "100x37")
	p.Signal(syscall.SIGKILL)
	p.Wait()
	startConsoleProbe(t, m, probe, 16, "-paintings").shows(0, "100x37")
}

// helpGrows outlasts the guide's help, which changes the screen after a child's last key.
const helpGrows = 12 * time.Second

// staysExact checks that after an action the screen is as if the kiosk had drawn it afresh. It acts
// again if not, since on a slow machine the screen's own clock may come between the two pictures.
func (k kiosk) staysExact(name string, act func()) {
	k.t.Helper()
	var picture image.Image
	k.m.WaitUntil("nothing is stale or missing after "+name, func() bool {
		act()
		time.Sleep(helpGrows)
		picture = k.stillPicture()
		k.setSharp(false)
		cells := k.stillPicture()
		k.setSharp(true)
		require.False(k.t, sameAs(cells, picture), "nothing is painted after %s", name)
		return sameAs(picture, k.stillPicture())
	})
	savePicture(k.t, name, picture)

}

func TestVMSharpKioskInFourLanes(t *testing.T) {
	names := []string{"Ada", "Ben", "Cleo", "Dario"}
	m := vm.Boot(t, vm.Config{Binaries: []string{vm.Build(t, keyreefPackage)}})
	importClass(m, vm.DataFolder, names...)
	k := startKiosk(t, m, vm.DataFolder)
	seats := []seat{{keys: plugMadeUp(m), m: m}}
	for i, name := range names {
		if i > 0 {
			seats = append(seats, joinIn(m, i+1))
		}
		seats[i].logIn(name)
		for _, s := range seats {
			s.Tap(input.KeyHome) // on a slow machine the first child must not seem to have left
		}
	}
	for i := range seats {
		seats[i].quarter = i + 1
	}
	// All go on together, since on a slow machine those who waited would seem to have left.
	m.WaitUntil("Enter leads all to a lesson", func() bool {
		for _, s := range seats {
			s.Tap(input.KeyEnter)
		}
		return !slices.ContainsFunc(seats, func(s seat) bool { return s.paper() == "" })
	})
	k.setSharp(true)
	typeInAll := func() {
		for _, s := range seats {
			s.Type("us", "fj fj")
		}
	}
	k.staysExact("typing", typeInAll)

	seats[1].keys.(madeUpKeys).Unplug()
	seats = slices.Delete(seats, 1, 2)
	k.staysExact("a notice in one lane", func() {
		m.WaitFor(plugBack)
		typeInAll()
	})
	k.stop()

	makeStation(m)
	m.WriteFile("/etc/keyreef/keyreef.toml", []byte("sharp = false\n"))
	require.NotContains(t, startKiosk(t, m, vm.DataFolder).State().Stderr, "sharp layer on")
}
