package systemd

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteChecked writes a new file to a stick, and reads it back from the stick
// itself: a worn or fake one takes a write without complaint and loses it.
// Call it within [Host.WriteToSticks].
func WriteChecked(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err == nil {
		err = file.Sync()
	}
	dropCache(file)
	if err = errors.Join(err, file.Close()); err == nil {
		err = readsAs(path, content)
	}
	if err != nil {
		_ = os.Remove(path) // the first error is the one that matters
	}
	return err
}

func readsAs(path string, content []byte) error {
	stored, err := os.ReadFile(path)
	if err == nil && !bytes.Equal(stored, content) {
		return &fs.PathError{Op: "check", Path: path, Err: errors.New("the file reads back changed")}
	}
	return err
}

// TryStick writes a megabyte to a stick's folder, reads it back and deletes it.
// Call it within [Host.WriteToSticks].
func TryStick(folder string) error {
	noise := make([]byte, 1<<20)
	rand.Read(noise)
	path := filepath.Join(folder, "keyreef-check-"+rand.Text()[:8]+".tmp")
	if err := WriteChecked(path, noise); err != nil {
		return err
	}
	return os.Remove(path)
}
