package store

// This file holds released names that Keyreef itself no longer calls.

import (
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
