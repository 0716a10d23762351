package store

import (
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/released"
)

// readLedger reads a file's changes. If the first release wrote the file last, it
// adds the records that this one needs, and returns them as upgrades. It writes
// nothing, so that a worn-out card opens too.
func readLedger(db *database) (l ledger, upgrades []profiles.Record, err error) {
	changes, err := db.changes()
	if err != nil {
		return ledger{}, nil, err
	}
	if db.header.upgraded {
		return newLedger(changes), nil, nil
	}
	runIDs := map[profiles.ID][]profiles.ID{}
	for owner := range released.Joined(changes) {
		runs, err := db.runs(owner)
		if err != nil {
			return ledger{}, nil, err
		}
		for _, run := range runs {
			runIDs[owner] = append(runIDs[owner], run.ID())
		}
	}
	hasRuns := func(owner profiles.ID) bool { return db.header.shelves[owner].Count > 0 }
	upgrades = ledger{records: changes}.unknown(slices.Concat(released.JointRuns(changes, runIDs, nil), released.Tombstones(changes, hasRuns)))
	return newLedger(slices.Concat(changes, upgrades)), upgrades, nil
}
