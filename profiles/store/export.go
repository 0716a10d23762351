package store

import (
	"maps"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/released"
)

// Export writes everything but the station's own state to a file that another
// station can merge, and returns the number of runs in it. From then on they
// count as being on a stick. Progress, which may be nil, counts records.
//
// It takes its turn at the store only to read, so a stick that stalls holds up no save.
func (s *Store) Export(path string, progress func(done, total int)) (runs int, err error) {
	var start *state
	if err := s.do(func() error { start = s.state.Load(); return nil }); err != nil {
		return 0, err
	}
	exported := map[profiles.ID]int{}
	done, total := 0, 1+len(start.Records)+start.runs()
	err = archive.Write(path, func(visit archive.Visit) error {
		return archive.Of(released.Stamp()).Then(start.WithRuns(s.shelvesInTurn(start.owners())))(func(r profiles.Record) error {
			if r.Kind() == record.Run {
				runs++
				exported[r.Owner()]++
			}
			if done++; progress != nil {
				progress(min(done, total), total)
			}
			return visit(r)
		})
	})
	if err != nil {
		return runs, failure(path, err)
	}
	_ = s.CountAsOnStick(exported) // a card that takes no more writes is when an export matters most
	return runs, nil
}

// shelvesInTurn is the runs of these owners, with a turn at the store for each.
func (s *Store) shelvesInTurn(owners []profiles.ID) archive.Source {
	return func(visit archive.Visit) error {
		for _, owner := range owners {
			runs, err := s.StoredRuns(owner)
			if err == nil {
				err = archive.Of(runs...)(visit)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
}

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
