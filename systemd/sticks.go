package systemd

import (
	"os"
	"path"
	"slices"
	"strings"
	"unicode"
)

// Stick is a mounted USB stick. On a station there is nothing to eject: it may be
// pulled at any time outside [Host.WriteToSticks].
type Stick struct {
	Label    string // may be empty
	Path     string
	ReadOnly bool
}

// Sticks lists the sticks that are plugged in now, oldest first. It is cheap
// enough to call every second while a screen waits for one.
func (h *Host) Sticks() []Stick {
	unescape := strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`)
	var sticks []Stick
	for line := range strings.Lines(readText(h.path("proc/self/mounts"))) {
		fields := strings.Fields(line) // device, mount point, type, options
		if len(fields) < 4 || !strings.HasPrefix(fields[0], "/dev/") {
			continue
		}
		point := unescape.Replace(fields[1])
		label, isStick := h.stickLabel(point)
		if !isStick {
			continue
		}
		stick := Stick{
			Label:    printable(label),
			Path:     h.path(point),
			ReadOnly: slices.Contains(strings.Split(fields[3], ","), "ro") && !exists(h.path(point+".resting")),
		}
		// The sandbox mounts a stick over itself; the last mount is the one in force.
		sticks = slices.DeleteFunc(sticks, func(s Stick) bool { return s.Path == stick.Path })
		if _, err := os.Stat(stick.Path); err == nil { // else it is another user's
			sticks = append(sticks, stick)
		}
	}
	return sticks
}

// RestSticks keeps a station's sticks read-only from now on, later ones too. FAT
// marks a stick as in use while it is writable, and Windows offers to repair one
// that was pulled with that mark.
func (h *Host) RestSticks() {
	h.writing.Lock()
	defer h.writing.Unlock()
	h.tryRequest("sticks-rest")
}

// WriteToSticks makes the sticks writable for as long as write runs, and returns
// its error. Close every file in it.
func (h *Host) WriteToSticks(write func() error) error {
	h.writing.Lock()
	defer h.writing.Unlock()
	h.tryRequest("sticks-open")
	defer h.tryRequest("sticks-rest")
	return write()
}

func (h *Host) stickLabel(mountPoint string) (label string, isStick bool) {
	if h.station {
		if path.Dir(mountPoint) != "/"+sticksDir {
			return "", false
		}
		return readText(h.path(mountPoint + ".label")), true
	}
	return path.Base(mountPoint),
		strings.HasPrefix(mountPoint, "/media/") || strings.HasPrefix(mountPoint, "/run/media/")
}

// printable drops control characters and bytes that are not UTF-8.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == unicode.ReplacementChar {
			return -1
		}
		return r
	}, text)
}
