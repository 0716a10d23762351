package input

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The kernel's event types and codes that a recording is read by.
const (
	evSyn, evKey          = 0, 1
	synReport, synDropped = 0, 3
)

// ReadRecording returns the key events in the text that evemu-record writes. Where the kernel
// dropped events, the broken packet is skipped and all held keys come up, since their releases may
// be among the lost.
func ReadRecording(r io.Reader) ([]Event, error) {
	rec := recording{held: map[Code]bool{}}
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	number := 0
	for lines.Scan() {
		number++
		if line, ok := strings.CutPrefix(strings.TrimSpace(lines.Text()), "E:"); ok {
			if err := rec.add(line); err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("line %d: too long for a recording made by evemu-record", number+1)
	case err != nil:
		return nil, err
	case !rec.begun:
		return nil, errors.New(`no events: a recording made by evemu-record has lines that start with "E:"`)
	}
	return rec.events, nil
}

type recording struct {
	events   []Event
	held     map[Code]bool
	now      time.Duration
	begun    bool
	dropping bool
}

func (rec *recording) add(line string) error {
	line, _, _ = strings.Cut(line, "#")
	fields := strings.Fields(line)
	if len(fields) != 4 {
		return fmt.Errorf("an event has 4 fields (time, type, code, value), this one has %d", len(fields))
	}
	at, err := parseTime(fields[0])
	if err != nil {
		return err
	}
	kind, err := strconv.ParseUint(fields[1], 16, 16)
	if err != nil {
		return fmt.Errorf("the event type %q is not a hexadecimal number up to ffff", fields[1])
	}
	code, err := strconv.ParseUint(fields[2], 16, 16)
	if err != nil {
		return fmt.Errorf("the event code %q is not a hexadecimal number up to ffff", fields[2])
	}
	value, err := strconv.ParseInt(fields[3], 10, 32)
	if err != nil {
		return fmt.Errorf("the event value %q is not a 32-bit decimal number", fields[3])
	}
	// The kernel stamps SYN_DROPPED apart from the packet that it breaks into.
	if kind == evSyn && code == synDropped {
		rec.begun = true
		rec.drop()
		return nil
	}
	if at < rec.now {
		return fmt.Errorf("time runs backwards, from %.6f to %s", rec.now.Seconds(), fields[0])
	}
	rec.now, rec.begun = at, true

	switch {
	case kind == evSyn && code == synReport:
		rec.dropping = false
	case kind != evKey || rec.dropping:
	case value < int64(Up) || value > int64(Repeat):
		return fmt.Errorf("a key's value is 0 (up), 1 (down) or 2 (repeat), not %d", value)
	default:
		rec.events = append(rec.events, Event{at, Code(code), Action(value)})
		rec.held[Code(code)] = Action(value) != Up
	}
	return nil
}

func (rec *recording) drop() {
	rec.dropping = true
	for _, code := range slices.Sorted(maps.Keys(rec.held)) {
		if rec.held[code] {
			rec.events = append(rec.events, Event{rec.now, code, Up})
		}
	}
	clear(rec.held)
}

// parseTime counts in whole numbers, because a float would round the microseconds of a wall time.
func parseTime(field string) (time.Duration, error) {
	const digits = 6
	whole, fraction, _ := strings.Cut(field, ".")
	seconds, secondsErr := strconv.ParseUint(whole, 10, 33)
	micros, microsErr := strconv.ParseUint(fraction, 10, 32)
	if secondsErr != nil || microsErr != nil || len(fraction) > digits {
		return 0, fmt.Errorf("the time %q is not seconds.microseconds, like 1.250000", field)
	}
	for range digits - len(fraction) {
		micros *= 10
	}
	return time.Duration(seconds)*time.Second + time.Duration(micros)*time.Microsecond, nil
}
