//go:build vm && linux

package systemd_test

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/input/evdev"
	"keyreef/systemd/internal/vm"
)

const evdevProbePackage = "keyreef/systemd/internal/vm/evdevprobe"

// evdevProbe is a program in the guest that prints what package evdev reports.
type evdevProbe struct {
	*vm.Process
	m *vm.Machine
}

func startEvdevProbe(m *vm.Machine) evdevProbe {
	p := evdevProbe{m.Start(vm.Program{Args: []string{"evdevprobe"}}), m}
	p.WaitForOutput("watching")
	return p
}

type probedStroke struct {
	keyboard evdev.ID
	at, read time.Duration
	char     rune
}

// strokesUntil waits for the strokes to end in a text, and returns all so far.
func (p evdevProbe) strokesUntil(ending string) (strokes []probedStroke, text string) {
	p.m.WaitUntil(fmt.Sprintf("the strokes end in %q", ending), func() bool {
		strokes, text = nil, ""
		for line := range strings.Lines(p.State().Stdout) {
			var s probedStroke
			if _, err := fmt.Sscanf(line, "stroke %s %d %d %d\n", &s.keyboard, &s.at, &s.read, &s.char); err == nil {
				strokes, text = append(strokes, s), text+string(s.char)
			}
		}
		return strings.HasSuffix(text, ending)
	})
	return strokes, text
}

func (p evdevProbe) stop(t *testing.T) {
	t.Helper()
	p.Signal(syscall.SIGTERM)
	require.Zero(t, p.Wait().ExitCode, "Close wakes every reader")
}

// A 386 build gets the same 16-byte events as 32-bit ARM does.
func TestVMEvdev(t *testing.T) {
	for _, arch := range []string{"amd64", "386"} {
		t.Run(arch, func(t *testing.T) {
			m := vm.Boot(t, vm.Config{Binaries: []string{vm.Build(t, evdevProbePackage, "GOARCH="+arch)}})
			keyboardsMayComeLate(t, m)
			intervalsAreExactEvenWhileFrozen(t, m)
			overflowLeavesShiftRight(t, m)
			nodesAreGroupedByPlace(t, m)
			unpluggingReleasesShiftAndKeepsTheLight(t, m)
		})
	}
}

func keyboardsMayComeLate(t *testing.T, m *vm.Machine) {
	p := startEvdevProbe(m)
	defer p.stop(t)
	for round := range 2 {
		require.Empty(t, m.Glob("/dev/input/event*"), "there is no other keyboard")
		keyboard := m.PlugUinput(fmt.Sprint("usb-late-", round))
		p.WaitForOutput(fmt.Sprint("plugged usb-late-", round))
		keyboard.Unplug()
		p.WaitForOutput(fmt.Sprint("unplugged usb-late-", round))
	}
}

func intervalsAreExactEvenWhileFrozen(t *testing.T, m *vm.Machine) {
	keyboard := m.PlugUinput("usb-exact/input0")
	defer keyboard.Unplug()
	p := startEvdevProbe(m)
	defer p.stop(t)
	p.WaitForOutput("plugged usb-exact")

	const interval = 123_457 * time.Microsecond
	p.Signal(syscall.SIGSTOP)
	keyboard.Type("de", "Café@", interval)
	p.Signal(syscall.SIGCONT)
	strokes, text := p.strokesUntil("@")
	require.Equal(t, "Café@", text)
	for i, s := range strokes {
		assert.Equal(t, time.Duration(i)*interval, s.at-strokes[0].at)
		assert.LessOrEqual(t, s.at, s.read, "stamped by the monotonic clock, not the wall's")
	}
}

func overflowLeavesShiftRight(t *testing.T, m *vm.Machine) {
	keyboard := m.PlugUinput("usb-overflow/input0")
	defer keyboard.Unplug()
	p := startEvdevProbe(m)
	defer p.stop(t)
	p.WaitForOutput("plugged usb-overflow")

	const keyA, keyB, keyC, taps = 30, 48, 46, 203
	tap := func(code input.Code) []input.Event {
		return []input.Event{{Code: code, Action: input.Down}, {Code: code, Action: input.Up}}
	}
	loseShiftGoing := func(action input.Action) {
		events := []input.Event{{Code: input.KeyLeftShift, Action: action}}
		for range taps {
			events = append(events, tap(keyA)...)
		}
		p.Signal(syscall.SIGSTOP)
		keyboard.Play(append(events, tap(keyB)...)...)
		p.Signal(syscall.SIGCONT)
	}
	loseShiftGoing(input.Down)
	_, text := p.strokesUntil("B")
	assert.Regexp(t, "^A+B$", text)
	loseShiftGoing(input.Up)
	p.strokesUntil("b")
	keyboard.Play(tap(keyC)...)
	_, text = p.strokesUntil("c")
	assert.Regexp(t, "^A+Ba+bc$", text)
	assert.Less(t, len(text), taps, "the queue did overflow")
}

func nodesAreGroupedByPlace(t *testing.T, m *vm.Machine) {
	var nodes []vm.Uinput
	for _, physical := range []string{"usb-twin/input0", "usb-twin/input1", "", ""} {
		node := m.PlugUinput(physical)
		defer node.Unplug()
		nodes = append(nodes, node)
	}
	p := startEvdevProbe(m)
	defer p.stop(t)
	p.WaitForOutput("plugged /dev/input/event3")
	var ids []evdev.ID
	for i, node := range nodes {
		node.Type("de", fmt.Sprint(i), 0)
		strokes, _ := p.strokesUntil(fmt.Sprint(i))
		ids = append(ids, strokes[i].keyboard)
	}
	assert.Equal(t, []evdev.ID{"usb-twin", "usb-twin", "/dev/input/event2", "/dev/input/event3"}, ids)
	assert.Equal(t, 3, strings.Count(p.State().Stdout, "plugged"))
}

func unpluggingReleasesShiftAndKeepsTheLight(t *testing.T, m *vm.Machine) {
	p := startEvdevProbe(m)
	defer p.stop(t)
	keyboard := m.Keyboard(2)
	replug := func() {
		keyboard.Unplug()
		keyboard.Plug()
		keyboard.WaitUntilTaken()
	}
	keyboard.Plug()
	keyboard.WaitUntilTaken()
	keyboard.Down(input.KeyLeftShift)
	keyboard.Type("de", "a")
	replug()
	keyboard.Type("de", "b")

	require.False(t, keyboard.CapsLockLight())
	keyboard.Tap(input.KeyCapsLock)
	m.WaitUntil("Caps Lock is lit", keyboard.CapsLockLight)
	replug()
	m.WaitUntil("Caps Lock is lit again", keyboard.CapsLockLight)
	keyboard.Type("de", "ö")
	keyboard.Tap(input.KeyCapsLock)
	m.WaitUntil("Caps Lock is dark", func() bool { return !keyboard.CapsLockLight() })
	keyboard.Type("de", ".")

	strokes, text := p.strokesUntil(".")
	assert.Equal(t, "AbÖ.", text)
	assert.Equal(t, strokes[0].keyboard, strokes[3].keyboard, "a port keeps its ID")
}

func TestVMEvdevGrabsFourKeyboards(t *testing.T) {
	m := vm.Boot(t, vm.Config{Binaries: []string{vm.Build(t, evdevProbePackage)}, Keyboards: vm.Ports})
	p := startEvdevProbe(m)
	ids := map[evdev.ID]bool{}
	for i, port := range []int{3, 1, 4, 2} {
		m.Keyboard(port).WaitUntilTaken()
		m.Keyboard(port).Type("de", fmt.Sprint(port))
		strokes, _ := p.strokesUntil(fmt.Sprint(port))
		assert.Regexp(t, fmt.Sprintf("^usb-.*-%d$", port), strokes[i].keyboard)
		ids[strokes[i].keyboard] = true
	}
	assert.Len(t, ids, vm.Ports)
	assert.Equal(t, vm.Ports, strings.Count(m.Run("evdevprobe", "list"), "QEMU USB Keyboard"))

	// A program on the console keeps it open, so that it would echo the keys that reach it.
	second := evdevProbe{m.Start(vm.Program{Args: []string{"evdevprobe"}, OnConsole: true}), m}
	m.WaitFor("busy usb-")
	const keyB, keyS = 48, 31 // with SysRq: reboot, sync
	keyboard := m.Keyboard(1)
	keyboard.Chord(input.KeyLeftAlt, input.KeyF2)
	keyboard.Chord(input.KeyLeftCtrl, input.KeyLeftAlt, input.KeyDelete)
	keyboard.Chord(input.KeyLeftAlt, input.KeySysRq, keyB)
	const sentence = "Zwölf Boxkämpfer jagen Viktor über den großen Deich, très vite @ 5€!"
	keyboard.Type("de", sentence)
	_, text := p.strokesUntil("!")
	assert.Equal(t, "3142"+sentence, text)
	assert.Contains(t, p.State().Stdout, fmt.Sprintf("key %d 1\n", input.KeySysRq))
	assert.Equal(t, 1, m.ActiveVT())
	assert.NotContains(t, m.Screen(), "jagen")

	p.stop(t)
	m.WaitUntil("the second program has all keyboards", func() bool { return strings.Count(m.Screen(), "plugged") == vm.Ports })

	// The control: without a grab the same keys do reach the console.
	second.stop(t)
	m.Start(vm.Program{Args: []string{"evdevprobe"}, OnConsole: true, NoInputGroup: true})
	m.WaitFor("denied")
	keyboard.Type("de", "jagen")
	m.WaitFor("jagen")
	keyboard.Chord(input.KeyLeftAlt, input.KeySysRq, keyS)
	m.WaitUntil("SysRq works", func() bool { return strings.Contains(m.KernelLog(), "Emergency Sync") })
	keyboard.Chord(input.KeyLeftAlt, input.KeyF2)
	m.WaitUntil("the second console shows", func() bool { return m.ActiveVT() == 2 })
}

// Each plugging is a race between the program and udev.
func TestVMEvdevLightsEveryKeyboardThatIsPlugged(t *testing.T) {
	m := vm.Boot(t, vm.Config{Binaries: []string{vm.Build(t, evdevProbePackage)}})
	p := startEvdevProbe(m)
	keyboard := m.Keyboard(1)
	const rounds = 25
	for range rounds {
		keyboard.Plug()
		keyboard.WaitUntilTaken()
		keyboard.Type("de", "a")
		keyboard.Unplug()
	}
	p.strokesUntil(strings.Repeat("a", rounds))
}

func TestVMEvdevWaitsForPermission(t *testing.T) {
	m := vm.Boot(t, vm.Config{Binaries: []string{vm.Build(t, evdevProbePackage)}, Keyboards: 1, NoUdev: true})
	listing := m.Start(vm.Program{Args: []string{"evdevprobe", "list"}}).Wait()
	assert.NotZero(t, listing.ExitCode)
	assert.Contains(t, listing.Stderr, `"input" group`)

	p := startEvdevProbe(m)
	p.WaitForOutput("denied no permission")
	m.Chmod("/dev/input/event0", 0o666)
	m.Keyboard(1).WaitUntilTaken()
	m.Keyboard(1).Type("de", "ja")
	_, text := p.strokesUntil("a")
	assert.Equal(t, "ja", text)
}
