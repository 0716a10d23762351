package store

import (
	"maps"

	"keyreef/profiles"
	"keyreef/profiles/internal/record"
)

// StoredRuns returns the runs under one id, removed ones too.
func (s *Store) StoredRuns(owner profiles.ID) (runs []profiles.Record, err error) {
	err = s.do(func() (err error) {
		runs, err = s.db.runs(owner)
		return err
	})
	return runs, err
}

// Tallies returns the count and checksum of the runs under each id. They change
// whenever the runs do.
func (s *Store) Tallies() map[profiles.ID]record.Tally {
	tallies := map[profiles.ID]record.Tally{}
	for owner, shelf := range s.state.Load().shelves {
		tallies[owner] = shelf.Tally
	}
	return tallies
}

// CountAsOnStick notes how many runs of each pupil id are on a stick.
func (s *Store) CountAsOnStick(runs map[profiles.ID]int) error {
	return s.do(func() error {
		more := map[profiles.ID]shelf{}
		for owner, shelf := range s.db.header.shelves {
			if count := min(runs[owner], shelf.Count); count > shelf.onStick {
				shelf.onStick = count
				more[owner] = shelf
			}
		}
		if len(more) == 0 {
			return nil
		}
		return s.editHeader(func(h *header) { maps.Copy(h.shelves, more) })
	})
}

// RunsNotOnStick returns how many runs have come since the last export.
func (s *Store) RunsNotOnStick() (count int) {
	for _, shelf := range s.state.Load().shelves {
		count += shelf.Count - shelf.onStick
	}
	return count
}
