package keeper

import (
	"cmp"
	"log"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

// saves tracks the commits on their way to the card.
type saves struct {
	started, written int // how many commits were handed to the worker, and how many are on the card
	lastChange       int // the latest commit that had more than runs
	trouble          error
	// unwritten holds each progress that has runs which are not on the card yet.
	unwritten map[profiles.ID]*profiles.Progress
	// backlog is what the card has refused so far. Only the card's worker touches it.
	backlog batch
}

// batch is what one commit writes.
type batch struct {
	records []profiles.Record
	station *profiles.Station // nil if unchanged
	runs    int               // how many of the records are runs
}

// Save tries again to write whatever the card has refused. It returns a way to
// ask whether every change so far is on the card.
func (k *Keeper) Save() (saved func() bool) { return k.commit(batch{}) }

func (k *Keeper) commit(b batch) (saved func() bool) {
	k.started++
	number := k.started
	if len(b.records) > b.runs {
		k.lastChange = number
	}
	k.add(Card, func(err error) func() {
		if k.backlog.add(b); err == nil {
			err = k.backlog.write(k.store)
		}
		return func() { k.wrote(number, err) }
	})
	return func() bool { return k.written >= number }
}

func (b *batch) add(more batch) {
	b.records, b.runs = append(b.records, more.records...), b.runs+more.runs
	b.station = cmp.Or(more.station, b.station)
}

// write stores the batch, and keeps only what it could not store.
func (b *batch) write(s *store.Store) error {
	if len(b.records) > 0 {
		if err := s.Put(b.records...); err != nil {
			return err
		}
	}
	for range b.runs {
		log.Print("run saved")
	}
	if b.records, b.runs = nil, 0; b.station == nil {
		return nil
	}
	newPIN := b.station.PINHash != s.Station().PINHash
	if err := s.SetStation(*b.station); err != nil {
		return err
	}
	if b.station = nil; newPIN {
		backUp(s) // or a repair could bring back the old PIN, or none
	}
	return nil
}

func (k *Keeper) wrote(number int, err error) {
	if err != nil && k.trouble == nil {
		log.Printf("cannot save, and will keep trying: %v", err)
	}
	if k.trouble = err; err != nil {
		return
	}
	if k.written = number; !k.Behind() {
		clear(k.unwritten)
	}
	k.SyncLink()
}

// Behind reports whether some change is not on the card yet.
func (k *Keeper) Behind() bool { return k.written < k.started }

// Trouble returns why the card cannot be written to, or nil.
func (k *Keeper) Trouble() error { return k.trouble }

// Flush waits for the card's jobs, in place of a loop, and gives a failed save one
// more try. It does not wait for a stick. The error is why something is not saved.
func (k *Keeper) Flush() error {
	wait := func() {
		for k.Busy(Card) {
			(<-k.finished)()
		}
	}
	if wait(); k.Behind() {
		k.Save()
		wait()
	}
	if k.Behind() {
		return k.trouble
	}
	return nil
}
