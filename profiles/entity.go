package profiles

import (
	"cmp"
	"maps"
	"slices"

	"keyreef/profiles/internal/record"
)

// entry is what the records say under one id.
type entry struct {
	id      ID
	records []Record // those that describe it
	marks   []mark   // of every name and school id it has had
	homes   []ID     // every class a pupil has been in
	apart   []ID
	buried  bool // it has a tombstone
}

// entity is one class, child or station, under all its ids.
type entity struct {
	entries []*entry // by id
	erased  bool

	// The winning value of each field and its counter, once settled.
	values   description
	counters [knownTags]int64
}

func (e *entity) id() ID { return e.entries[0].id }

func (e *entity) ids() []ID {
	ids := make([]ID, len(e.entries))
	for i, entry := range e.entries {
		ids[i] = entry.id
	}
	return ids
}

// marks returns the entity's marks of the given sorts, each once.
func (e *entity) marks(sorts ...markSort) []mark {
	var marks []mark
	for _, entry := range e.entries {
		for _, m := range entry.marks {
			if slices.Contains(sorts, m.sort) && !slices.Contains(marks, m) {
				marks = append(marks, m)
			}
		}
	}
	return marks
}

// settle gives each field the value with the highest counter. The record's id
// breaks a tie, except between creations: there the class id comes first, so
// that a roster imported twice takes all its avatars from one of the imports.
func (e *entity) settle() {
	var records []Record
	for _, entry := range e.entries {
		records = append(records, entry.records...)
	}
	counter := func(r Record) int64 {
		value := r.Field(tagCounter)
		return value.Next()
	}
	slices.SortFunc(records, func(a, b Record) int {
		order := cmp.Compare(counter(a), counter(b))
		if order == 0 && counter(a) == 0 && a.Kind() == record.Pupil {
			order = cmp.Compare(a.Field(tagClass), b.Field(tagClass))
		}
		return cmp.Or(order, a.ID().Compare(b.ID()))
	})
	for _, r := range records {
		for tag, value := range r.Fields() {
			if tag != tagCounter && tag < knownTags {
				e.values[tag], e.counters[tag] = value, counter(r)
			}
		}
	}
}

// edits returns a record for each field in which want differs from have.
func (e *entity) edits(kind record.Kind, have, want description) []Record {
	var records []Record
	for tag, value := range want {
		if value != have[tag] {
			fields := record.Fields{}.With(tagCounter, record.Numbers(e.counters[tag]+1)).With(record.Tag(tag), value)
			records = append(records, record.New(kind, NewID(), e.id(), fields))
		}
	}
	return records
}

// register finds the entities of one kind by any of their ids.
type register map[ID]*entity

// entry returns the entry for id, making it if need be. It must not be called
// once entities have been joined.
func (reg register) entry(id ID) *entry {
	if reg[id] == nil {
		reg[id] = &entity{entries: []*entry{{id: id}}}
	}
	return reg[id].entries[0]
}

// join makes two entities one, and reports whether they were two.
func (reg register) join(a, b ID) bool {
	keep, drop := reg[a], reg[b]
	if keep == nil || drop == nil || keep == drop {
		return false
	}
	for _, entry := range drop.entries {
		reg[entry.id] = keep
	}
	keep.entries = append(keep.entries, drop.entries...)
	slices.SortFunc(keep.entries, func(a, b *entry) int { return a.id.Compare(b.id) })
	keep.erased = keep.erased || drop.erased
	return true
}

// all returns each entity once, by id.
func (reg register) all() []*entity {
	entities := slices.SortedFunc(maps.Values(reg), func(a, b *entity) int { return a.id().Compare(b.id()) })
	return slices.Compact(entities)
}

// living returns the entity with that id, unless it is unknown or erased.
func (reg register) living(id ID) (*entity, bool) {
	e := reg[id]
	return e, e != nil && !e.erased
}

// keptApart reports whether some station has known a and b as two.
func keptApart(a, b *entity) bool {
	lists := func(a, b *entity) bool {
		for _, entry := range a.entries {
			for _, other := range b.entries {
				if _, found := slices.BinarySearchFunc(entry.apart, other.id, ID.Compare); found {
					return true
				}
			}
		}
		return false
	}
	return lists(a, b) || lists(b, a)
}
