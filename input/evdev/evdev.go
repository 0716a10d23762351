// Package evdev reads every keyboard of a Linux machine directly, with the kernel's timestamps.
//
// Watch grabs each keyboard as it appears, so that no key reaches the console, and delivers all
// news on one channel. One goroutine opens and closes devices; one more for each device reads it.
// A keyboard's reports come in order: Plugged, its keys, Unplugged. Every key that was reported
// down is reported up again, even if the kernel dropped events or the cable was pulled.
//
// This is our own code on golang.org/x/sys/unix, because holoplot/go-evdev could not be fetched.
// All that touches the kernel is behind the device interface, so the library can be swapped in.
package evdev

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"keyreef/input"
)

const inputFolder = "/dev/input"

// ID tells keyboards apart. It stays the same for a USB port, whatever is plugged in there.
type ID string

// Kind is what a Report is about.
type Kind uint8

// The kinds of report.
const (
	Plugged   Kind = iota + 1
	Unplugged      // after the release of every key that was held
	Pressed        // any key event, releases too
	Denied         // no keyboard works, and some device stays unreadable; Plugged ends that
	Busy           // another program has grabbed a keyboard; Plugged follows if it lets go
)

// Report is one piece of news.
type Report struct {
	Kind     Kind
	Keyboard ID          // empty for Denied
	Event    input.Event // for Pressed
	Err      error       // for Denied and Busy
}

// Info describes a keyboard.
type Info struct {
	ID   ID
	Name string
}

// device is one open node of /dev/input.
type device interface {
	// Describe also tells whether the node has letter keys. Mice, power buttons and the extra
	// nodes that keyboards make for their volume keys have none.
	Describe() (info Info, letters bool, err error)
	// Grab takes the node's events from everyone else, and has them stamped by the clock of Now.
	// It returns errBusy if another program was first.
	Grab() error
	// Read waits for whole packets of events. Close wakes it.
	Read() ([]rawEvent, error)
	// Held is the keys that are down now. The kernel then discards unread key events.
	Held() (keySet, error)
	SetCapsLockLight(on bool) error
	Close() error
}

// opener opens the node at a path.
type opener func(path string) (device, error)

var (
	errBusy        = errors.New("another program has grabbed the keyboard")
	errNotKeyboard = errors.New("not a keyboard")
)

func openKeyboard(open opener, path string) (device, Info, error) {
	dev, err := open(path)
	if err != nil {
		return nil, Info{}, err
	}
	info, letters, err := dev.Describe()
	if err == nil && !letters {
		err = errNotKeyboard
	}
	if err != nil {
		dev.Close()
		return nil, Info{}, err
	}
	return dev, info, nil
}

// identify names a keyboard by where it is attached, such as usb-0000:01:00.0-1.3 for the physical
// path usb-0000:01:00.0-1.3/input0, so that the nodes of all its interfaces share one ID.
func identify(path, physical, serial string) ID {
	port := regexp.MustCompile(`/input\d+$`).ReplaceAllString(physical, "")
	switch {
	case port == "":
		return ID(path)
	case serial != "" && !strings.HasPrefix(port, "usb-"): // Bluetooth gives the adapter as the place
		return ID(port + "/" + serial)
	}
	return ID(port)
}

// nodesIn lists the event nodes. Their folder only exists while there is an input device.
func nodesIn(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var paths []string
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "event") {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths, err
}

func explainDenied(err error) error {
	return fmt.Errorf(`no permission to read keyboards: add this user to the "input" group and log in again (%w)`, err)
}

// List describes the keyboards that are plugged in, and grabs none. If it finds none and some
// device was unreadable, its error wraps fs.ErrPermission.
func List() ([]Info, error) {
	if err := supported(); err != nil {
		return nil, err
	}
	return list(inputFolder, openNode)
}

func list(folder string, open opener) ([]Info, error) {
	var keyboards []Info
	paths, problem := nodesIn(folder)
	for _, path := range paths {
		dev, info, err := openKeyboard(open, path)
		if errors.Is(err, fs.ErrPermission) {
			problem = err
		}
		if err != nil {
			continue
		}
		dev.Close()
		if !slices.ContainsFunc(keyboards, func(known Info) bool { return known.ID == info.ID }) {
			keyboards = append(keyboards, info)
		}
	}
	switch {
	case keyboards != nil:
		return keyboards, nil
	case errors.Is(problem, fs.ErrPermission):
		return nil, explainDenied(problem)
	}
	return nil, problem
}
