package console

import (
	"errors"
	"os"
	"strings"

	"github.com/fsnotify/fsnotify"
	"golang.org/x/sys/unix"

	"keyreef/kiosk/internal/framebuffer"
)

// Requests and events of linux/vt.h.
const (
	getState  = 0x5603 // VT_GETSTATE
	waitEvent = 0x560e // VT_WAITEVENT

	switched  = 1
	unblanked = 4
)

// linuxConsole is the virtual console on standard input.
type linuxConsole struct {
	linuxFont
	number int
	device *framebuffer.Device
}

// openVirtualConsole returns nil if standard input is anything else.
func openVirtualConsole() virtualConsole {
	var keyboardType byte
	var device uint32
	if ioctl(getKeyboardType, &keyboardType) != nil || ioctl(unix.TIOCGDEV, &device) != nil {
		return nil
	}
	return &linuxConsole{number: int(unix.Minor(uint64(device)))}
}

func (c *linuxConsole) inFront() bool {
	var state struct{ active, _, _ uint16 }
	return ioctl(getState, &state) == nil && int(state.active) == c.number
}

func (c *linuxConsole) openPixels() (pixels framebuffer.Buffer, err error) {
	if c.device, err = framebuffer.Open(c.number); err != nil {
		return pixels, err
	}
	return c.device.Buffer, nil
}

func (c *linuxConsole) flushPixels() { c.device.Flush() }

func (c *linuxConsole) closePixels() {
	if c.device != nil {
		c.device.Close()
		c.device = nil
	}
}

func (c *linuxConsole) watch(changed, replaced func(), stop <-chan struct{}) {
	go c.watchRedrawing(int(os.Stdin.Fd()), changed, stop)
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return // a new driver will most likely resize the console, too
	}
	_ = watcher.Add("/dev")
	go func() {
		defer watcher.Close()
		for {
			select {
			case event := <-watcher.Events:
				switch {
				case !strings.HasPrefix(event.Name, "/dev/fb"):
				case event.Has(fsnotify.Create | fsnotify.Remove):
					replaced()
				case event.Has(fsnotify.Chmod): // udev sets a new device's group a moment later
					changed()
				}
			case <-watcher.Errors:
			case <-stop:
				return
			}
		}
	}()
}

// watchRedrawing cannot be woken, so it ends with the first event after stop.
func (c *linuxConsole) watchRedrawing(fd int, redrawn func(), stop <-chan struct{}) {
	for {
		event := struct {
			kinds uint32
			_     [6]uint32
		}{kinds: switched | unblanked}
		err := ioctlOn(fd, waitEvent, &event)
		select {
		case <-stop:
			return
		default:
		}
		if err == nil {
			redrawn()
		} else if !errors.Is(err, unix.EINTR) {
			return
		}
	}
}
