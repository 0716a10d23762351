// Package exchange merges a station with the class stick, or with any folder.
//
// A folder holds packs: small files that are never changed. A sync reads the packs
// that it has not seen, and writes one for what the folder lacks. It removes a file
// only when its records have been read back from a later one. So the stick is a
// full backup at every moment and may be pulled at any, and any number of stations
// may use one folder at once.
//
// A sync is three steps, each with a file of its own: fetch, send and tidy.
//
// An error about the stick is an *Error. One about the station's own card is a
// *store.Error.
package exchange

import (
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"slices"
	"time"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/store"
)

// Sync merges the store and the folder dir, both ways. When it returns, the
// stick may be pulled out. Schools and Progresses read before it are out of date.
//
// A file that is newer, too large or locked with an unknown key stops it before
// anything changes. A damaged one is merged as far as it can be read and set
// aside; the sync is finished, and then the error names that file.
//
// Progress, which may be nil, is called on this goroutine. Others may use the store meanwhile.
func Sync(s *store.Store, dir string, progress func(done, total int)) (Summary, error) {
	y := &syncer{store: s, dir: dir, meter: &meter{report: progress}, checking: true, onStick: true}
	err := y.run()
	return y.summary, err
}

// Link keeps a station in step with a folder that others use at the same time.
// It is not safe for concurrent use.
type Link struct {
	Store *store.Store
	Dir   string

	checked time.Time
	drafts  map[string]time.Time // when each was first seen
}

const (
	// linkChecks is how often a link reads old files again.
	linkChecks = 15 * time.Minute

	// draftPatience is longer than any station takes to write one pack.
	draftPatience = 10 * time.Second
)

// Sync is the package's Sync, but cheap enough to call after every run and every
// new file. Runs in the folder do not count as being on a stick.
func (l *Link) Sync(now time.Time) (Summary, error) {
	seen := map[string]time.Time{}
	y := &syncer{store: l.Store, dir: l.Dir, meter: &meter{}, checking: now.Sub(l.checked).Abs() >= linkChecks}
	y.inUse = func(draft string) bool {
		first, known := l.drafts[draft]
		if !known {
			first = now
		}
		seen[draft] = first
		return now.Sub(first).Abs() < draftPatience
	}
	err := y.run()
	if l.drafts = seen; y.checking {
		l.checked = now
	}
	return y.summary, err
}

// Listing returns a number that changes when a folder's files do.
func Listing(dir string) uint64 {
	sum := fnv.New64a()
	if f, err := listFolder(dir, isStickFile); err == nil {
		for _, one := range f.files {
			fmt.Fprintln(sum, one.path, one.size)
		}
	}
	return sum.Sum64()
}

var errNoExport = errors.New("there is no Keyreef backup or class stick there")

// Restore merges a backup, a stick or one of its files, or a folder of backups into
// the store, and changes nothing at path. It only adds, and leaves the station's PIN alone.
func Restore(s *store.Store, path string, progress func(done, total int)) (Summary, error) {
	f, err := restorable(s, path)
	if err != nil {
		return Summary{}, err
	}
	y := &syncer{store: s, meter: &meter{report: progress}, folder: f}
	if err := y.survey(f.files); err != nil {
		return Summary{}, err
	}
	if y.setUnreadableApart(); len(f.files) == 0 {
		return Summary{}, failure(path, errNoExport)
	}
	if err := y.merge(f.files, 99); err != nil {
		return y.summary, err
	}
	if !slices.ContainsFunc(f.files, func(one *file) bool { return !one.isPack() && !isStickFile(one.path) }) {
		_ = s.CountAsOnStick(y.runsRead) // a count that is too high only asks for another sync
	}
	y.meter.finish()
	return y.summary, f.damage()
}

func restorable(s *store.Store, path string) (*folder, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, failure(path, err)
	case info.IsDir():
		return openFolder(s, path, func(path string) bool { return isStickFile(path) || archive.FormatOf(path) > 0 })
	case !info.Mode().IsRegular():
		return nil, failure(path, errNoExport)
	case isStickFile(path) && info.Size() > largestFile:
		return nil, failure(path, archive.ErrTooLarge)
	default:
		return &folder{files: []*file{{path: path, size: info.Size()}}}, nil
	}
}

// Rescue writes all that a worn-out card still gives, and records that it could
// not take, to a stick. It merges and removes nothing, and returns the number of runs.
func Rescue(s *store.Store, dir string, unsaved []profiles.Record, progress func(done, total int)) (runs int, err error) {
	f, err := openFolder(s, dir, func(string) bool { return false })
	if err != nil {
		return 0, err
	}
	y := &syncer{store: s, folder: f, memory: newMemory(), meter: &meter{report: progress}}
	f.files = nil // so that everything is written, whatever state the stick is in
	if err := f.prepare(); err != nil {
		return 0, err
	}
	if err := y.send(y.changedShelves(), 99); err != nil {
		return y.summary.RunsOut, err
	}
	out := packWriter{syncer: y}
	for _, r := range unsaved {
		if err := out.add(r, true); err != nil {
			return y.summary.RunsOut, err
		}
	}
	err = out.flush()
	y.meter.finish()
	return y.summary.RunsOut, err
}
