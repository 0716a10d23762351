package exchange

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/disk"
	"keyreef/profiles/internal/pack"
	"keyreef/profiles/store"
)

// The first release refuses a folder that has a file like this, and changes nothing.
const (
	signName = prefix + "format-2" + suffix
	signText = "This is a Keyreef class stick. Its records are in the folder " + PackFolder + ".\n"
)

// PackFolder is the folder on a stick that holds the records.
const PackFolder = "keyreef-records"

func sign() string { return archive.FirstLine(pack.Format) + signText }

func packFolder(dir string) string { return filepath.Join(dir, PackFolder) }

// folder is a stick as one sync found it.
type folder struct {
	dir   string
	packs pack.Folder
	files []*file

	drafts     []string // of packs
	signed     bool
	generation int // of the packs that this sync writes
}

// listFolder lists the packs, and those files beside them that are wanted.
func listFolder(dir string, wanted func(path string) bool) (*folder, error) {
	f := &folder{dir: dir, packs: pack.Folder{Dir: packFolder(dir)}, generation: 1}
	beside, err := disk.Files(dir)
	if err != nil {
		return nil, failure(dir, err)
	}
	packs, err := disk.Files(f.packs.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, failure(f.packs.Dir, err)
	}
	for _, path := range packs {
		if name, isPack := pack.ParseName(filepath.Base(path)); isPack && endsIn(path, disk.Unfinished) {
			f.drafts = append(f.drafts, path)
		} else if isPack {
			f.generation = max(f.generation, name.Generation+1)
			err = f.add(&file{path: path, name: name})
		}
		if err != nil {
			return nil, err
		}
	}
	for _, path := range slices.DeleteFunc(beside, func(path string) bool { return !wanted(path) }) {
		if err := f.add(&file{path: path}); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (f *folder) add(one *file) error {
	info, err := os.Stat(one.path)
	switch {
	case errors.Is(err, fs.ErrNotExist): // another station has just tidied
		return nil
	case err != nil:
		return failure(one.path, err)
	case info.Size() > largestFile && isStickFile(one.path):
		return failure(one.path, archive.ErrTooLarge)
	}
	if one.size = info.Size(); !one.isPack() && one.size <= int64(len(sign())) {
		// A sign that is cut short holds nothing, and is simply written again.
		if content, err := os.ReadFile(one.path); err == nil && strings.HasPrefix(sign(), string(content)) &&
			(len(content) == len(sign()) || strings.HasPrefix(filepath.Base(one.path), signName)) {
			f.signed = f.signed || len(content) == len(sign()) && endsIn(one.path, suffix)
			return nil
		}
	}
	f.files = append(f.files, one)
	return nil
}

// openFolder is listFolder, with the station's keys, which must open every pack.
func openFolder(s *store.Store, dir string, wanted func(path string) bool) (*folder, error) {
	f, err := listFolder(dir, wanted)
	if err != nil {
		return nil, err
	}
	f.packs.Keys, err = keysFor(s, f)
	return f, err
}

// prepare makes the folder one of format 2, if it is not.
func (f *folder) prepare() error {
	// Not MkdirAll, which would make up a stick that has been pulled out.
	if err := os.Mkdir(f.packs.Dir, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return failure(f.packs.Dir, err)
	}
	if f.signed {
		return nil
	}
	// Written in place: every station writes the same bytes, and may do so at once.
	path := filepath.Join(f.dir, signName)
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return failure(path, err)
	}
	_, err = out.WriteString(sign())
	err = errors.Join(err, out.Truncate(int64(len(sign()))), out.Sync(), out.Close(), disk.SyncFolder(f.dir))
	f.signed = err == nil
	f.files = slices.DeleteFunc(f.files, func(one *file) bool { return one.path == path })
	return failure(path, err)
}

// read visits what is intact in a file, and notes whether that was all of it.
func (f *folder) read(one *file, visit archive.Visit) error {
	var stopped error
	visiting := func(r profiles.Record) error {
		one.hasRecords = true
		stopped = visit(r)
		return stopped
	}
	var err error
	if one.isPack() {
		err = f.packs.Read(one.name, visiting)
	} else {
		err = archive.Read(one.path, visiting)
	}
	if stopped != nil {
		return stopped
	}
	one.whole = err == nil
	return f.note(one, err)
}

// note marks a file as damaged, if that is what err says, and else returns what it means.
func (f *folder) note(one *file, err error) error {
	if errors.Is(err, archive.ErrDamaged) {
		one.damaged = true
		return nil
	}
	if _, dirErr := os.Stat(filepath.Dir(one.path)); errors.Is(err, fs.ErrNotExist) && dirErr == nil && f.dir != "" {
		return changed(one)
	}
	return failure(one.path, err)
}

// damage returns the error for the first file that has newly been found damaged.
func (f *folder) damage() error {
	for _, one := range f.files {
		if one.damaged && !one.unfinished() && !one.setAside() {
			return failure(one.path, archive.ErrDamaged)
		}
	}
	return nil
}
