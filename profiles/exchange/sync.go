package exchange

import (
	"errors"
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/disk"
	"keyreef/profiles/store"
)

// tries bounds how often a sync starts again because others changed the folder.
const tries = 30

// syncer is one sync.
type syncer struct {
	store    *store.Store
	dir      string
	meter    *meter
	checking bool                    // read a few old packs again
	onStick  bool                    // count the runs as backed up
	inUse    func(draft string) bool // nil if every draft is a leftover

	folder   *folder
	memory   *memory
	runsRead map[profiles.ID]int // by owner
	surplus  map[*file]bool      // packs with records that the station lacks
	reliedOn map[*file]bool      // packs that stand in for one that is retiring
	summary  Summary
}

func (y *syncer) run() (err error) {
	for range tries {
		if err = y.once(); !errors.Is(err, errChanged) {
			return err
		}
	}
	return failure(y.dir, err)
}

func (y *syncer) once() (err error) {
	if y.folder, err = openFolder(y.store, y.dir, isStickFile); err != nil {
		return err
	}
	if y.onStick {
		if err := y.folder.refuseSheet(); err != nil {
			return err
		}
	}
	if y.memory == nil {
		y.memory = recall(y.store.Folder(), y.folder)
	}
	y.memory.forgetOthers(y.folder.files)
	y.surplus, y.reliedOn = map[*file]bool{}, map[*file]bool{}

	// A station whose card is full or read-only still gets its own runs out.
	cardErr := y.fetchNew()
	if aboutStick(cardErr) || errors.Is(cardErr, errChanged) {
		return cardErr
	}
	if cardErr == nil {
		y.confirmErasures()
	}
	if err := y.clearDrafts(cardErr == nil); err != nil {
		return err
	}
	if err := y.folder.prepare(); err != nil {
		return err
	}
	if err := y.send(y.changedShelves(), 90); err != nil {
		return err
	}
	if cardErr != nil {
		return cardErr
	}
	if err := y.tidy(); err != nil {
		return err
	}
	y.finish()
	return y.folder.damage()
}

// confirmErasures tells the other stations that what they erased has gone here too.
// It comes before sending, so that the stick need visit this station only once.
func (y *syncer) confirmErasures() {
	school, here := y.store.School(), y.store.Station().ID
	if receipt, due := school.Receipt(here); due && school.KnowsStation(here) {
		_ = y.store.Merge(receipt) // or else the next sync does
	}
}

// clearDrafts removes what syncs left that were cut off, before it takes room that
// is needed. A station that was still writing one notices, and writes it again.
func (y *syncer) clearDrafts(merged bool) error {
	drafts := y.folder.drafts
	if y.inUse != nil {
		drafts = slices.DeleteFunc(drafts, y.inUse)
	}
	y.inUse = func(string) bool { return true } // should this sync start again
	if err := disk.Remove(drafts...); err != nil {
		return failure(y.folder.packs.Dir, err)
	}
	// The first release's draft is as large as the whole school.
	for _, f := range y.folder.files {
		if f.unfinished() && merged {
			if err := y.remove(f); err != nil {
				return err
			}
		}
	}
	y.folder.files = slices.DeleteFunc(y.folder.files, (*file).unfinished)
	return nil
}

func (y *syncer) finish() {
	if y.onStick {
		counts := map[profiles.ID]int{}
		for shelf, tally := range y.memory.Sent {
			counts[shelf] = tally.Count
		}
		_ = y.store.CountAsOnStick(counts) // a count that is too high only asks for another sync
	}
	school := y.store.School()
	y.summary.Doubtful, y.summary.Questions = len(school.Doubtful()), len(school.Questions())
	y.memory.save()
	y.meter.finish()
}
