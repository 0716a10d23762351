package disk

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"syscall"
)

// ErrLocked says that another process holds a folder.
var ErrLocked = errors.New("locked")

// IsFull reports whether err says that there is no room.
func IsFull(err error) bool { return isAny(err, noRoom...) }

// IsReadOnly reports whether err says that writing is not allowed.
func IsReadOnly(err error) bool { return isAny(err, fs.ErrPermission, writeProtected) }

// IsGone reports whether err says that a file, or its whole device, is not there.
func IsGone(err error) bool { return isAny(err, fs.ErrNotExist, syscall.ENODEV, syscall.ENXIO) }

// isAny compares the text as well, which is all that bbolt keeps of some errors.
func isAny(err error, targets ...error) bool {
	return slices.ContainsFunc(targets, func(target error) bool {
		return errors.Is(err, target) || strings.HasSuffix(err.Error(), ": "+target.Error())
	})
}

// Bare returns err without the path, for messages that name the file themselves.
func Bare(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return linkError.Err
	}
	return err
}
