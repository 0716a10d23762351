// Package disk is what the store and the stick need of a file system that can
// lose power, fill up or be pulled out at any moment.
package disk

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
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

// ErrNotAsWritten says that a file which was just written cannot be read back.
var ErrNotAsWritten = errors.New("it does not read back as it was written, so the device may be failing")

// Create makes and syncs a new file. The next read of it comes from the device.
func Create(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := write(file); err != nil {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	Uncache(file)
	return file.Close()
}

// WriteFile publishes a small file, once it has been read back from the device.
func WriteFile(path string, content []byte) error {
	return Publish(path, func(draft string) error {
		if err := Create(draft, func(file io.Writer) error { _, err := file.Write(content); return err }); err != nil {
			return err
		}
		written, err := os.ReadFile(draft)
		if err == nil && !bytes.Equal(written, content) {
			return ErrNotAsWritten
		}
		return err
	})
}

// Shred overwrites a file and removes it. Flash memory may still hold the old blocks.
func Shred(path string) error {
	// Under its own name, a reader would take the zeros for damage.
	draft := strings.TrimSuffix(path, Unfinished) + Unfinished
	if err := os.Rename(path, draft); err != nil {
		return err
	}
	file, err := os.OpenFile(draft, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	zeros := make([]byte, 64<<10)
	for left := info.Size(); left > 0 && err == nil; left -= int64(len(zeros)) {
		_, err = file.Write(zeros[:min(left, int64(len(zeros)))])
	}
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return Remove(draft)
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
