package exchange

import (
	"path/filepath"
	"strings"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/disk"
	"keyreef/profiles/internal/pack"
)

const (
	prefix   = "class-stick-"
	suffix   = ".keyreef"
	setAside = ".damaged" // after suffix

	// largestFile is the most that a station of the first release could write.
	largestFile = 1 << 30
)

// file is a pack, or an export that stands alone, such as a stick of format 1.
type file struct {
	path string
	size int64
	name pack.Name // zero unless it is a pack

	// What reading it has shown.
	whole, damaged bool
	hasRecords     bool
	holdsErased    bool
	records        int
	shelves        map[profiles.ID]bool
	changes        []profiles.Record             // every record but runs, until they are merged
	stamped        bool                          // not written by the first release
	runs           map[profiles.ID][]profiles.ID // if not stamped: by owner

	retiring bool // it goes once a later pack has its records
}

func (f *file) isPack() bool { return f.name.File != "" }

func endsIn(path, end string) bool { return strings.HasSuffix(strings.ToLower(path), end) }

// unfinished reports whether a sync was cut off while it wrote this file, or is still writing it.
func (f *file) unfinished() bool { return endsIn(f.path, disk.Unfinished) }

func (f *file) setAside() bool { return endsIn(f.path, setAside) }

// holds reports whether the folder can be trusted to have the records of this file.
func (f *file) holds() bool { return f.isPack() && !f.damaged && !f.setAside() }

// isOurs reports whether Keyreef is known to have written the file. A pack's name
// shows that, even where a locked one is cut too short to open.
func (f *file) isOurs() bool { return f.isPack() || f.hasRecords || archive.FormatOf(f.path) > 0 }

// foreign reports whether neither its content nor its name shows that Keyreef wrote the file.
func (f *file) foreign() bool {
	return !f.isOurs() && !strings.HasPrefix(strings.ToLower(filepath.Base(f.path)), prefix)
}

// isStickFile tells the files beside the packs that may be a stick's own. All else
// on it is the teacher's, such as the hidden twin that a Mac gives each file.
func isStickFile(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	name = strings.TrimSuffix(strings.TrimSuffix(name, disk.Unfinished), setAside)
	return strings.HasSuffix(name, suffix) && !strings.HasPrefix(name, ".")
}
