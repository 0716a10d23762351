package store

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/disk"
)

// Reason says what is wrong with a file or folder, so that a screen can put it
// in the teacher's language.
type Reason string

// The reasons.
const (
	Locked   Reason = "locked"    // another process has the data folder
	Full     Reason = "full"      // no room on the card or stick
	ReadOnly Reason = "read-only" // write-protected, or no permission
	Gone     Reason = "gone"      // not there, or pulled out
	Damaged  Reason = "damaged"
	Newer    Reason = "newer" // written by a later release
	TooLarge Reason = "too-large"
	Failed   Reason = "failed" // anything else; Cause says what
)

// Error is a failure to read or write a file.
type Error struct {
	Reason Reason
	Path   string
	Cause  error
}

// NewError returns the Error for a failure at path, with the reason that fits it.
func NewError(path string, cause error) *Error {
	reason := Failed
	switch {
	case errors.Is(cause, disk.ErrLocked):
		reason = Locked
	case errors.Is(cause, archive.ErrNewer):
		reason = Newer
	case errors.Is(cause, archive.ErrTooLarge):
		reason = TooLarge
	case errors.Is(cause, archive.ErrDamaged), isDamage(cause):
		reason = Damaged
	case disk.IsFull(cause):
		reason = Full
	case disk.IsReadOnly(cause):
		reason = ReadOnly
	case disk.IsGone(cause):
		reason = Gone
	}
	return &Error{reason, path, cause}
}

// Error shows control characters as "?", since a file on a stick can have any name.
func (e *Error) Error() string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return '?'
		}
		return r
	}, e.text())
}

func (e *Error) text() string {
	cause := disk.Bare(e.Cause)
	switch e.Reason {
	case Locked:
		return e.Path + " is in use by another keyreef process: stop that one first (on a station: systemctl stop keyreef)"
	case Full:
		return fmt.Sprintf("cannot write %s: the disk is full (%v); make room and try again", e.Path, cause)
	case ReadOnly:
		return fmt.Sprintf("cannot use %s: it is read-only or not yours (%v); check write protection and permissions", e.Path, cause)
	case Gone:
		return fmt.Sprintf("cannot reach %s (%v): check the name, or plug it back in and try again", e.Path, cause)
	case Damaged:
		return fmt.Sprintf("%s is %v", e.Path, cause)
	case Newer:
		return e.Path + " is from a newer version of Keyreef: update this station"
	case TooLarge:
		return fmt.Sprintf("%s is too large (%v) to be Keyreef's: move it away", e.Path, cause)
	default:
		return fmt.Sprintf("cannot use %s: %v", e.Path, cause)
	}
}

func (e *Error) Unwrap() error { return e.Cause }

// damage says how the store's file differs from what was written. It never
// quotes the file, so it holds no name.
type damage string

func (d damage) Error() string { return "damaged: " + string(d) }

func damagef(format string, args ...any) error { return damage(fmt.Sprintf(format, args...)) }

func isDamage(err error) bool {
	_, is := errors.AsType[damage](err)
	return is
}

// failure returns err as an *Error about path, unless it is nil or one already.
func failure(path string, err error) error {
	if _, is := errors.AsType[*Error](err); is || err == nil {
		return err
	}
	return NewError(path, err)
}
