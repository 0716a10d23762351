package profiles

// This file tells whose a run is. A run is stored under one id. If the child had
// other ids then, the run lists them, and is a joint run. It outlasts the erasure
// of any but the last of them, and after a parting it goes to the heir.

import (
	"slices"

	"keyreef/profiles/internal/record"
)

// sharing knows which ids may have joint runs.
type sharing struct {
	partners map[ID][]ID // who has ever been joined with whom
	listed   map[ID][]ID // by run: the other ids of a run of the first release
}

func (s *sharing) link(a, b ID) {
	if s.partners == nil {
		s.partners = map[ID][]ID{}
	}
	s.partners[a], s.partners[b] = append(s.partners[a], b), append(s.partners[b], a)
}

// list takes a JointRuns record.
func (s *sharing) list(r Record) {
	if s.listed == nil {
		s.listed = map[ID][]ID{}
	}
	others := r.Field(tagOthers).IDs()
	for _, run := range r.Field(record.TagRuns).IDs() {
		s.listed[run] = append(s.listed[run], others...)
	}
}

// holders returns every id that a run may belong to, its owner first.
func (s *sharing) holders(run Record) []ID {
	return slices.Concat([]ID{run.Owner()}, run.Field(tagJoint).IDs(), sortedIDs(s.listed[run.ID()]))
}

// RunOwners returns every id under which a pupil's runs may be stored. It is
// Identities, and then any id that was parted from them or erased.
func (s *School) RunOwners(pupil ID) []ID {
	ids := s.Identities(pupil)
	for i := 0; i < len(ids); i++ {
		for _, partner := range s.sharing.partners[ids[i]] {
			if !slices.Contains(ids, partner) {
				ids = append(ids, partner)
			}
		}
	}
	return ids
}

// Sharing returns the pupils who have more RunOwners than Identities.
func (s *School) Sharing() (pupils []ID) {
	for id := range s.sharing.partners {
		if e, living := s.pupil(id); living && len(s.RunOwners(id)) > len(e.living()) {
			pupils = append(pupils, e.id())
		}
	}
	return sortedIDs(pupils)
}

// Progress adds up those of the runs that are the pupil's and have not been removed.
// Hand it all that are stored under the pupil's RunOwners.
func (s *School) Progress(pupil ID, runs []Record) *Progress {
	e, ok := s.pupil(pupil)
	if !ok {
		return NewProgress(pupil)
	}
	removed, ids := s.RemovedRuns(pupil), e.livingIDs()
	alone := len(s.RunOwners(pupil)) == len(ids)
	progress := NewProgress(pupil, slices.DeleteFunc(slices.Clone(runs), func(run Record) bool {
		return slices.Contains(removed, run.ID()) || !alone && s.typist(run) != e
	})...)
	progress.otherIDs = slices.DeleteFunc(ids, func(id ID) bool { return id == pupil })
	return progress
}

// typist returns the child whose run this is, or nil.
func (s *School) typist(run Record) *entity {
	joined := append(run.Field(tagJoint).IDs(), run.Owner())
	// Each parting, the latest first, takes the run from the half that is not the heir.
	for _, d := range s.decisions {
		if d.heir.IsZero() || !slices.Contains(joined, d.owner) || !overlap(joined, d.others) || s.pupils[d.owner] == s.pupils[d.others[0]] {
			continue
		}
		losers := d.others
		if slices.Contains(d.others, d.heir) {
			losers = []ID{d.owner}
		}
		joined = slices.DeleteFunc(joined, func(id ID) bool { return slices.Contains(losers, id) })
	}
	if slices.Contains(joined, run.Owner()) {
		joined = slices.Concat([]ID{run.Owner()}, joined, sortedIDs(s.sharing.listed[run.ID()]))
	}
	for _, id := range joined {
		if e, living := s.pupil(id); living {
			return e
		}
	}
	return nil
}

// JointRuns returns how many of a pupil's runs Part would give to the heir.
func (s *School) JointRuns(progress *Progress) (count int) {
	first, second := s.halves(progress.pupil)
	for _, run := range progress.records {
		joined := append(run.Field(tagJoint).IDs(), run.Owner())
		if overlap(joined, idsOf(first)) && overlap(joined, idsOf(second)) {
			count++
		}
	}
	return count
}
