package store

import (
	"slices"

	"keyreef/profiles"
)

// Progress reads a pupil's runs, under all their ids and without those removed.
// Its Runs and Summaries list them. An unknown or erased pupil has none.
func (s *Store) Progress(pupil profiles.ID) (*profiles.Progress, error) {
	var school *profiles.School
	var runs []profiles.Record
	err := s.do(func() (err error) {
		school = s.state.Load().School
		runs, err = s.db.runsOf(school.RunOwners(pupil))
		return err
	})
	if err != nil {
		return nil, err
	}
	return school.Progress(pupil, runs), nil
}

// RunCount returns how many runs a pupil has, without reading them.
func (s *Store) RunCount(pupil profiles.ID) int {
	now := s.state.Load()
	ids := now.School.Identities(pupil)
	if len(ids) == 0 {
		return 0
	}
	if count, shares := now.shared[ids[0]]; shares {
		return count
	}
	count := -len(now.School.RemovedRuns(pupil))
	for _, id := range ids {
		count += now.shelves[id].Count
	}
	return max(count, 0)
}

// countShared counts the runs of the few pupils for whom the header cannot: those
// who were parted from another, or one of whose ids was erased.
func countShared(db *database, school *profiles.School) (map[profiles.ID]int, error) {
	counts := map[profiles.ID]int{}
	for _, pupil := range school.Sharing() {
		runs, err := db.runsOf(school.RunOwners(pupil))
		if err != nil {
			return nil, err
		}
		counts[pupil] = school.Progress(pupil, runs).RunCount()
	}
	return counts, nil
}

func (db *database) runsOf(owners []profiles.ID) (runs []profiles.Record, err error) {
	for _, owner := range owners {
		shelf, err := db.runs(owner)
		if err != nil {
			return nil, err
		}
		runs = slices.Concat(runs, shelf)
	}
	return runs, nil
}
