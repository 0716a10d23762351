//go:build linux

package main

import (
	"encoding/binary"
	"errors"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"keyreef/input"
	"keyreef/input/evdev"
)

// From linux/uinput.h, for amd64.
const (
	uiCreate  = 0x5501
	uiSetup   = 0x405c5503
	uiSetKind = 0x40045564
	uiSetKey  = 0x40045565
	uiSetPhys = 0x4008556c
)

type uinputSetup struct {
	id      [4]uint16
	name    [80]byte
	effects uint32
}

type inputEvent struct {
	Seconds, Micros int64
	Kind, Code      uint16
	Value           int32
}

// makeUinput returns the descriptor of a new keyboard, which lasts until that is closed.
func makeUinput(physical string) (int, error) {
	fd, err := unix.Open("/dev/uinput", unix.O_RDWR|unix.O_CLOEXEC, 0)
	if err != nil {
		return 0, err
	}
	ioctl := func(request uintptr, argument unsafe.Pointer) error {
		if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(argument)); errno != 0 {
			return errno
		}
		return nil
	}
	err = unix.IoctlSetInt(fd, uiSetKind, unix.EV_KEY)
	for code := 1; code < 128; code++ {
		err = errors.Join(err, unix.IoctlSetInt(fd, uiSetKey, code))
	}
	if physical != "" {
		err = errors.Join(err, ioctl(uiSetPhys, unsafe.Pointer(&append([]byte(physical), 0)[0])))
	}
	var setup uinputSetup
	copy(setup.name[:], "Test keyboard")
	return fd, errors.Join(err, ioctl(uiSetup, unsafe.Pointer(&setup)), ioctl(uiCreate, nil))
}

// playUinput sends the events in real time, since the kernel accepts no stamp from the future.
func playUinput(fd int, events []input.Event) error {
	start := evdev.Now().Truncate(time.Microsecond)
	for _, e := range events {
		at := start + e.At - events[0].At
		time.Sleep(at - evdev.Now())
		seconds, micros := int64(at/time.Second), (at % time.Second).Microseconds()
		packet, err := binary.Append(nil, binary.NativeEndian, []inputEvent{
			{seconds, micros, unix.EV_KEY, uint16(e.Code), int32(e.Action)},
			{seconds, micros, unix.EV_SYN, 0, 0},
		})
		if err == nil {
			_, err = unix.Write(fd, packet)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
