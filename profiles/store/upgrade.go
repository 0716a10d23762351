package store

import (
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/ledger"
	"keyreef/profiles/internal/released"
)

// readLedger reads a file's changes. If the first release wrote the file last, it
// adds the records that this one needs, and returns them as upgrades. It writes
// nothing, so that a worn-out card opens too.
func readLedger(db *database) (l ledger.Ledger, upgrades []profiles.Record, err error) {
	changes, err := db.changes()
	if err != nil {
		return ledger.Ledger{}, nil, err
	}
	if db.header.upgraded {
		return ledger.New(changes), nil, nil
	}
	runIDs := map[profiles.ID][]profiles.ID{}
	for owner := range released.Joined(changes) {
		runs, err := db.runs(owner)
		if err != nil {
			return ledger.Ledger{}, nil, err
		}
		for _, run := range runs {
			runIDs[owner] = append(runIDs[owner], run.ID())
		}
	}
	upgrades = ledger.Ledger{Records: changes}.Unknown(slices.Concat(released.JointRuns(changes, runIDs, nil), released.Tombstones(changes, db.header.hasRuns)))
	l = ledger.New(slices.Concat(changes, upgrades))
	// That release takes back from an old stick a child whom this one has erased.
	db.header.erasing = db.header.erasing || slices.ContainsFunc(changes, func(r profiles.Record) bool { return !r.Kind().Tombstone() && l.School.Erased(r) })
	return l, upgrades, nil
}
