package exchange

import (
	"errors"
	"fmt"

	"keyreef/profiles/store"
)

// The reasons that only a stick has.
const (
	NeedsPhrase store.Reason = "needs-phrase" // locked with a key that the station lacks
	WrongPhrase store.Reason = "wrong-phrase"
	HoldsSheet  store.Reason = "holds-sheet" // the recovery sheet lies on it, and would undo the lock
)

// Error is a failure to read or write the stick, or an export file.
type Error store.Error

func (e *Error) Error() string {
	text := (*store.Error)(e).Error()
	switch e.Reason {
	case store.Damaged:
		return text + ": what could be read has been merged; sync the other stations again to make up the rest"
	case NeedsPhrase:
		return text + ": give this station the school's recovery phrase"
	default:
		return text
	}
}

func (e *Error) Unwrap() error { return e.Cause }

// failure returns err as an *Error about path, unless it is nil or about the store.
func failure(path string, err error) error {
	if stored, is := errors.AsType[*store.Error](err); is && stored.Path == path {
		return (*Error)(stored)
	} else if _, done := errors.AsType[*Error](err); is || done || err == nil {
		return err
	}
	return (*Error)(store.NewError(path, err))
}

func aboutStick(err error) bool {
	_, is := errors.AsType[*Error](err)
	return is
}

// errChanged says that a file was not as the folder's listing or the station's
// memory had it. Another station may have tidied, so the sync starts again.
var errChanged = errors.New("the folder keeps changing")

func changed(f *file) error { return fmt.Errorf("%s: %w", f.name.File, errChanged) }
