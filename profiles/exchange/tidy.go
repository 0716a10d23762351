package exchange

// This file removes the files that a folder no longer needs, or must not have.

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/disk"
	"keyreef/profiles/internal/pack"
)

// Small packs are joined when about this many are of one order of size. The number
// is drawn anew each time, so that stations seldom all do it at once.
const (
	fewestJoined = 12
	mostJoined   = 24
)

// sizeOrders are the limits of those orders. Larger packs stay as they are.
var sizeOrders = []int64{pack.Full / 512, pack.Full / 64, pack.Full / 4}

// tidy replaces the files that hold someone erased, are of format 1, are not
// locked as they should be, repeat others, or are small and many.
func (y *syncer) tidy() error {
	unwanted := slices.Concat(y.filesThat(y.outdated), y.crumbs())
	// Whatever they hold must be in the store first. What it turns away is erased.
	unread := y.filesThat(func(f *file) bool { return y.surplus[f] || slices.Contains(unwanted, f) && f.shelves == nil })
	if err := y.mergeAgain(unread); err != nil {
		return err
	}

	shelves := map[profiles.ID]bool{}
	for _, f := range y.folder.files {
		if f.retiring = f.holdsErased || slices.Contains(unwanted, f); f.retiring || y.surplus[f] {
			maps.Copy(shelves, f.shelves)
		}
	}
	y.folder.generation++ // what replaces a pack is later than it, even one of this sync
	if err := y.send(slices.Collect(maps.Keys(shelves)), 98); err != nil {
		return err
	}
	for f := range y.reliedOn {
		if !f.whole {
			if err := y.readBack(f); err != nil || f.damaged {
				return cmp.Or(err, changed(f))
			}
		}
	}
	return y.removeRetired()
}

// outdated reports whether a file should go, whoever is in it.
func (y *syncer) outdated(f *file) bool {
	key, locked := y.folder.packs.Keys.Current()
	switch {
	case f.damaged || f.setAside():
		// What cannot be read may be a name. A file that may not be ours keeps its bytes.
		return (y.store.School().HasErased() || locked && f.name.KeyID != key.ID()) && f.isOurs()
	case !f.isPack() || locked && f.name.KeyID != key.ID():
		return true
	}
	known, repeats := y.memory.Packs[f.name.File], 0
	for _, count := range known.Shelves {
		repeats += count
	}
	return 2*repeats > known.Records
}

// crumbs returns the small packs that are due to be joined.
func (y *syncer) crumbs() (crumbs []*file) {
	var smaller int64
	for _, limit := range sizeOrders {
		packs := y.filesThat(func(f *file) bool { return f.holds() && f.size >= smaller && f.size < limit })
		if smaller = limit; len(packs) >= fewestJoined+rand.IntN(mostJoined-fewestJoined+1) {
			crumbs = append(crumbs, packs...)
		}
	}
	return crumbs
}

func (y *syncer) mergeAgain(files []*file) error {
	newFiles := y.summary.Files
	defer func() { y.summary.Files = newFiles }()
	sound := slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return !f.holds() })
	if err := y.survey(files); err != nil {
		return err
	}
	if err := y.merge(files, 94); err != nil {
		return err
	}
	for _, f := range sound {
		if f.damaged {
			y.memory.forget(f.name.File)
			return changed(f)
		}
	}
	return nil
}

func (y *syncer) removeRetired() error {
	for _, f := range y.folder.files {
		var err error
		switch {
		case f.retiring:
			err = y.remove(f)
		case f.damaged && !f.setAside():
			err = failure(f.path, ignoreGone(disk.Rename(f.path, f.path+setAside)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// remove takes a file away. In a locked school a readable one is overwritten first.
func (y *syncer) remove(f *file) error {
	delete(y.memory.Packs, f.name.File)
	y.memory.unsaved = true
	if _, locked := y.folder.packs.Keys.Current(); locked && f.name.KeyID == "" {
		y.summary.NewlyLocked = true
		return failure(f.path, ignoreGone(disk.Shred(f.path)))
	}
	return failure(f.path, disk.Remove(f.path))
}

// ignoreGone is for work on a file that another station may have done already.
func ignoreGone(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
