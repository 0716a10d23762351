package ledger_test

import (
	"maps"
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/ledger"
	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/released"
)

// holder is a station or a stick: the records that it keeps, with no disk under it.
type holder struct {
	ledger.Ledger
	runs map[profiles.Record]bool
}

func newHolder() *holder { return &holder{ledger.New(nil), map[profiles.Record]bool{}} }

func (h *holder) clone() *holder { return &holder{h.Ledger, maps.Clone(h.runs)} }

func (h *holder) all() []profiles.Record {
	return slices.AppendSeq(slices.Clone(h.Records), maps.Keys(h.runs))
}

// put keeps what a store keeps, and forgets for good what a store purges.
func (h *holder) put(records ...profiles.Record) {
	after, fresh := h.With(records, func(id profiles.ID) bool { return len(h.runsOf(id)) > 0 })
	for _, r := range fresh {
		if ledger.IsRun(r) {
			h.runs[r] = true
		}
	}
	maps.DeleteFunc(h.runs, func(r profiles.Record, _ bool) bool { return after.School.Erased(r) })
	if h.Ledger = after; slices.ContainsFunc(after.Records, after.School.Erased) {
		h.Ledger = ledger.New(slices.DeleteFunc(slices.Clone(after.Records), after.School.Erased))
	}
}

func (h *holder) change(change func(*profiles.School)) {
	school := h.School.Clone()
	change(school)
	h.put(school.TakeUnsaved()...)
}

func (h *holder) runsOf(owners ...profiles.ID) (runs []profiles.Record) {
	for r := range h.runs {
		if slices.Contains(owners, r.Owner()) {
			runs = append(runs, r)
		}
	}
	return runs
}

func (h *holder) progress(pupil profiles.ID) *profiles.Progress {
	return h.School.Progress(pupil, h.runsOf(h.School.RunOwners(pupil)...))
}

// merged returns a blank station once it has met each of the others in turn.
func merged(others ...*holder) *holder {
	h := newHolder()
	for _, other := range others {
		h.put(other.all()...)
	}
	return h
}

// readReleased returns what a sync takes from a file that the first release wrote.
func readReleased(file []profiles.Record) []profiles.Record {
	runs := map[profiles.ID][]profiles.ID{}
	for _, r := range file {
		if r.Kind() == record.Run {
			runs[r.Owner()] = append(runs[r.Owner()], r.ID())
		}
	}
	return append(released.JointRuns(file, runs, nil), file...)
}
