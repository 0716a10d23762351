//go:build linux

package vm

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"keyreef/systemd/internal/vm/wire"
)

// Blocks undoes the kiosk's choice among blocks that look the same with their colours swapped.
var Blocks = strings.NewReplacer("▄", "▀", "█", " ")

// Screen is the text on tty1, a line for each row, without trailing spaces.
func (m *Machine) Screen() string {
	m.t.Helper()
	screen, err := m.screen()
	m.must(err)
	return screen
}

func (m *Machine) screen() (string, error) {
	cells, err := m.ask(wire.Request{Op: wire.ReadFile, Path: "/dev/vcsu1"})
	if err != nil {
		return "", err
	}
	columns, _, err := m.size()
	if err != nil {
		return "", err
	}
	text := make([]rune, len(cells.Data)/4)
	if _, err := binary.Decode(cells.Data, binary.LittleEndian, text); err != nil {
		return "", err
	}
	var rows []string
	for row := range slices.Chunk(text, columns) {
		rows = append(rows, strings.TrimRight(Blocks.Replace(string(row)), " "))
	}
	return strings.Join(rows, "\n"), nil
}

// Size is tty1's size in cells, up to 255 each way. It changes with the font.
func (m *Machine) Size() (columns, rows int) {
	m.t.Helper()
	columns, rows, err := m.size()
	m.must(err)
	return columns, rows
}

func (m *Machine) size() (columns, rows int, err error) {
	reply, err := m.ask(wire.Request{Op: wire.ReadFile, Path: "/dev/vcsa1"})
	if err != nil {
		return 0, 0, err
	}
	return int(reply.Data[1]), int(reply.Data[0]), nil
}

// WaitFor waits until tty1 shows the text.
func (m *Machine) WaitFor(text string) {
	m.t.Helper()
	m.WaitUntil(fmt.Sprintf("the screen shows %q", text), func() bool { return strings.Contains(m.Screen(), text) })
}

// ActiveVT is the number of the virtual console that is on the screen.
func (m *Machine) ActiveVT() int {
	m.t.Helper()
	number, err := strconv.Atoi(strings.TrimPrefix(m.readLine("/sys/class/tty/tty0/active"), "tty"))
	m.must(err)
	return number
}

// Screenshot writes the screen to a PNG file. The kernel copies the console to the display in the
// background, so it waits for the guest to have nothing more to do. A moving picture is taken as it is.
func (m *Machine) Screenshot(path string) {
	m.t.Helper()
	path, err := filepath.Abs(path)
	m.must(err)
	const tries = 50
	for range tries {
		// The fourth field counts the tasks that can run, and the init is one while it answers.
		if strings.HasPrefix(strings.Fields(m.readLine("/proc/loadavg"))[3], "1/") {
			break
		}
	}
	m.must(m.QMP.Screenshot(path))
}

// Picture is a Screenshot in memory.
func (m *Machine) Picture() image.Image {
	m.t.Helper()
	m.Screenshot(m.path("screen.png"))
	file, err := os.ReadFile(m.path("screen.png"))
	m.must(err)
	picture, err := png.Decode(bytes.NewReader(file))
	m.must(err)
	return picture
}

// SetDisplay hands the console to the display's driver or takes it away. Without the driver the
// console is as early in a boot: it shows nothing and takes no font.
func (m *Machine) SetDisplay(on bool) {
	m.t.Helper()
	bind := "0"
	if on {
		bind = "1"
	}
	m.WriteFile("/sys/class/vtconsole/vtcon1/bind", []byte(bind))
}

// lateModuleFolder holds the display's driver while the firmware's mode is in use.
const lateModuleFolder = "/late-modules"

// Some values of Config.FirmwareMode, as QEMU's firmware numbers them.
const (
	Mode800x600x16   = 0x114
	Mode1024x768x24  = 0x118
	Mode1920x1080x16 = 0x190
)

// LoadDisplayDriver replaces the firmware's framebuffer with one of Config's size and 32 bits.
func (m *Machine) LoadDisplayDriver() {
	m.t.Helper()
	m.demand(wire.Request{Op: wire.LoadModules, Path: lateModuleFolder})
}

// SetSharp opens the framebuffer to everyone, as udev would to a station's kiosk, or closes it.
// It starts closed, because Screen cannot read what is painted.
func (m *Machine) SetSharp(on bool) {
	m.t.Helper()
	mode := fs.FileMode(0o600)
	if on {
		mode = 0o666
	}
	for _, device := range m.Glob("/dev/fb*") {
		m.Chmod(device, mode)
	}
}
