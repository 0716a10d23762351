// Package disk is what the store and the stick need of a file system that can
// lose power, fill up or be pulled out at any moment.
package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// Unfinished ends the name of a file that is still being written.
const Unfinished = ".part"

// Publish makes a file appear whole or not at all. Write makes and syncs it
// under the name that it is given.
func Publish(path string, write func(draft string) error) error {
	draft := path + Unfinished
	_ = os.Remove(draft) // from a try that was cut off
	defer os.Remove(draft)
	if err := write(draft); err != nil {
		return err
	}
	return Rename(draft, path)
}

// Rename returns once the new name would survive a power cut.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return SyncFolder(filepath.Dir(to))
}

// MakeFolder makes a private folder, if need be, that would survive a power cut.
func MakeFolder(dir string) error {
	if info, err := os.Stat(dir); err == nil && info.IsDir() {
		return nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return SyncFolder(filepath.Dir(dir))
}

// Remove deletes files of one folder for good. Those that are gone already are
// no error.
func Remove(paths ...string) error {
	if len(paths) == 0 {
		return nil
	}
	for _, path := range paths {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return SyncFolder(filepath.Dir(paths[0]))
}

// SyncFolder writes out a folder's names, where the system has a way to.
func SyncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	if err := folder.Sync(); !errors.Is(err, syscall.EINVAL) && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return nil
}

// Files returns the paths of a folder's ordinary files, by name.
func Files(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	var paths []string
	for _, entry := range entries {
		if entry.Type().IsRegular() {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, err
}
