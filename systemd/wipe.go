package systemd

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Empty files in the data folder: the rest of it has to go, or has gone.
const wipeMark, wipedMark = "wipe", "wiped"

// Wipe has the station forget all that it stores but its program. It only leaves
// a mark and restarts the kiosk, which calls [Host.FinishWipe] before it opens
// the store. So a power cut leaves everything, or a wipe that the next start ends.
func (h *Host) Wipe() error {
	if !h.station {
		return &Error{Reason: NotAStation}
	}
	mark := h.path(dataDir, wipeMark)
	err := errors.Join(os.WriteFile(mark, nil, 0o600), syncPaths(h.path(dataDir)))
	if err == nil {
		err = h.request("restart")
	}
	if err != nil {
		_ = os.Remove(mark) // a wipe that was said to have failed must not come later
	}
	return err
}

// FinishWipe empties the data folder if [Host.Wipe] asked for that.
func (h *Host) FinishWipe() error {
	dir, mark := h.path(dataDir), h.path(dataDir, wipeMark)
	if !h.station || !exists(mark) {
		return nil
	}
	if err := h.wipeLink(); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); path != mark && path != h.path(updatesDir) {
			err = errors.Join(err, shred(path))
		}
	}
	if err = errors.Join(err, syncPaths(dir)); err != nil {
		return err
	}
	h.tryRequest("trim") // files that were deleted earlier are still in the card's free blocks
	return errors.Join(os.Rename(mark, h.path(dataDir, wipedMark)), syncPaths(dir))
}

// WasWiped reports whether the station has ever been wiped.
func (h *Host) WasWiped() bool { return exists(h.path(dataDir, wipedMark)) }

// shred overwrites and removes a file or folder, if it is there.
func shred(path string) error {
	if !exists(path) {
		return nil
	}
	return errors.Join(filepath.WalkDir(path, overwrite), os.RemoveAll(path))
}

// overwrite fills a file with zeros, since deleting it leaves its bytes on the card.
func overwrite(path string, entry fs.DirEntry, err error) error {
	if err != nil || !entry.Type().IsRegular() {
		return err
	}
	info, err := entry.Info()
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	zeros := make([]byte, 1<<16)
	for left := info.Size(); left > 0 && err == nil; left -= int64(len(zeros)) {
		_, err = file.Write(zeros[:min(left, int64(len(zeros)))])
	}
	return errors.Join(err, file.Sync(), file.Close())
}
