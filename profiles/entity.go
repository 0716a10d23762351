package profiles

import (
	"cmp"
	"maps"
	"slices"

	"keyreef/profiles/internal/record"
)

// entity is one class, child or station, under all its ids.
type entity struct {
	entries []*entry    // the living first, each sort by id
	erased  bool        // under every id
	apart   map[ID]bool // those it must not be joined with; false while a person has yet to say

	// The winning value of each field and its counter, once settled.
	values     description
	counters   [knownTags]int64
	otherClass ID // of a pupil whose entries disagree: see settleClass
}

func (e *entity) id() ID { return e.entries[0].id }

func (e *entity) ids() []ID { return idsOf(e.entries) }

func (e *entity) livingIDs() []ID { return idsOf(e.living()) }

func (e *entity) living() []*entry {
	if first := slices.IndexFunc(e.entries, func(entry *entry) bool { return entry.erased }); first >= 0 {
		return e.entries[:first]
	}
	return e.entries
}

func idsOf(entries []*entry) []ID {
	ids := make([]ID, len(entries))
	for i, entry := range entries {
		ids[i] = entry.id
	}
	return ids
}

func sortedIDs(ids []ID) []ID {
	return slices.Compact(slices.SortedFunc(slices.Values(ids), ID.Compare))
}

// prints returns the entity's fingerprints of the given features.
func (e *entity) prints(features ...feature) (prints fingerprints) {
	for _, entry := range e.entries {
		prints = prints.plus(entry.prints.only(features...)...)
	}
	return prints
}

func (e *entity) erasures() (erasures []ID) {
	for _, entry := range e.entries {
		erasures = append(erasures, entry.erasures...)
	}
	return erasures
}

// names returns every name that a pupil has had.
func (e *entity) names() []name {
	names := slices.Clip(e.entries[0].names)
	for _, entry := range e.entries[1:] {
		names = append(names, entry.names...)
	}
	return names
}

// sharedSchoolID returns a school id that both pupils have, or "".
func sharedSchoolID(a, b *entity) string {
	for _, first := range a.entries {
		for _, second := range b.entries {
			if first.schoolID != "" && first.schoolID == second.schoolID {
				return first.schoolID
			}
		}
	}
	return ""
}

// settle gives each field the value with the highest counter.
func (e *entity) settle() {
	var records []Record
	for _, entry := range e.entries {
		records = append(records, entry.records...)
	}
	slices.SortFunc(records, compareEdits)
	for _, r := range records {
		counter := r.Field(tagCounter).Int()
		for tag, value := range r.Fields() {
			if tag != tagCounter && tag < knownTags {
				e.values[tag], e.counters[tag] = value, int64(counter)
			}
		}
	}
}

// edits returns records for each field in which want differs from have. Each id
// gets its own, so that an edit outlasts the erasure of one of them.
func (e *entity) edits(kind record.Kind, have, want description) (records []Record) {
	for tag, value := range want {
		if value == have[tag] {
			continue
		}
		for i, entry := range e.entries {
			if i == 0 || len(entry.records) > 0 {
				records = append(records, edit(kind, entry.id, record.Tag(tag), value, e.counters[tag]+1))
			}
		}
	}
	return records
}

func edit(kind record.Kind, owner ID, tag record.Tag, value record.Value, counter int64) Record {
	return record.New(kind, NewID(), owner, record.Fields{}.With(tagCounter, record.Numbers(counter)).With(tag, value))
}

// keptApart reports whether a and b must not be joined by a match.
func keptApart(a, b *entity) bool {
	return slices.ContainsFunc(b.entries, func(entry *entry) bool { _, listed := a.apart[entry.id]; return listed })
}

// knownApart reports whether a and b are known to be two.
func knownApart(a, b *entity) bool {
	return slices.ContainsFunc(b.entries, func(entry *entry) bool { return a.apart[entry.id] })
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

// join makes two entities one unless they are kept apart, and reports whether it did.
func (reg register) join(a, b ID) bool {
	keep, drop := reg[a], reg[b]
	if keep == nil || drop == nil || keep == drop || keptApart(keep, drop) {
		return false
	}
	for _, entry := range drop.entries {
		reg[entry.id] = keep
	}
	for id, known := range drop.apart {
		keep.keepFrom(id, known)
	}
	keep.entries = append(keep.entries, drop.entries...)
	slices.SortFunc(keep.entries, func(a, b *entry) int { return cmp.Or(cmp.Compare(flag(a.erased), flag(b.erased)), a.id.Compare(b.id)) })
	keep.erased = keep.erased && drop.erased
	return true
}

// separate keeps two entities from being joined, unless they are one already.
func (reg register) separate(a, b ID, known bool) {
	if first, second := reg[a], reg[b]; first != nil && second != nil && first != second {
		first.keepFrom(b, known)
		second.keepFrom(a, known)
	}
}

func (e *entity) keepFrom(id ID, known bool) {
	if e.apart == nil {
		e.apart = map[ID]bool{}
	}
	e.apart[id] = e.apart[id] || known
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
