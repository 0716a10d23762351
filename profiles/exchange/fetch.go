package exchange

// This file brings a folder's files into the store. It reads the changes first and
// the runs after them, so that the runs need never be in memory together.

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/pack"
	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/released"
)

// checkedBytes is how much of the old packs a sync reads again, so that a stick
// does not rot unseen. That is all of a young stick, and a few packs of an old one.
const checkedBytes = 2 * pack.Full

// fetchNew merges the files that the station has not seen whole.
func (y *syncer) fetchNew() error {
	if err := y.checkOld(); err != nil {
		return err
	}
	isNew := func(f *file) bool { return !y.memory.knows(f) || f.setAside() && y.checking }
	if err := y.survey(y.filesThat(isNew)); err != nil {
		return err
	}
	y.setUnreadableApart()
	files := y.filesThat(isNew)
	err := y.merge(files, 50)
	for _, f := range files {
		y.memory.doubt(slices.Collect(maps.Keys(f.shelves))...)
		switch {
		case aboutStick(err) || errors.Is(err, errChanged), f.damaged && !f.setAside():
			y.memory.forget(f.name.File)
		case f.isPack():
			y.remember(f)
		}
	}
	return err
}

func (y *syncer) filesThat(are func(*file) bool) []*file {
	return slices.DeleteFunc(slices.Clone(y.folder.files), func(f *file) bool { return !are(f) })
}

func (y *syncer) remember(f *file) {
	known := &packMemory{Size: f.size, Records: f.records, Shelves: map[profiles.ID]int{}, Checked: y.memory.Syncs}
	for shelf := range f.shelves {
		known.Shelves[shelf] = 0
	}
	y.memory.Packs[f.name.File], y.memory.unsaved = known, true
}

// checkOld reads the packs that were read longest ago, and forgets any that is damaged.
func (y *syncer) checkOld() error {
	if !y.checking {
		return nil
	}
	y.memory.Syncs++
	old := y.filesThat(func(f *file) bool { return f.holds() && y.memory.knows(f) })
	slices.SortStableFunc(old, func(a, b *file) int {
		return cmp.Compare(y.memory.Packs[a.name.File].Checked, y.memory.Packs[b.name.File].Checked)
	})
	for left := int64(checkedBytes); left > 0 && len(old) > 0; left, old = left-old[0].size, old[1:] {
		if err := y.readBack(old[0]); err != nil {
			return err
		}
	}
	return nil
}

// readBack reads a known pack whole. If it is damaged it is forgotten.
func (y *syncer) readBack(f *file) error {
	if err := y.folder.read(f, func(profiles.Record) error { return nil }); err != nil {
		return err
	}
	if y.memory.Packs[f.name.File].Checked, y.memory.unsaved = y.memory.Syncs, true; f.damaged {
		y.memory.forget(f.name.File)
	}
	return nil
}

// survey finds each file's shelves and changes, and changes nothing.
func (y *syncer) survey(files []*file) error {
	progress := y.meter.stage(10)
	for i, f := range files {
		progress(i, len(files))
		if err := y.folder.survey(f); err != nil {
			return err
		}
	}
	return nil
}

func (f *folder) survey(one *file) error {
	one.shelves, one.changes, one.records, one.stamped = map[profiles.ID]bool{}, nil, 0, one.isPack()
	if one.holds() {
		index, err := f.packs.ReadIndex(one.name)
		if err := f.note(one, err); err != nil {
			return err
		}
		for shelf, keys := range index {
			one.shelves[shelf], one.records = true, one.records+len(keys)
		}
		if !one.damaged && !one.shelves[pack.Changes] {
			return nil
		}
	}
	one.runs = map[profiles.ID][]profiles.ID{}
	return f.read(one, func(r profiles.Record) error {
		if r.Kind().Local() {
			one.stamped = one.stamped || r.Kind() == record.Stamp || r.Kind() == record.Index
			return nil
		}
		if one.shelves[pack.ShelfOf(r)] = true; r.Kind() != record.Run {
			one.changes = append(one.changes, r)
		} else if !one.stamped {
			one.runs[r.Owner()] = append(one.runs[r.Owner()], r.ID())
		}
		return nil
	})
}

// setUnreadableApart forgets the files that Keyreef may not have written, so that
// nothing touches them, and notes the first.
func (y *syncer) setUnreadableApart() {
	if first := slices.IndexFunc(y.folder.files, (*file).foreign); first >= 0 {
		y.summary.Unreadable = y.folder.files[first].path
	}
	y.folder.files = slices.DeleteFunc(y.folder.files, (*file).foreign)
}

// merge stores the changes of files that have been surveyed, and then their runs.
func (y *syncer) merge(files []*file, endPercent int) error {
	if len(files) == 0 {
		return nil
	}
	y.summary.Files += len(files)
	before := y.store.School()
	// In one commit, so that pupils are matched with all that is known of them.
	if err := y.store.Merge(changesOf(files, before.Records())...); err != nil {
		return err
	}
	school := y.store.School()
	y.summary.compare(before, school)
	for _, f := range files {
		f.holdsErased, f.changes, f.runs = slices.ContainsFunc(f.changes, school.Erased), nil, nil
	}

	had := y.storedRuns()
	defer func() { y.summary.RunsIn += max(y.storedRuns()-had, 0) }()
	y.runsRead = map[profiles.ID]int{}
	progress := y.meter.stage(endPercent)
	var done, total int64
	for _, f := range files {
		total += f.size
	}
	return y.store.MergeRuns(func(keep func(profiles.Record) error) error {
		for _, f := range files {
			err := y.folder.read(f, func(r profiles.Record) error {
				done += int64(r.Len())
				progress(int(done>>10), int(total>>10))
				if r.Kind() != record.Run {
					return nil
				}
				f.holdsErased = f.holdsErased || school.Erased(r)
				y.runsRead[r.Owner()]++
				return keep(r)
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// changesOf returns the files' changes, and what those of the first release need beside them.
func changesOf(files []*file, known []profiles.Record) (changes []profiles.Record) {
	hasRuns := map[profiles.ID]bool{}
	for _, f := range files {
		maps.Copy(hasRuns, f.shelves)
		if changes = append(changes, f.changes...); !f.stamped {
			changes = append(changes, released.JointRuns(f.changes, f.runs, known)...)
		}
	}
	return append(changes, released.Tombstones(slices.Concat(known, changes), func(id profiles.ID) bool { return hasRuns[id] })...)
}

func (y *syncer) storedRuns() (count int) {
	for _, tally := range y.store.Tallies() {
		count += tally.Count
	}
	return count
}
