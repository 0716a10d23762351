package profiles

import (
	"cmp"
	"maps"
	"slices"

	"keyreef/profiles/internal/record"
)

// Reef says where a child has put things, by each thing's number. What a child
// owns is not stored: it follows from the runs.
type Reef map[int]Placing

// Placing is where one thing stands, and which of its looks it has.
type Placing struct{ Spot, Look int }

// tagPlacing is repeated after tagCounter: a thing's number, its spot and its look.
const tagPlacing record.Tag = 1

// Reef returns a pupil's reef. Each thing is where the record with the highest
// counter put it, so after a merge two things may claim one spot.
func (s *School) Reef(pupil ID) Reef {
	reef := Reef{}
	for _, r := range s.reefRecords(pupil) {
		for tag, value := range r.Fields() {
			if tag == tagPlacing {
				thing := count(&value)
				reef[thing] = Placing{Spot: count(&value), Look: count(&value)}
			}
		}
	}
	return reef
}

// ArrangeReef records each placing that differs from the pupil's present one.
// Things that reef leaves out stay where they are.
func (s *School) ArrangeReef(pupil ID, reef Reef) {
	e, ok := s.pupil(pupil)
	if !ok {
		return
	}
	counter := 1
	if records := s.reefRecords(pupil); len(records) > 0 {
		counter += records[len(records)-1].Field(tagCounter).Int()
	}
	present, changed := s.Reef(pupil), false
	fields := record.Fields{}.With(tagCounter, record.Numbers(counter))
	for _, thing := range slices.Sorted(maps.Keys(reef)) {
		if old, placed := present[thing]; !placed || old != reef[thing] {
			fields, changed = fields.With(tagPlacing, record.Numbers(thing, reef[thing].Spot, reef[thing].Look)), true
		}
	}
	if changed {
		s.change(record.New(record.Reef, NewID(), e.id(), fields))
	}
}

// reefRecords returns a pupil's records of the reef, the oldest first.
func (s *School) reefRecords(pupil ID) []Record {
	ids := s.Identities(pupil)
	var records []Record
	for _, r := range s.records {
		if r.Kind() == record.Reef && slices.Contains(ids, r.Owner()) {
			records = append(records, r)
		}
	}
	slices.SortFunc(records, func(a, b Record) int {
		return cmp.Or(cmp.Compare(a.Field(tagCounter).Int(), b.Field(tagCounter).Int()), a.ID().Compare(b.ID()))
	})
	return records
}
