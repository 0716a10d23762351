package systemd

import (
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"keyreef/profiles/exchange"
)

// The places that the package's units and scripts share with this code.
const (
	requestsDir      = "run/keyreef/requests"
	sticksDir        = "run/keyreef/sticks"
	underVoltageMark = "run/keyreef-under-voltage"
	logFile          = "run/keyreef/log"
	dataDir          = "var/lib/keyreef"
	linkDir          = "var/lib/keyreef-link"
	linkMemoryDir    = "run/keyreef/link"
	updatesDir       = dataDir + "/updates"
)

// systemd distrusts a clock more than 15 years ahead of its own build, and a
// year outside this range is a slip of the finger anyway.
const firstYear, lastYear = 2025, 2040

// Host is the machine that the kiosk runs on. Its methods touch the disk and
// some wait for the system, so call them off the event loop.
type Host struct {
	root     string
	station  bool
	patience time.Duration // for an answer to a request

	writing sync.Mutex // held while sticks may be written to
}

// NewHost describes the machine whose file system starts at root: "/" for this
// one. Tests can get a pretend station from keyreef/systemd/stationtest.
func NewHost(root string) *Host {
	h := &Host{root: root, patience: 30 * time.Second}
	h.station = writable(h.path(requestsDir))
	return h
}

// IsStation reports whether the kiosk runs under its unit. Only then can it
// power off, set the date and update.
func (h *Host) IsStation() bool { return h.station }

// PowerOff starts a clean shutdown, in which the kiosk gets SIGTERM.
func (h *Host) PowerOff() error { return h.request("power-off") }

// SetDate sets the system's clock, forwards or backwards, for later boots too.
func (h *Host) SetDate(now time.Time) error {
	if now.Year() < firstYear || now.Year() > lastYear {
		return &Error{Reason: BadDate}
	}
	return h.request("date-" + strconv.FormatInt(now.Unix(), 10))
}

// CatchUpWithStick moves the clock forward to when the class stick in a folder was
// last written. Root leaves alone a clock that a teacher has set, or that is a PC's.
func (h *Host) CatchUpWithStick(folder string) {
	var newest time.Time
	// Whoever reads the stick next says what is wrong with it.
	entries, _ := os.ReadDir(folder)
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool { return filepath.Ext(entry.Name()) != ".keyreef" })
	packs, _ := os.ReadDir(filepath.Join(folder, exchange.PackFolder))
	for _, entry := range append(entries, packs...) {
		if info, err := entry.Info(); err == nil && info.ModTime().After(newest) && info.ModTime().Year() <= lastYear {
			newest = info.ModTime()
		}
	}
	if time.Until(newest) > time.Minute {
		h.tryRequest("catch-up-" + strconv.FormatInt(newest.Unix(), 10))
	}
}

// tryRequest is for what the kiosk can do without. An update replaces only the
// program, so the card's script may be too old to know the request.
func (h *Host) tryRequest(name string) {
	if err := h.request(name); err != nil && h.station {
		log.Printf("%s: %v", name, err)
	}
}

// request asks the script "answer" to act as root, and waits until it has. The
// file's name is the whole message, so root never reads what the kiosk wrote.
// The script deletes the file, or renames it if it failed.
func (h *Host) request(name string) error {
	if !h.station {
		return &Error{Reason: NotAStation}
	}
	file, refusal := h.path(requestsDir, name), h.path(requestsDir, ".failed-"+name)
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		return &Error{Reason: NoAnswer, Cause: err}
	}
	for start := time.Now(); exists(file) && time.Since(start) < h.patience; {
		time.Sleep(20 * time.Millisecond)
	}
	// An unanswered request is withdrawn, so that it cannot surprise anyone later.
	if os.Remove(file) == nil || os.Remove(refusal) == nil {
		return &Error{Reason: NoAnswer}
	}
	return nil
}

// Voltage is the state of a Raspberry Pi's power supply.
type Voltage int

// A weak supply is the usual cause of lost keyboards and damaged cards.
const (
	VoltageUnknown Voltage = iota // not a Pi, or a kernel without its sensor, as Debian 13's is
	VoltageGood
	VoltageWasLow // at some time since boot
	VoltageLow    // now
)

// Voltage asks the Pi's supply sensor.
func (h *Host) Voltage() Voltage {
	for _, sensor := range h.glob("sys/class/hwmon/*") {
		if readText(filepath.Join(sensor, "name")) != "rpi_volt" {
			continue
		}
		switch {
		case readText(filepath.Join(sensor, "in0_lcrit_alarm")) == "1":
			return VoltageLow
		case exists(h.path(underVoltageMark)): // left by a udev rule
			return VoltageWasLow
		}
		return VoltageGood
	}
	return VoltageUnknown
}

func (h *Host) path(parts ...string) string {
	return filepath.Join(h.root, filepath.Join(parts...))
}

func (h *Host) glob(pattern string) []string {
	matches, _ := filepath.Glob(h.path(pattern)) // fails only on a malformed pattern
	return matches
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// readText returns a small system file without its newline, or "" if there is none.
func readText(path string) string {
	text, _ := os.ReadFile(path)
	return strings.TrimSpace(string(text))
}
