package exchange

import (
	"os"
	"path/filepath"
	"strings"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/disk"
)

const (
	prefix   = "class-stick-"
	suffix   = ".keyreef"
	setAside = ".damaged" // after suffix
)

// file is an export that is being merged.
type file struct {
	path string
	size int64

	damaged, hasRecords bool
	changes             []profiles.Record // every record but runs

	stamped bool                          // not written by the first release
	runs    map[profiles.ID][]profiles.ID // if not stamped: by owner
}

func newFile(path string, size int64) *file {
	return &file{path: path, size: size, runs: map[profiles.ID][]profiles.ID{}}
}

// readable reports whether anything in the file is known to be Keyreef's.
func (f *file) readable() bool { return f.hasRecords || archive.FormatOf(f.path) > 0 }

// foreign reports whether neither its content nor its name shows that Keyreef wrote the file.
func (f *file) foreign() bool {
	return !f.readable() && !strings.HasPrefix(strings.ToLower(filepath.Base(f.path)), prefix)
}

func endsIn(path, end string) bool { return strings.HasSuffix(strings.ToLower(path), end) }

// unfinished reports whether a sync was cut off while it wrote this file.
func (f *file) unfinished() bool { return endsIn(f.path, disk.Unfinished) }

func (f *file) setAside() bool { return endsIn(f.path, setAside) }

// partial reports whether the file may lack records that it was written with.
func (f *file) partial() bool { return f.damaged || f.setAside() }

// isStickFile tells a stick's own files. All else on it is the teacher's, such as
// the hidden twin that a Mac gives each file.
func isStickFile(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	name = strings.TrimSuffix(strings.TrimSuffix(name, disk.Unfinished), setAside)
	return strings.HasSuffix(name, suffix) && !strings.HasPrefix(name, ".")
}

// isRestorable also tells an export under any other name.
func isRestorable(path string) bool { return isStickFile(path) || archive.FormatOf(path) > 0 }

func filesIn(dir string, wanted func(path string) bool) ([]*file, error) {
	paths, err := disk.Files(dir)
	if err != nil {
		return nil, failure(dir, err)
	}
	var files []*file
	for _, path := range paths {
		if !wanted(path) {
			continue
		}
		info, err := os.Stat(path)
		if err == nil && info.Size() > archive.MaxSize {
			err = archive.ErrTooLarge
		}
		if err != nil {
			return nil, failure(path, err)
		}
		files = append(files, newFile(path, info.Size()))
	}
	return files, nil
}

// tidy removes files whose records are all in a newer one. Those that are damaged
// stay under another name, without anyone who has been erased. One of which nothing
// can be read keeps its bytes, since nobody knows what they are.
func tidy(files []*file, school *profiles.School) error {
	for _, f := range files {
		if err := tidyFile(f, school); err != nil {
			return failure(f.path, err)
		}
	}
	return nil
}

func tidyFile(f *file, school *profiles.School) error {
	if f.unfinished() || !f.partial() {
		return disk.Remove(f.path)
	}
	path, readable := f.path, f.readable()
	if !f.setAside() {
		path += setAside
		if err := disk.Rename(f.path, path); err != nil {
			return err
		}
	}
	if !school.HasErased() || !readable {
		return nil
	}
	return archive.Scrub(path, school.Erased)
}
