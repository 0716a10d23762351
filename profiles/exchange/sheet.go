package exchange

// This file keeps the recovery sheet and the class stick apart: whoever found
// them together could open the lock.

import (
	"errors"
	"path/filepath"
	"strings"

	"keyreef/profiles/internal/disk"
)

// SheetName starts the name of a recovery sheet's file, in every language.
const SheetName = "Keyreef-recovery-phrase"

var errHoldsSheet = errors.New("this recovery sheet would undo the lock: use another stick, or print and delete it")

// IsClassStick reports whether a folder has a school's records, or cannot be told not to.
func IsClassStick(dir string) bool {
	f, err := listFolder(dir, isStickFile)
	return err != nil || f.signed || len(f.files) > 0
}

// refuseSheet returns an error if a recovery sheet lies in the folder.
func (f *folder) refuseSheet() error {
	paths, _ := disk.Files(f.dir) // it has just been listed
	for _, path := range paths {
		if strings.HasPrefix(strings.ToLower(filepath.Base(path)), strings.ToLower(SheetName)) {
			return &Error{Reason: HoldsSheet, Path: path, Cause: errHoldsSheet}
		}
	}
	return nil
}
