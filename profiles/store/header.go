package store

import (
	"encoding/json"
	"maps"
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/record"
)

// format is the newest layout of the store that this release reads.
const format = 1

// The header's tags are stored, so they never change.
const (
	tagFormat   record.Tag = 0
	tagCounters record.Tag = 1
	tagChanges  record.Tag = 2
	tagShelf    record.Tag = 3 // repeated
	tagStation  record.Tag = 4
	tagRecovery record.Tag = 5
)

// header is the one value that is replaced. Every commit writes it, so it says
// what the file must hold: that is how a missing record is noticed, and how a
// repair knows what was lost.
type header struct {
	generation  int64 // counts commits, across files
	transaction int64 // bbolt's number for the commit, within this file
	unbacked    int   // the weight of what the latest backup lacks
	erasing     bool  // there may be files that still hold someone erased

	changes  record.Tally // of every record but runs
	shelves  map[profiles.ID]shelf
	station  profiles.Station
	recovery *Recovery // until it is acknowledged
}

// shelf counts the runs under one pupil id.
type shelf struct {
	record.Tally
	onStick int
}

func (h header) runs() (count int) {
	for _, shelf := range h.shelves {
		count += shelf.Count
	}
	return count
}

func (h header) owners() []profiles.ID {
	return slices.SortedFunc(maps.Keys(h.shelves), profiles.ID.Compare)
}

func (h header) encode() profiles.Record {
	var erasing int64
	if h.erasing {
		erasing = 1
	}
	station, _ := json.Marshal(h.station) // neither type can fail
	recovery, _ := json.Marshal(h.recovery)
	fields := record.Fields{}.
		With(tagFormat, record.Numbers(format)).
		With(tagCounters, record.Numbers(h.generation, h.transaction, int64(h.unbacked), erasing)).
		With(tagChanges, record.Numbers(int64(h.changes.Count), int64(h.changes.Sum))).
		With(tagStation, record.Value(station)).
		With(tagRecovery, record.Value(recovery))
	for _, owner := range h.owners() {
		shelf := h.shelves[owner]
		fields = fields.With(tagShelf, record.IDs(owner)+record.Numbers(int64(shelf.Count), int64(shelf.Sum), int64(shelf.onStick)))
	}
	return record.New(record.Header, profiles.ID{}, profiles.ID{}, fields)
}

func decodeHeader(r profiles.Record) (header, error) {
	if r.Field(tagFormat).Int() > format {
		return header{}, archive.ErrNewer
	}
	tally := func(value *record.Value) record.Tally {
		return record.Tally{Count: int(value.Next()), Sum: uint32(value.Next())}
	}
	h := header{shelves: map[profiles.ID]shelf{}}
	for tag, value := range r.Fields() {
		var err error
		switch tag {
		case tagCounters:
			h.generation, h.transaction = value.Next(), value.Next()
			h.unbacked, h.erasing = int(value.Next()), value.Next() != 0
		case tagChanges:
			h.changes = tally(&value)
		case tagShelf:
			owner := value.ID()
			value = value[min(len(owner), len(value)):]
			h.shelves[owner] = shelf{tally(&value), int(value.Next())}
		case tagStation:
			err = json.Unmarshal([]byte(value), &h.station)
		case tagRecovery:
			err = json.Unmarshal([]byte(value), &h.recovery)
		}
		if err != nil {
			return header{}, damage("the header cannot be read")
		}
	}
	return h, nil
}
