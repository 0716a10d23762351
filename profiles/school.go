package profiles

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/released"
)

// School is the sum of every record but runs. A change that names an unknown
// or erased class or pupil does nothing.
type School struct {
	records []Record
	unsaved []Record
	view
}

// view is all that follows from the records. Each change builds it anew, so a
// changed School is exactly what the next start will read.
type view struct {
	classes, pupils, stations register
	erasures                  erasures
	decisions                 []decision // the strongest first
	sharing                   sharing

	everIn       map[ID][]*entry       // by each id of a class
	members      map[*entity][]*entity // the living pupils of each class
	opened       map[ID][]string
	lists        map[ID][]Record
	supports     map[ID][]Record
	postcards    map[ID][]Record
	removed      map[ID][]ID     // runs and word lists, by owner
	kept         map[ID][]ID     // by pupil: the erasures that do not mean them
	spareAvatars map[*entity]int // in place of the stored one
	unwritten    []Record        // matches that no record states yet

	questions func() []Question // worked out when first asked for
}

// NewSchool adds up records, in any order and with any repeats. It passes over
// runs and kinds that it does not know.
func NewSchool(records []Record) *School {
	s := &School{}
	s.take(records)
	s.rebuild()
	return s
}

// Clone returns a School that changes on its own and has nothing unsaved. It is
// cheap, because the two share the view until one of them changes.
func (s *School) Clone() *School { return &School{records: slices.Clip(s.records), view: s.view} }

// Records returns all that the School is the sum of.
func (s *School) Records() []Record { return slices.Clone(s.records) }

// Checksum returns a number that changes when Records does.
func (s *School) Checksum() (sum uint64) {
	for _, r := range s.records {
		sum += uint64(r.Checksum())
	}
	return sum
}

// Add merges records that are stored already, such as those from a stick. Changes
// that are not stored yet stay.
func (s *School) Add(records ...Record) {
	if s.take(records) {
		s.rebuild()
	}
}

// take keeps those of the records that are new, and reports whether any was.
func (s *School) take(records []Record) bool {
	had := len(s.records)
	seen := make(map[Record]bool, had+len(records))
	for _, r := range s.records {
		seen[r] = true
	}
	for _, r := range records {
		if r.Kind() != record.Run && !r.Kind().Local() && !seen[r] {
			seen[r] = true
			s.records = append(s.records, r)
		}
	}
	return len(s.records) > had
}

// TakeUnsaved returns the records of the changes since it was last called.
// Store them in one Put.
func (s *School) TakeUnsaved() []Record {
	unsaved := s.unsaved
	s.unsaved = nil
	return unsaved
}

func (s *School) change(records ...Record) {
	if len(records) == 0 {
		return
	}
	if slices.ContainsFunc(records, func(r Record) bool { return r.Kind().Tombstone() }) {
		records = append(records, s.outdating()...)
	}
	records = append(records, s.unwritten...)
	s.unsaved = append(s.unsaved, records...)
	s.records = append(s.records, records...)
	s.rebuild()
}

// note is change for a record that the view does not depend on. A station writes
// those by itself, so they must not settle the matches as a person's edit does.
func (s *School) note(r Record) {
	s.unsaved, s.records = append(s.unsaved, r), append(s.records, r)
}

func (s *School) rebuild() {
	s.view = view{
		classes: register{}, pupils: register{}, stations: register{},
		erasures: readErasures(s.records),
		everIn:   map[ID][]*entry{}, members: map[*entity][]*entity{},
		opened: map[ID][]string{}, lists: map[ID][]Record{}, removed: map[ID][]ID{}, kept: map[ID][]ID{},
		supports: map[ID][]Record{}, postcards: map[ID][]Record{}, spareAvatars: map[*entity]int{},
	}
	for _, r := range s.records {
		// A store drops what is erased, and must add up the same before and after.
		if r = released.Convert(r); !s.erasures.reach(r) {
			s.file(r)
		}
	}
	s.readEntries()
	s.applyDecisions()
	s.matchClasses()
	s.matchPupils()

	for _, e := range slices.Concat(s.classes.all(), s.stations.all()) {
		e.settle()
	}
	for _, pupil := range s.pupils.all() {
		pupil.settle()
		s.settleClass(pupil)
		if class := s.classOf(pupil); class != nil && !pupil.erased {
			s.members[class] = append(s.members[class], pupil)
		}
	}
	s.separateAvatars()
	current := &School{view: s.view}
	s.questions = sync.OnceValue(current.findQuestions)
}

// file puts a record with its owner.
func (s *School) file(r Record) {
	owner := r.Owner()
	describe := func(e *entry) { e.records = append(e.records, r) }
	switch r.Kind() {
	case record.Class:
		describe(s.classes.entry(owner))
	case record.Pupil:
		describe(s.pupils.entry(owner))
	case record.Station:
		describe(s.stations.entry(owner))
	case record.ClassErasure:
		s.classes.entry(owner).noteErasure(r)
	case record.PupilErasure, record.Unconfirmed:
		s.pupils.entry(owner).noteErasure(r)
	case record.Same, record.Apart:
		s.decisions = append(s.decisions, readDecision(r))
	case record.JointRuns:
		s.sharing.list(r)
	case record.Kept:
		s.kept[owner] = append(s.kept[owner], r.Field(tagOthers).IDs()...)
	case record.Opened:
		s.opened[owner] = append(s.opened[owner], string(r.Field(tagLesson)))
	case record.WordList:
		s.lists[owner] = append(s.lists[owner], r)
	case record.Support:
		s.supports[owner] = append(s.supports[owner], r)
	case record.Postcard:
		s.postcards[owner] = append(s.postcards[owner], r)
	case record.Removal:
		s.removed[owner] = append(s.removed[owner], r.Field(tagOthers).IDs()...)
	}
}

// readEntries works out what the records say under each id, before any are joined.
func (s *School) readEntries() {
	for id, pupil := range s.pupils {
		entry := s.pupils.entry(id)
		entry.readPupil()
		entry.erased = len(entry.erasures) > 0 && len(entry.records) == 0
		pupil.erased = entry.erased
		for _, home := range entry.homes {
			s.classes.entry(home) // even if damage has taken the class's own record
			s.everIn[home] = append(s.everIn[home], entry)
		}
	}
	for id, class := range s.classes {
		entry := s.classes.entry(id)
		entry.erased = len(entry.erasures) > 0
		if class.erased = entry.erased && !s.erasures.occupied[id]; class.erased {
			entry.records = nil
		}
		entry.readClass()
	}
}

func (s *School) classOf(pupil *entity) *entity { return s.classes[pupil.values[tagClass].ID()] }

// pupil returns the child who has that id, unless the id is unknown or erased.
func (s *School) pupil(id ID) (*entity, bool) {
	e := s.pupils[id]
	return e, e != nil && slices.Contains(e.livingIDs(), id)
}

// Classes returns the classes by name.
func (s *School) Classes() []Class {
	var classes []Class
	for _, e := range s.classes.all() {
		if class, ok := s.Class(e.id()); ok {
			classes = append(classes, class)
		}
	}
	slices.SortStableFunc(classes, func(a, b Class) int { return compareNumbered(a.Name, b.Name) })
	return classes
}

// Class returns the class that has this id among its ids. The result carries
// the id that everything else in the School uses for it.
func (s *School) Class(id ID) (Class, bool) {
	e, ok := s.classes.living(id)
	if !ok {
		return Class{}, false
	}
	class := e.values.class(e.id())
	// A class that was erased, or whose record was lost, stays for the children in it.
	if (class.Name == "" || len(e.livingIDs()) == 0) && len(s.members[e]) == 0 {
		return Class{}, false
	}
	class.Name = cmp.Or(class.Name, "?")
	return class, true
}

// ClassNamed returns the class with that name, ignoring case and spacing.
func (s *School) ClassNamed(name string) (Class, bool) {
	for _, class := range s.Classes() {
		if classKey(class.Name) == classKey(name) {
			return class, true
		}
	}
	return Class{}, false
}

// Pupils returns a class's pupils by first name.
func (s *School) Pupils(class ID) []Pupil {
	byKey := map[string]Pupil{}
	for _, e := range s.members[s.classes[class]] {
		pupil, _ := s.Pupil(e.id())
		byKey[sortKey(pupil)] = pupil
	}
	var pupils []Pupil
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		pupils = append(pupils, byKey[key])
	}
	return pupils
}

// Pupil returns the pupil who has this id among their ids. The result carries
// the id that everything else in the School uses for them.
func (s *School) Pupil(id ID) (Pupil, bool) {
	e, ok := s.pupil(id)
	if !ok {
		return Pupil{}, false
	}
	return s.shown(e)
}

// shown returns an entity as the pupil that a screen shows.
func (s *School) shown(e *entity) (Pupil, bool) {
	if e.erased || s.classOf(e) == nil {
		return Pupil{}, false
	}
	pupil := e.values.pupil(e.id(), s.classOf(e).id())
	if spare, displaced := s.spareAvatars[e]; displaced {
		pupil.Avatar = spare
	}
	for _, entry := range e.entries {
		pupil.Opened = append(pupil.Opened, s.opened[entry.id]...)
	}
	pupil.Opened, pupil.Support = distinct(pupil.Opened), s.supportOf(e)
	return pupil, true
}

// Identities returns every id that a pupil has, the present one first.
func (s *School) Identities(pupil ID) []ID {
	if e, ok := s.pupil(pupil); ok {
		return e.livingIDs()
	}
	return nil
}

// RemovedRuns returns the runs that a teacher has taken from a pupil.
func (s *School) RemovedRuns(pupil ID) []ID {
	var runs []ID
	for _, id := range s.Identities(pupil) {
		runs = append(runs, s.removed[id]...)
	}
	slices.SortFunc(runs, ID.Compare)
	return slices.Compact(runs) // two stations may each have removed one
}

// NamedStation is a station that the data has heard of.
type NamedStation struct {
	ID   ID
	Name string
}

// Stations returns the stations that have been named, by name.
func (s *School) Stations() []NamedStation {
	var stations []NamedStation
	for _, e := range s.stations.all() {
		stations = append(stations, NamedStation{e.id(), string(e.values[tagName])})
	}
	slices.SortStableFunc(stations, func(a, b NamedStation) int { return cmp.Compare(folded(a.Name), folded(b.Name)) })
	return stations
}
