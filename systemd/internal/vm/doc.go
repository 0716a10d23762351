// Package vm boots a real Linux kernel in QEMU, for tests of what no mock can show: evdev, the
// console and power cuts.
//
// A Machine is Debian's amd64 kernel with a small initramfs: a Go init (package guest) and the
// static binaries that the test names. The test works its hardware through QMP and asks its init for
// the rest (package wire). Every method fails the test by itself, and then shows the screen and the
// kernel's log. Nothing sleeps for a guessed time: a method returns once its effect has arrived.
//
//	m := vm.Boot(t, vm.Config{Binaries: []string{vm.Build(t, "keyreef/cmd/keyreef")}, Keyboards: 1})
//	m.Start(vm.Program{Args: []string{"keyreef", "--data", vm.DataFolder}, OnConsole: true})
//	keyboard := m.Keyboard(1)
//	keyboard.WaitUntilTaken()
//	keyboard.Tap(input.KeyDown, input.KeyEnter)
//	m.WaitFor("Hello")
//	m.Screenshot("hello.png")
//
// It needs qemu-system-x86, and a Debian kernel of 6.12 or later, either installed or known to apt.
// The QMP client also works alone, with any QEMU command line.
package vm
