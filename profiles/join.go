package profiles

import (
	"cmp"
	"slices"

	"keyreef/profiles/internal/record"
)

// decision is a Same or Apart record.
type decision struct {
	same    bool
	counter int  // 0 if the program decided; a person's is above all that it overrules
	first   bool // written by the first release, or like it, with no counter
	owner   ID
	others  []ID
	side    []ID // of a person's Same: see tagSide
	heir    ID   // of a parting
	unsure  bool // see tagUnsure
}

func readDecision(r Record) decision {
	return decision{
		same: r.Kind() == record.Same, counter: r.Field(tagCounter).Int(), first: r.Field(tagCounter) == "",
		owner: r.Owner(), others: r.Field(tagOthers).IDs(), side: r.Field(tagSide).IDs(), heir: r.Field(tagHeir).ID(),
		unsure: r.Field(tagUnsure) != "",
	}
}

func (d decision) record() Record {
	kind := record.Apart
	if d.same {
		kind = record.Same
	}
	fields := record.Fields{}.With(tagCounter, record.Numbers(d.counter)).With(tagOthers, record.IDs(d.others...))
	if len(d.side) > 0 {
		fields = fields.With(tagSide, record.IDs(d.side...))
	}
	if !d.heir.IsZero() {
		fields = fields.With(tagHeir, record.IDs(d.heir))
	}
	if d.unsure {
		fields = fields.With(tagUnsure, flag(true))
	}
	return record.Derived(kind, d.owner, fields)
}

// link returns a record that only lists some ids.
func link(kind record.Kind, owner ID, others ...ID) Record {
	return record.Derived(kind, owner, record.Fields{}.With(tagOthers, record.IDs(others...)))
}

// rank settles a tie of counters. Apart wins, except over a Same of the first
// release: there Same won, and children have built on that.
func (d decision) rank() int {
	switch {
	case !d.same:
		return 1
	case d.first:
		return 2
	default:
		return 0
	}
}

// applyDecisions follows each decision that no stronger one contradicts.
func (s *School) applyDecisions() {
	slices.SortFunc(s.decisions, func(a, b decision) int {
		return cmp.Or(cmp.Compare(b.counter, a.counter), cmp.Compare(b.rank(), a.rank()), a.owner.Compare(b.owner),
			slices.CompareFunc(a.others, b.others, ID.Compare), slices.CompareFunc(a.side, b.side, ID.Compare), a.heir.Compare(b.heir))
	})
	for _, d := range s.decisions {
		for _, other := range d.others {
			if d.same {
				s.classes.join(d.owner, other)
				s.pupils.join(d.owner, other)
				s.sharing.link(d.owner, other)
			} else {
				s.classes.separate(d.owner, other, !d.unsure)
				s.pupils.separate(d.owner, other, !d.unsure)
			}
		}
	}
}

// nextCounter returns the counter of a decision that overrules all that are known.
func (s *School) nextCounter() int {
	if len(s.decisions) == 0 {
		return 1
	}
	return max(s.decisions[0].counter, 0) + 1
}

// Join makes two pupils one child, with the runs of both, even across classes.
// The child keeps a's class, and a's name unless that is short for b's.
func (s *School) Join(a, b ID) {
	first, haveFirst := s.Pupil(a)
	second, haveSecond := s.Pupil(b)
	if haveFirst && haveSecond && first.ID != second.ID {
		s.change(s.joining(first, second, first)...)
	}
}

// joining returns the records that make two pupils one. The child has the name and
// class of latest, who is one of the two, and the pictures and preferences of the
// first. Each entry keeps its own, so that parting gives both back as they were.
func (s *School) joining(first, second, latest Pupil) []Record {
	a, b := s.pupils[first.ID], s.pupils[second.ID]
	records := []Record{decision{
		same: true, counter: s.nextCounter(), owner: first.ID, others: slices.Concat(a.ids()[1:], b.ids()), side: a.ids(),
	}.record()}
	earlier := first
	if latest.ID == first.ID {
		earlier = second
	}
	named, numbered := latest, latest
	if nameOf(latest).shortFor(nameOf(earlier)) {
		named = earlier
	}
	if latest.SchoolID == "" {
		numbered = earlier
	}
	from := map[record.Tag]Pupil{tagName: named, tagLastName: named, tagSchoolID: numbered, tagClass: latest}

	ofFirst, ofSecond := first.describe(), second.describe()
	for tag := tagName; tag < knownTags; tag++ {
		if ofFirst[tag] == ofSecond[tag] {
			continue
		}
		winner, chosen := from[tag]
		if !chosen {
			if winner = first; ofFirst[tag] == "" {
				winner = second
			}
		}
		counter := max(a.counters[tag], b.counters[tag]) + 1
		if tag == tagClass { // the winner has been in the other class, and has left it
			records = append(records, edit(record.Pupil, winner.ID, tag, record.IDs(earlier.Class), counter))
			counter++
		}
		records = append(records, edit(record.Pupil, winner.ID, tag, winner.describe()[tag], counter))
	}
	return records
}

// KeepApart notes that two pupils are two children.
func (s *School) KeepApart(a, b ID) {
	first, haveFirst := s.pupil(a)
	second, haveSecond := s.pupil(b)
	if haveFirst && haveSecond && first != second {
		s.change(decision{counter: s.nextCounter(), owner: a, others: []ID{b}}.record())
	}
}

// Pair is two pupils who may be one child.
type Pair struct{ A, B Pupil }

// Halves returns the two children that Part would make of a pupil. It returns
// false for a pupil who was entered only once.
func (s *School) Halves(pupil ID) (Pair, bool) {
	first, second := s.halves(pupil)
	if len(second) == 0 {
		return Pair{}, false
	}
	alone := func(entries []*entry) (Pupil, bool) {
		half := &entity{entries: entries}
		half.settle()
		s.settleClass(half)
		return s.shown(half)
	}
	a, haveFirst := alone(first)
	b, haveSecond := alone(second)
	return Pair{a, b}, haveFirst && haveSecond
}

// halves undoes the latest join by a person. Failing that it splits off the
// entries that differ from the first, or else the last.
func (s *School) halves(pupil ID) (first, second []*entry) {
	e, ok := s.pupil(pupil)
	if !ok {
		return nil, nil
	}
	entries := e.living()
	split := func(inFirst func(*entry) bool) bool {
		first = slices.DeleteFunc(slices.Clone(entries), func(one *entry) bool { return !inFirst(one) })
		second = slices.DeleteFunc(slices.Clone(entries), inFirst)
		return len(first) > 0 && len(second) > 0
	}
	for _, d := range s.decisions {
		if len(d.side) > 0 && split(func(one *entry) bool { return slices.Contains(d.side, one.id) }) {
			return first, second
		}
	}
	if split(func(one *entry) bool {
		return slices.Equal(one.names, entries[0].names) && one.schoolID == entries[0].schoolID && s.classes[one.class] == s.classes[entries[0].class]
	}) {
		return first, second
	}
	kept := max(len(entries)-1, 1)
	return entries[:kept], entries[kept:]
}

// Part makes a pupil the two children that Halves returns. Each keeps their own
// runs. Heir is the one of the two who gets those typed while they were joined.
func (s *School) Part(pupil, heir ID) {
	a, b := s.halves(pupil)
	if len(b) == 0 {
		return
	}
	first, second, counter := idsOf(a), idsOf(b), s.nextCounter()
	if !slices.Contains(first, heir) && !slices.Contains(second, heir) {
		return
	}
	var records []Record
	for _, id := range first {
		records = append(records, decision{counter: counter, owner: id, others: second, heir: heir}.record())
	}
	for _, half := range [][]ID{first, second} {
		if len(half) > 1 { // whose entries may have been linked only through the other half
			records = append(records, decision{same: true, counter: counter, owner: half[0], others: half[1:]}.record())
		}
	}
	s.change(records...)
}
