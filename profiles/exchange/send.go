package exchange

// This file writes what a folder lacks. It compares shelf by shelf, and only those
// shelves that have changed on either side since they were last found equal.

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/ledger"
	"keyreef/profiles/internal/pack"
	"keyreef/profiles/internal/record"
)

// shelvesAtOnce bounds the keys in memory to those of a few classes.
const shelvesAtOnce = 128

// changedShelves returns the shelves that the folder may not have just as the station does.
func (y *syncer) changedShelves() (shelves []profiles.ID) {
	tallies := y.store.Tallies()
	tallies[pack.Changes] = tallyOf(ledger.Changes(y.store.School()))
	for shelf := range y.memory.Sent {
		if _, stored := tallies[shelf]; !stored { // it has been erased
			tallies[shelf] = record.Tally{}
		}
	}
	for shelf, tally := range tallies {
		if tally != y.memory.Sent[shelf] {
			shelves = append(shelves, shelf)
		}
	}
	return shelves
}

func tallyOf(records []profiles.Record) (tally record.Tally) {
	for _, r := range records {
		tally.Add(r)
	}
	return tally
}

func (y *syncer) shelf(id profiles.ID) ([]profiles.Record, error) {
	if id == pack.Changes {
		return ledger.Changes(y.store.School()), nil
	}
	runs, err := y.store.StoredRuns(id)
	return slices.DeleteFunc(runs, y.store.School().Erased), err
}

// send writes each record of these shelves that no pack holds, or whose latest
// holder is retiring. A record is thus only ever left to a later pack, so two
// stations that tidy at once cannot each leave it to a pack that the other removes.
func (y *syncer) send(shelves []profiles.ID, endPercent int) error {
	slices.SortFunc(shelves, profiles.ID.Compare) // the changes first
	progress, done := y.meter.stage(endPercent), 0
	out, sent := packWriter{syncer: y}, map[profiles.ID]record.Tally{}
	for some := range slices.Chunk(shelves, shelvesAtOnce) {
		holders, err := y.holders(some)
		if err != nil {
			return err
		}
		for _, shelf := range some {
			done++
			progress(done, len(shelves))
			if sent[shelf], err = y.sendShelf(shelf, holders[shelf], &out); err != nil {
				return err
			}
		}
	}
	if err := out.flush(); err != nil {
		return err
	}
	for shelf, tally := range sent {
		if y.memory.Sent[shelf], y.memory.unsaved = tally, true; tally.Count == 0 {
			delete(y.memory.Sent, shelf)
		}
	}
	return nil
}

func (y *syncer) sendShelf(shelf profiles.ID, holders map[pack.Key][]*file, out *packWriter) (record.Tally, error) {
	records, err := y.shelf(shelf)
	if err != nil {
		return record.Tally{}, err
	}
	replaces := slices.ContainsFunc(y.folder.files, func(f *file) bool { return f.retiring && f.shelves[shelf] })
	for _, r := range records {
		packs := holders[pack.KeyOf(r)]
		delete(holders, pack.KeyOf(r))
		if len(packs) == 0 || packs[0].retiring {
			err = out.add(r, len(packs) == 0)
		} else if replaces {
			y.reliedOn[packs[0]] = true
		}
		if err != nil {
			return record.Tally{}, err
		}
	}
	tally := tallyOf(records)
	for _, packs := range holders { // erased here, or lost in a repair
		for _, f := range packs {
			if !f.retiring {
				y.surplus[f], tally = true, inDoubt
			}
		}
	}
	return tally, nil
}

// holders returns the packs that hold each record of some shelves, the latest first.
func (y *syncer) holders(shelves []profiles.ID) (map[profiles.ID]map[pack.Key][]*file, error) {
	holders := map[profiles.ID]map[pack.Key][]*file{}
	for _, shelf := range shelves {
		holders[shelf] = map[pack.Key][]*file{}
	}
	packs := y.filesThat(func(f *file) bool {
		return f.holds() && y.memory.knows(f) &&
			slices.ContainsFunc(slices.Collect(maps.Keys(y.memory.Packs[f.name.File].Shelves)), func(shelf profiles.ID) bool { return holders[shelf] != nil })
	})
	slices.SortFunc(packs, func(a, b *file) int { return b.name.Compare(a.name) })
	for _, f := range packs {
		index, err := y.folder.packs.ReadIndex(f.name)
		if err := y.folder.note(f, err); err != nil {
			return nil, err
		}
		if f.damaged {
			y.memory.forget(f.name.File)
			return nil, changed(f)
		}
		for shelf, keys := range index {
			if byKey := holders[shelf]; byKey != nil {
				repeats := 0
				for _, key := range keys {
					repeats += min(len(byKey[key]), 1)
					byKey[key] = append(byKey[key], f)
				}
				y.memory.Packs[f.name.File].Shelves[shelf] = repeats
			}
		}
	}
	return holders, nil
}

// packWriter gathers records into packs. Changes and runs never share one, so an
// erased name is taken out of a folder by rewriting little.
type packWriter struct {
	*syncer
	records       []profiles.Record
	size, newRuns int
}

func (w *packWriter) add(r profiles.Record, isNew bool) error {
	isRun := r.Kind() == record.Run
	if w.size >= pack.Full || len(w.records) > 0 && isRun != (w.records[0].Kind() == record.Run) {
		if err := w.flush(); err != nil {
			return err
		}
	}
	w.records, w.size = append(w.records, r), w.size+r.Len()
	if isRun && isNew {
		w.newRuns++
	}
	return nil
}

func (w *packWriter) flush() error {
	if len(w.records) == 0 {
		return nil
	}
	name := pack.NewName(w.folder.generation, w.folder.packs.Keys)
	f := &file{path: w.folder.packs.Path(name), name: name, whole: true, hasRecords: true, records: len(w.records), shelves: map[profiles.ID]bool{}}
	index, size, err := w.folder.packs.Write(name, w.records)
	if _, dirErr := os.Stat(w.folder.packs.Dir); errors.Is(err, fs.ErrNotExist) && dirErr == nil {
		return changed(f) // another station took the draft for a leftover
	} else if err != nil {
		return failure(f.path, err)
	}
	for shelf := range index {
		f.shelves[shelf] = true
	}
	f.size, w.folder.files = size, append(w.folder.files, f)
	w.remember(f)
	w.summary.Written, w.summary.RunsOut = f.path, w.summary.RunsOut+w.newRuns
	w.records, w.size, w.newRuns = nil, 0, 0
	return nil
}
