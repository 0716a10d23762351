package evdev

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"os"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"keyreef/input"
)

// The ioctls of linux/input.h, by number; ioctl adds the direction and the size.
const (
	getName     = 0x06
	getPhysical = 0x07
	getSerial   = 0x08
	getHeld     = 0x18
	getKeys     = 0x20 + evKey
	setGrab     = 0x90
	setClock    = 0xa0

	toKernel, fromKernel = 1, 2
)

const (
	wordSize = bits.UintSize / 8
	// More than a keyboard's queue in the kernel holds, so that one read empties it.
	eventsPerRead = 512

	ledNumLock, ledCapsLock = 0, 1
)

func supported() error { return nil }

// Now reads the clock that events are stamped by. It never jumps, whatever happens to the date.
func Now() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_MONOTONIC, &now) // every Linux has this clock
	return time.Duration(now.Nano())
}

type kernelNode struct {
	file   *os.File
	buffer []byte
	events []rawEvent
}

// openNode also asks for writing, which only the lights need. It asks second: udev may grant both
// between two tries, and the other order would then leave the lights dark for good.
func openNode(path string) (device, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	if writable, err := os.OpenFile(path, os.O_RDWR, 0); err == nil {
		file.Close()
		file = writable
	}
	return &kernelNode{file: file}, nil
}

func (n *kernelNode) Describe() (Info, bool, error) {
	var keys keySet
	if err := n.ioctl(fromKernel, getKeys, keys[:]); err != nil {
		return Info{}, false, err
	}
	letters := true
	const keyQ, keyP, keyA, keyL, keyZ, keyM = 16, 25, 30, 38, 44, 50
	for _, row := range [...][2]input.Code{{keyQ, keyP}, {keyA, keyL}, {keyZ, keyM}} {
		for code := row[0]; code <= row[1]; code++ {
			letters = letters && keys.has(code)
		}
	}
	path := n.file.Name()
	return Info{ID: identify(path, n.text(getPhysical), n.text(getSerial)), Name: n.text(getName)}, letters, nil
}

// text is empty if the device has no such text.
func (n *kernelNode) text(number uintptr) string {
	var text [256]byte
	if n.ioctl(fromKernel, number, text[:]) != nil {
		return ""
	}
	return unix.ByteSliceToString(text[:])
}

func (n *kernelNode) Grab() error {
	if err := n.ioctl(toKernel, setClock, binary.NativeEndian.AppendUint32(nil, unix.CLOCK_MONOTONIC)); err != nil {
		return err
	}
	// The kernel takes this argument as a value, and any pointer is "not zero".
	err := n.ioctl(toKernel, setGrab, make([]byte, 4))
	if errors.Is(err, unix.EBUSY) {
		return errBusy
	}
	return err
}

func (n *kernelNode) Read() ([]rawEvent, error) {
	if n.buffer == nil {
		n.buffer = make([]byte, eventsPerRead*eventSize(wordSize))
	}
	size, err := n.file.Read(n.buffer)
	n.events = appendDecoded(n.events[:0], n.buffer[:size], wordSize)
	return n.events, err
}

func (n *kernelNode) Held() (keySet, error) {
	var held keySet
	err := n.ioctl(fromKernel, getHeld, held[:])
	return held, err
}

// SetCapsLockLight also puts Num Lock out. While it is lit, a compact keyboard such as the Pi 400's
// sends keypad digits for the letters of the right hand. A real keypad sends the same codes either way.
func (n *kernelNode) SetCapsLockLight(on bool) error {
	var data []byte
	add := func(kind, code uint16, on bool) {
		var value uint32
		if on {
			value = 1
		}
		data = append(data, make([]byte, 2*wordSize)...)
		data = binary.NativeEndian.AppendUint16(data, kind)
		data = binary.NativeEndian.AppendUint16(data, code)
		data = binary.NativeEndian.AppendUint32(data, value)
	}
	add(unix.EV_LED, ledNumLock, false)
	add(unix.EV_LED, ledCapsLock, on)
	add(evSyn, synReport, false)
	_, err := n.file.Write(data)
	return err
}

func (n *kernelNode) Close() error { return n.file.Close() }

// ioctl goes through SyscallConn, because after File.Fd a Close could no longer wake Read.
func (n *kernelNode) ioctl(direction, number uintptr, data []byte) error {
	conn, err := n.file.SyscallConn()
	if err != nil {
		return err
	}
	request := direction<<30 | uintptr(len(data))<<16 | 'E'<<8 | number
	errno := unix.EINTR
	err = conn.Control(func(fd uintptr) {
		for errno == unix.EINTR {
			_, _, errno = unix.Syscall(unix.SYS_IOCTL, fd, request, uintptr(unsafe.Pointer(&data[0])))
		}
	})
	if err == nil && errno != 0 {
		return errno
	}
	return err
}
