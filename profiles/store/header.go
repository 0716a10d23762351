package store

import (
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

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
	tagUpgraded record.Tag = 6 // the first release drops it, as it does all that it does not know
)

// header is the one value that is replaced. Every commit writes it, so it says
// what the file must hold: that is how a missing record is noticed, and how a
// repair knows what was lost.
type header struct {
	generation  int64 // counts commits, across files
	transaction int64 // bbolt's number for the commit, within this file
	unbacked    int   // the weight of what the latest backup lacks
	erasing     bool  // there may be files that still hold someone erased
	upgraded    bool  // see readLedger

	changes  record.Tally // of every record but runs
	shelves  map[profiles.ID]shelf
	station  profiles.Station
	recovery *Recovery // until it is acknowledged

	// What a later release has added, for when an update falls back and is tried again.
	laterFields  record.Fields
	laterStation map[string]json.RawMessage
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

func (h header) hasRuns(owner profiles.ID) bool { return h.shelves[owner].Count > 0 }

func (h header) owners() []profiles.ID {
	return slices.SortedFunc(maps.Keys(h.shelves), profiles.ID.Compare)
}

func (h header) encode() profiles.Record {
	var erasing int64
	if h.erasing {
		erasing = 1
	}
	settings := jsonFields(h.station)
	maps.Copy(settings, h.laterStation)
	station, _ := json.Marshal(settings) // neither type can fail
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
	if h.upgraded {
		fields = fields.With(tagUpgraded, "")
	}
	return record.New(record.Header, profiles.ID{}, profiles.ID{}, append(fields, h.laterFields...))
}

func jsonFields(station profiles.Station) (fields map[string]json.RawMessage) {
	encoded, _ := json.Marshal(station)
	_ = json.Unmarshal(encoded, &fields)
	return fields
}

// decodeStation returns a station's state, and the settings in it that this release does not know.
func decodeStation(encoded []byte) (station profiles.Station, later map[string]json.RawMessage, err error) {
	if err := errors.Join(json.Unmarshal(encoded, &station), json.Unmarshal(encoded, &later)); err != nil {
		return profiles.Station{}, nil, err
	}
	for field := range reflect.TypeFor[profiles.Station]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		delete(later, name)
	}
	return station, later, nil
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
			h.station, h.laterStation, err = decodeStation([]byte(value))
		case tagRecovery:
			err = json.Unmarshal([]byte(value), &h.recovery)
		case tagUpgraded:
			h.upgraded = true
		case tagFormat:
		default:
			h.laterFields = h.laterFields.With(tag, value)
		}
		if err != nil {
			return header{}, damage("the header cannot be read")
		}
	}
	return h, nil
}
