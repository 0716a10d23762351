package exchange

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"keyreef/profiles"
	"keyreef/profiles/internal/disk"
	"keyreef/profiles/internal/record"
)

const (
	memoryFolder = "folders" // in the data folder
	keptMemories = 6         // a link, and a few sticks
)

// memory is what a station knows of one folder from its last sync. It only saves
// work: without it, every file is read again. It holds no name.
type memory struct {
	Packs map[string]*packMemory       // those that have been merged, by file name
	Sent  map[profiles.ID]record.Tally // each shelf, when the folder last had just those records
	Syncs int

	path    string
	unsaved bool
}

// inDoubt is the tally of no shelf.
var inDoubt = record.Tally{Count: -1}

type packMemory struct {
	Size    int64
	Records int
	Shelves map[profiles.ID]int // for each, how many of its records a later pack holds too
	Checked int                 // the sync that last read it whole
}

func newMemory() *memory {
	return &memory{Packs: map[string]*packMemory{}, Sent: map[profiles.ID]record.Tally{}}
}

// recall returns the memory that knows most of a folder's packs. Their names are
// random, so they tell a stick wherever it is mounted, and a copy of it too.
func recall(dataFolder string, f *folder) *memory {
	best, most := newMemory(), 0
	best.path = filepath.Join(dataFolder, memoryFolder, "new")
	paths, _ := disk.Files(filepath.Dir(best.path))
	for _, path := range paths {
		m := newMemory()
		content, err := os.ReadFile(path)
		if err != nil || gob.NewDecoder(bytes.NewReader(content)).Decode(m) != nil {
			continue
		}
		known := 0
		for _, one := range f.files {
			if m.knows(one) {
				known++
			}
		}
		if m.path = path; known > most {
			best, most = m, known
		}
	}
	return best
}

func (m *memory) knows(f *file) bool {
	known := m.Packs[f.name.File]
	return known != nil && known.Size == f.size
}

// forgetOthers forgets each pack that is gone or has another size.
func (m *memory) forgetOthers(files []*file) {
	present := map[string]bool{}
	for _, f := range files {
		present[f.name.File] = m.knows(f)
	}
	for name := range m.Packs {
		if !present[name] {
			m.forget(name)
		}
	}
}

// forget drops a pack, so that its shelves are compared again.
func (m *memory) forget(name string) {
	if known := m.Packs[name]; known != nil {
		m.doubt(slices.Collect(maps.Keys(known.Shelves))...)
		delete(m.Packs, name)
	}
}

// doubt makes the next comparison take in these shelves, even empty ones.
func (m *memory) doubt(shelves ...profiles.ID) {
	for _, shelf := range shelves {
		m.Sent[shelf], m.unsaved = inDoubt, true
	}
}

// save writes the memory if it can, and drops those that were not used for longest.
func (m *memory) save() {
	dir := filepath.Dir(m.path)
	var content bytes.Buffer
	if !m.unsaved || disk.MakeFolder(dir) != nil || gob.NewEncoder(&content).Encode(m) != nil {
		return
	}
	// A Pi has no clock, so the names count up.
	paths, _ := disk.Files(dir)
	next := 1
	if len(paths) > 0 {
		last, _ := strconv.Atoi(strings.TrimSuffix(filepath.Base(paths[len(paths)-1]), disk.Unfinished))
		next += last
	}
	if disk.WriteFile(filepath.Join(dir, fmt.Sprintf("%012d", next)), content.Bytes()) == nil {
		others := slices.DeleteFunc(paths, func(path string) bool { return path == m.path })
		_ = disk.Remove(append(others[:max(len(others)+1-keptMemories, 0)], m.path)...)
	}
}
