//go:build linux

package vm

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/systemd/internal/vm/wire"
)

// Ports is the number of USB ports for keyboards. Ports 5 to 8 are free for other devices.
const Ports = 4

// Keyboard is the emulated USB keyboard of one port. Its keys take the whole way through the
// guest's USB and HID drivers, so a held key repeats and the times are the guest's own.
type Keyboard struct {
	m    *Machine
	port int
}

// Keyboard returns the keyboard of a port from 1 to Ports, whether it is plugged in or not.
func (m *Machine) Keyboard(port int) Keyboard { return Keyboard{m, port} }

func (k Keyboard) id() string      { return fmt.Sprint("keyboard", k.port) }
func (k Keyboard) display() string { return fmt.Sprint("seat", k.port) }
func (k Keyboard) usb() string     { return fmt.Sprint("/sys/bus/usb/devices/1-", k.port) }

// find lists the files of the keyboard's input device that match the pattern.
func (k Keyboard) find(pattern string) []string {
	k.m.t.Helper()
	return k.m.Glob(k.usb() + "/*:1.0/0003:*/input/input*/" + pattern)
}

// Plug plugs the keyboard in, and waits until the guest has a node for it.
func (k Keyboard) Plug() {
	k.m.t.Helper()
	k.m.must(k.m.QMP.Plug(Arguments{
		"driver": "usb-kbd", "id": k.id(), "bus": "xhci.0", "port": strconv.Itoa(k.port), "display": k.display(),
	}))
	k.m.WaitUntil(k.id()+" has a node", func() bool { return k.find("event*/subsystem") != nil })
}

// Unplug pulls the cable, and waits until the guest has noticed.
func (k Keyboard) Unplug() {
	k.m.t.Helper()
	k.m.must(k.m.QMP.Unplug(k.id()))
	k.m.WaitUntil(k.id()+" is gone", func() bool { return k.m.Glob(k.usb()) == nil })
}

// WaitUntilTaken waits until a program reads the keyboard through package evdev. Keys that are
// pressed earlier go to the console. It keeps lighting Num Lock: evdev puts that light out, and the
// kernel lets nobody else switch the lights of a grabbed keyboard.
func (k Keyboard) WaitUntilTaken() {
	k.m.t.Helper()
	k.m.WaitUntil(k.id()+" is taken", func() bool {
		files := k.find("*::numlock/brightness")
		if files == nil {
			return false
		}
		k.m.WriteFile(files[0], []byte("1"))
		return !k.light("numlock")
	})
}

// CapsLockLight tells whether that light is on.
func (k Keyboard) CapsLockLight() bool {
	k.m.t.Helper()
	return k.light("capslock")
}

func (k Keyboard) light(name string) bool {
	k.m.t.Helper()
	files := k.find("*::" + name + "/brightness")
	return files != nil && k.m.readLine(files[0]) != "0"
}

// Down presses a key and holds it.
func (k Keyboard) Down(code input.Code) {
	k.m.t.Helper()
	k.send(input.Event{Code: code, Action: input.Down})
}

// Up lets a key go.
func (k Keyboard) Up(code input.Code) {
	k.m.t.Helper()
	k.send(input.Event{Code: code, Action: input.Up})
}

// Tap presses and releases each key in turn.
func (k Keyboard) Tap(codes ...input.Code) {
	k.m.t.Helper()
	for _, code := range codes {
		k.Chord(code)
	}
}

// Chord presses up to four keys together, such as Ctrl, Alt and Delete, and releases them.
func (k Keyboard) Chord(codes ...input.Code) {
	k.m.t.Helper()
	var events []input.Event
	for _, code := range codes {
		events = append(events, input.Event{Code: code, Action: input.Down})
	}
	for _, code := range slices.Backward(codes) {
		events = append(events, input.Event{Code: code, Action: input.Up})
	}
	k.send(events...)
}

// Type types a text on the named layout, as fast as the guest takes it.
func (k Keyboard) Type(layoutName, text string) {
	k.m.t.Helper()
	for _, r := range text {
		k.send(k.m.typing(layoutName, r, 0)...)
	}
}

// send returns once the guest has fetched the events, so that the keyboard's short queue never
// overflows. The guest asks for one report for each byte of a scancode, and counts its requests.
func (k Keyboard) send(events ...input.Event) {
	k.m.t.Helper()
	requests := func() int {
		count, err := strconv.Atoi(k.m.readLine(k.usb() + "/urbnum"))
		k.m.must(err)
		return count
	}
	want := requests() + len(events)
	for _, e := range events {
		if number, _ := scancode(e.Code); number&extended != 0 {
			want++
		}
	}
	k.m.must(k.m.QMP.SendKeys(k.display(), events...))
	k.m.WaitUntil("the guest has the keys of "+k.id(), func() bool { return requests() >= want })
}

func (m *Machine) typing(layoutName string, r rune, at time.Duration) []input.Event {
	m.t.Helper()
	l, err := layout.Load(layoutName)
	m.must(err)
	if !l.CanType(r) {
		m.t.Fatalf("the layout %s cannot type %q", layoutName, r)
	}
	return input.Typing(l, r, at)
}

// Uinput is a keyboard made up inside the guest. Its events carry exactly the times that the test
// gives them, however slow the emulation is. It has no lights and no auto-repeat.
type Uinput struct {
	m  *Machine
	id int
}

// PlugUinput makes such a keyboard, with a physical path such as "usb-test-1/input0", or none.
func (m *Machine) PlugUinput(physical string) Uinput {
	m.t.Helper()
	return Uinput{m, m.demand(wire.Request{Op: wire.MakeUinput, Path: physical}).ID}
}

// Play sends the first event now and the others at their distances from it, and returns after the last.
func (u Uinput) Play(events ...input.Event) {
	u.m.t.Helper()
	u.m.demand(wire.Request{Op: wire.PlayUinput, ID: u.id, Events: events})
}

// Type types a text on the named layout, with the strokes exactly the interval apart.
func (u Uinput) Type(layoutName, text string, interval time.Duration) {
	u.m.t.Helper()
	var events []input.Event
	for i, r := range []rune(text) {
		events = append(events, u.m.typing(layoutName, r, time.Duration(i)*interval)...)
	}
	u.Play(events...)
}

// Unplug removes the keyboard.
func (u Uinput) Unplug() {
	u.m.t.Helper()
	u.m.demand(wire.Request{Op: wire.RemoveUinput, ID: u.id})
}
