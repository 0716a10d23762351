package profiles

// This file tells what is erased.
//
// An erasure reaches the one id that it names, and follows no match and no class.
// So what it drops can never be wanted again by a record that comes later, and
// stations may meet in any order. Everyone else whom it may mean is a Question.

import (
	"cmp"
	"slices"

	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/released"
)

// erasures is what the records say of erasing.
type erasures struct {
	pupils      map[ID]bool // erased by a person
	unconfirmed map[ID]bool // named by the first release, which also erased by guessing
	classes     map[ID]bool
	going       map[ID]bool // records that were deleted, or went with a class
	worked      map[ID]bool // pupils with more than a creation; asked only of the unconfirmed
	occupied    map[ID]bool // erased classes in which a child is left

	outdated map[series]int // the records below this number are dropped
}

func readErasures(records []Record) erasures {
	e := erasures{map[ID]bool{}, map[ID]bool{}, map[ID]bool{}, map[ID]bool{}, map[ID]bool{}, map[ID]bool{}, map[series]int{}}
	for _, r := range records {
		switch r = released.Convert(r); r.Kind() {
		case record.PupilErasure:
			e.pupils[r.Owner()] = true
		case record.Outdated:
			in, below, _ := placeInSeries(r)
			e.outdated[in] = max(e.outdated[in], below)
		case record.Unconfirmed:
			e.unconfirmed[r.Owner()] = true
		case record.ClassErasure, record.Deletion:
			if r.Kind() == record.ClassErasure {
				e.classes[r.Owner()] = true
			}
			for _, id := range r.Field(tagGoing).IDs() {
				e.going[id] = true
			}
		}
	}
	for _, r := range records {
		if e.unconfirmed[r.Owner()] && !outlastsOwner(r.Kind()) && (r.Kind() != record.Pupil || !isCreation(r)) {
			e.worked[r.Owner()] = true
		}
		if r.Kind() == record.JointRuns {
			for _, id := range r.Field(tagOthers).IDs() {
				e.worked[id] = true
			}
		}
	}
	if len(e.classes) > 0 {
		for _, move := range e.latestMoves(records) {
			e.occupied[move.Field(tagClass).ID()] = true
		}
	}
	return e
}

// latestMoves returns the record that gives each living id its class.
func (e erasures) latestMoves(records []Record) map[ID]Record {
	latest := map[ID]Record{}
	for _, r := range records {
		if r.Kind() == record.Pupil && r.Field(tagClass) != "" && !e.reach(r) {
			if other, seen := latest[r.Owner()]; !seen || compareEdits(other, r) < 0 {
				latest[r.Owner()] = r
			}
		}
	}
	return latest
}

// outlastsOwner reports whether records of a kind hold no name, and are needed
// after their owner has gone.
func outlastsOwner(kind record.Kind) bool {
	return kind.Tombstone() || kind == record.Same || kind == record.Apart || kind == record.JointRuns
}

// reach reports whether a record other than a run is erased.
//
// Two creations go only while nothing needs them: that of an unconfirmed pupil with
// no work, and that of an erased class with no child. Whichever station has such
// work or such a child has the creation too, and brings it back.
func (e erasures) reach(r Record) bool {
	if in, number, has := placeInSeries(r); has {
		return number < e.outdated[in]
	}
	owner := r.Owner()
	switch {
	case r.Kind() == record.JointRuns:
		return e.reachAll(append(r.Field(tagOthers).IDs(), owner))
	case outlastsOwner(r.Kind()):
		return false
	case e.pupils[owner]:
		return true
	case r.Kind() == record.Pupil:
		return e.unconfirmed[owner] && !e.worked[owner]
	case r.Kind() == record.Class:
		return e.classes[owner] && isCreation(r) && !e.occupied[owner]
	default:
		return e.going[r.ID()]
	}
}

func (e erasures) reachAll(pupils []ID) bool {
	return !slices.ContainsFunc(pupils, func(id ID) bool { return !e.pupils[id] })
}

// Erased reports whether a record must not be kept. Erasures and the links between
// ids hold no names, and stay.
func (s *School) Erased(r Record) bool {
	if r.Kind() == record.Run {
		return s.erasures.pupils[r.Owner()] && s.erasures.reachAll(s.sharing.holders(r))
	}
	return released.Convert(r) != r || s.erasures.reach(r)
}

// HasErased reports whether anything has ever been erased.
func (s *School) HasErased() bool {
	return len(s.erasures.pupils)+len(s.erasures.unconfirmed)+len(s.erasures.classes)+len(s.erasures.going) > 0
}

// deletion returns the record that takes some of an owner's records out of every
// store, backup and stick. Runs cannot be deleted so.
func deletion(owner ID, records ...ID) Record {
	return record.Derived(record.Deletion, owner, record.Fields{}.With(tagGoing, record.IDs(sortedIDs(records)...)))
}

// ErasePupil erases a child under all the ids that they have here, for good. What
// remains holds no name, only the fingerprints by which another station can ask
// about its own copy of the child.
func (s *School) ErasePupil(id ID) {
	if e, ok := s.pupil(id); ok {
		s.change(pupilErasures(e)...)
	}
}

// EraseClass erases a class, its word lists and the children now in it.
func (s *School) EraseClass(id ID) {
	class, ok := s.classes.living(id)
	if !ok {
		return
	}
	s.change(append(s.classErasures(class), pupilErasures(s.members[class]...)...)...)
}

func pupilErasures(pupils ...*entity) (records []Record) {
	for _, pupil := range pupils {
		for _, e := range pupil.living() {
			prints := erasedForms(&entity{entries: []*entry{e}}).plus(e.prints.only(bySchoolID)...)
			fields := record.Fields{}.With(tagHomes, record.IDs(sortedIDs(e.homes)...))
			records = append(records, record.New(record.PupilErasure, NewID(), e.id, withFingerprints(fields, prints)))
		}
	}
	return records
}

// classErasures lists what goes with the class, so that word lists which another
// station has made for next year's children stay. So do the class's edits, which
// such children need.
func (s *School) classErasures(class *entity) (records []Record) {
	for _, e := range class.entries {
		var going []ID
		for _, r := range s.records {
			if r.Owner() == e.id && r.Kind() != record.Class && !outlastsOwner(r.Kind()) && !s.erasures.reach(r) {
				going = append(going, r.ID())
			}
		}
		if !e.erased || len(going) > 0 {
			fields := record.Fields{}.With(tagGoing, record.IDs(sortedIDs(going)...))
			records = append(records, record.Derived(record.ClassErasure, e.id, withFingerprints(fields, e.prints)))
		}
	}
	return records
}

func withFingerprints(fields record.Fields, prints fingerprints) record.Fields {
	for _, one := range slices.SortedFunc(slices.Values(prints), func(a, b fingerprint) int {
		return cmp.Or(cmp.Compare(a.of, b.of), cmp.Compare(a.hash, b.hash))
	}) {
		fields = fields.With(tagFingerprints, record.Numbers(uint32(one.of), one.hash))
	}
	return fields
}

func (e *entry) noteErasure(r Record) {
	e.erasures = append(e.erasures, r.ID())
	for tag, value := range r.Fields() {
		switch tag {
		case tagHomes:
			e.homes = append(e.homes, value.IDs()...)
		case tagFingerprints:
			e.prints = e.prints.plus(fingerprint{feature(value.Next()), uint32(value.Next())})
		}
	}
}
