// Package health checks a station, for keyreef doctor and the teacher's screen alike.
package health

import (
	"errors"
	"io/fs"
	"strconv"
	"strings"

	"keyreef/input/evdev"
	"keyreef/kiosk/internal/console"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/sound"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// State is how a check came out.
type State string

// The states. A note is something that Keyreef works without.
const (
	Good  State = "good"
	Note  State = "note"
	Fault State = "fault"
)

// Check is one finding, in words.
type Check struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	State  State  `json:"state"`
	Detail string `json:"detail"`
}

// Subject is what is examined.
type Subject struct {
	Host    *systemd.Host
	Store   *store.Store // nil if it cannot be opened
	Trouble error        // why not
	Dir     string       // the data folder; needed only without a Store
}

// littleRoom is less than a repair or an erasure of a large school may need.
const littleRoom = 64 << 20

// Examine runs every check. It reads the whole store, so keep it off the event loop.
func Examine(text *messages.Catalogue, subject Subject) []Check {
	e := examination{text: text}
	e.keyboards(subject.Host)
	e.console()
	e.sound(subject.Host)
	e.store(subject)
	e.school(subject.Store)
	e.settings(subject.Host)
	e.power(subject.Host)
	return e.checks
}

type examination struct {
	text   *messages.Catalogue
	checks []Check
}

func (e *examination) found(id string, state State, detail string) {
	e.checks = append(e.checks, Check{ID: id, Name: e.text.Get("health." + id), State: state, Detail: detail})
}

func (e *examination) keyboards(host *systemd.Host) {
	lack := Note // a terminal's keys will do
	if host.IsStation() {
		lack = Fault
	}
	found, err := evdev.List()
	names := make([]string, len(found))
	for i, keyboard := range found {
		names[i] = keyboard.Name
	}
	switch {
	case len(found) > 0:
		e.found("keyboards", Good, strconv.Itoa(len(found))+": "+strings.Join(names, ", "))
	case errors.Is(err, fs.ErrPermission):
		e.found("keyboards", lack, e.text.Get("station.denied"))
	default:
		e.found("keyboards", lack, e.text.Get("health.no-keyboard"))
	}
}

func (e *examination) console() {
	if console.OnLinuxConsole() {
		e.found("console", Good, e.text.Get("health.linux-console"))
	} else {
		e.found("console", Note, e.text.Get("health.other-terminal"))
	}
}

func (e *examination) sound(host *systemd.Host) {
	switch effects, speech := sound.Available(); {
	case effects && len(host.SoundDevices("")) == 0:
		e.found("sound", Note, e.text.Get("hardware.no-device"))
	case speech:
		e.found("sound", Good, e.text.Get("health.sound-and-speech"))
	case effects:
		e.found("sound", Note, e.text.Get("health.no-speech"))
	default:
		e.found("sound", Note, e.text.Get("health.no-sound"))
	}
}

func (e *examination) store(subject Subject) {
	var report store.Health
	err := subject.Trouble
	if subject.Store != nil {
		if report, err = subject.Store.Verify(); err == nil {
			err = subject.Store.Writable()
		}
	}
	if err != nil {
		e.found("store", Fault, Trouble(e.text, "health.trouble", err)+" ("+err.Error()+")")
		if free, err := systemd.FreeSpace(subject.Dir); err == nil {
			e.space(int64(free))
		}
		return
	}
	state, detail := Good, e.text.Get("health.whole", "Runs", strconv.Itoa(report.Runs), "Backups", strconv.Itoa(len(report.Backups)))
	if recovery, repaired := subject.Store.Recovery(); repaired {
		state, detail = Note, repair(e.text, recovery)
	} else if len(report.DamagedBackups) > 0 {
		state, detail = Note, detail+" "+e.text.Get("health.damaged-backup")
	}
	e.found("store", state, detail)
	e.space(report.Free)
}

// school adds a check only for what needs a teacher. A missing PIN is no fault,
// since a script may import the classes first.
func (e *examination) school(s *store.Store) {
	if s == nil {
		return
	}
	if len(s.School().Classes()) > 0 && !s.Station().HasPIN() {
		e.found("pin", Note, e.text.Get("health.no-pin"))
	}
	if open := len(s.School().Questions()); open > 0 {
		e.found("questions", Note, e.text.Count("health.open-questions", open))
	}
}

func (e *examination) space(free int64) {
	megabytes := strconv.FormatInt(free>>20, 10)
	if free < littleRoom {
		e.found("space", Fault, e.text.Get("health.little-room", "Free", megabytes))
	} else {
		e.found("space", Good, e.text.Get("health.room", "Free", megabytes))
	}
}

func (e *examination) power(host *systemd.Host) {
	switch host.Voltage() {
	case systemd.VoltageGood:
		e.found("power", Good, e.text.Get("health.steady"))
	case systemd.VoltageWasLow, systemd.VoltageLow:
		e.found("power", Fault, e.text.Get("health.under-voltage"))
	case systemd.VoltageUnknown:
		if host.IsStation() { // silence would pass for a good supply
			e.found("power", Note, e.text.Get("health.no-sensor"))
		}
	}
}

// Trouble returns a message with the cause of a store's error as its Cause.
func Trouble(text *messages.Catalogue, message string, err error) string {
	reason := store.Failed
	if known := (*store.Error)(nil); errors.As(err, &known) && text.Has("station.card-"+string(known.Reason)) {
		reason = known.Reason
	}
	return text.Get(message, "Cause", text.Get("station.card-"+string(reason)))
}

// repair says what a damaged store has lost.
func repair(text *messages.Catalogue, recovery store.Recovery) string {
	switch {
	case recovery.NothingLost():
		return text.Get("health.repaired")
	case recovery.Exact:
		return text.Get("health.repaired-with-loss", "Runs", strconv.Itoa(recovery.TotalLostRuns()), "Changes", strconv.Itoa(recovery.LostChanges))
	default:
		return text.Get("health.repaired-unknown")
	}
}
