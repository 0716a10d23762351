package report

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"unicode"
)

// File is a finished report.
type File struct {
	Name string // safe on a stick and on any system, whatever the class is called
	Data []byte
	// Unprintable holds the names that a PDF cannot set, as no font on this machine
	// has their letters. It has a line to write them on.
	Unprintable []string
}

// Reason is why a report failed, for a screen to put into words.
type Reason string

// The reasons.
const (
	Unknown     Reason = "unknown"
	NoPupils    Reason = "no-pupils"
	NoTest      Reason = "no-test"
	NoSpelling  Reason = "no-spelling"
	Full        Reason = "full"
	ReadOnly    Reason = "read-only"
	NoFolder    Reason = "no-folder"
	WriteFailed Reason = "write-failed"
)

// Error is a failure that a teacher can do something about.
type Error struct {
	Reason Reason
	Path   string // of the file, if it was being saved
	cause  error
}

func (e *Error) Error() string {
	switch e.Reason {
	case Unknown:
		return "there is no such class or pupil"
	case NoPupils:
		return "the class has no pupils yet"
	case NoTest:
		return "no child of the class has a result in this test yet"
	case NoSpelling:
		return "no child of the class has tried these spelling words yet"
	case Full:
		return fmt.Sprintf("cannot save %s: the disk is full", e.Path)
	case ReadOnly:
		return fmt.Sprintf("cannot save %s: the folder is read-only", e.Path)
	case NoFolder:
		return fmt.Sprintf("cannot save %s: the folder is not there", e.Path)
	default:
		return fmt.Sprintf("cannot save %s: %v", e.Path, e.cause)
	}
}

func (e *Error) Unwrap() error { return e.cause }

// Save puts the file into a folder under its Name, and returns its path. It never
// replaces a file: if the name is taken, "-2" or a higher number is added to it.
func (f File) Save(folder string) (string, error) {
	path := filepath.Join(folder, f.Name)
	err := write(folder, f.Data, func(draft string) (err error) {
		if path, err = reserve(path); err != nil {
			return err
		}
		if err = os.Rename(draft, path); err != nil {
			_ = os.Remove(path)
		}
		return err
	})
	return path, saveError(path, err)
}

// reserve makes an empty file under the first free name. Only the file system
// knows which names are the same: a stick ignores case.
func reserve(wanted string) (string, error) {
	extension := filepath.Ext(wanted)
	for path, number := wanted, 2; ; number++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return path, file.Close()
		}
		if _, missing := os.Lstat(path); missing != nil {
			return path, err
		}
		path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(wanted, extension), number, extension)
	}
}

// SaveAs writes the file to a path. A file that is there stays whole until the
// new one is complete.
func (f File) SaveAs(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return saveError(path, os.WriteFile(path, f.Data, 0)) // a device or pipe must not be replaced
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	return saveError(path, write(filepath.Dir(target), f.Data, func(draft string) error { return os.Rename(draft, target) }))
}

// write puts data into a hidden draft, and has it named once it is safely on the disk.
func write(folder string, data []byte, name func(draft string) error) error {
	draft, err := os.OpenFile(filepath.Join(folder, ".keyreef-"+rand.Text()+".part"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = name(draft.Name())
	}
	if err != nil {
		_ = os.Remove(draft.Name())
		return err
	}
	// The stick may be pulled next. Not every system can sync a folder.
	if opened, err := os.Open(folder); err == nil {
		_ = opened.Sync()
		_ = opened.Close()
	}
	return nil
}

func saveError(path string, cause error) error {
	reason := WriteFailed
	switch {
	case cause == nil:
		return nil
	case errors.Is(cause, syscall.ENOSPC), errors.Is(cause, syscall.EDQUOT):
		reason = Full
	case errors.Is(cause, syscall.EROFS), errors.Is(cause, fs.ErrPermission):
		reason = ReadOnly
	case errors.Is(cause, fs.ErrNotExist), errors.Is(cause, syscall.ENOTDIR):
		reason = NoFolder
	}
	return &Error{reason, path, cause}
}

// longestPart, in bytes, keeps a name of three parts and a date under every system's limit.
const longestPart = 64

// safeName joins the letters and digits of some texts with dashes. The prefix
// keeps it from being hidden, an option, or one of Windows' device names.
func safeName(format Format, parts ...string) string {
	name := "Keyreef"
	for _, part := range parts {
		words := strings.FieldsFunc(part, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) })
		if part = strings.Join(words, "-"); part != "" {
			name += "-" + strings.ToValidUTF8(part[:min(len(part), longestPart)], "")
		}
	}
	return name + "." + string(format)
}
