package pack

import (
	"encoding/binary"
	"maps"
	"slices"

	"keyreef/profiles/internal/record"
)

// tagShelf is repeated in an index: a shelf's id, and then its keys.
const tagShelf record.Tag = 1

// Key stands for a record within its shelf.
type Key uint64

// KeyOf returns half a key from a record's id, and half from its checksum.
func KeyOf(r record.Record) Key {
	id := r.ID()
	return Key(binary.LittleEndian.Uint32(id[:]))<<32 | Key(r.Checksum())
}

// Changes is the shelf of every record that is no run.
var Changes = record.ID{}

// ShelfOf returns the group that a record is compared in: a run's owner, or Changes.
func ShelfOf(r record.Record) record.ID {
	if r.Kind() == record.Run {
		return r.Owner()
	}
	return Changes
}

// Index lists a pack's records by shelf. It is the pack's first record, so what a
// folder lacks can be told from a fiftieth of its bytes.
type Index map[record.ID][]Key

func indexOf(records []record.Record) Index {
	index := Index{}
	for _, r := range records {
		index[ShelfOf(r)] = append(index[ShelfOf(r)], KeyOf(r))
	}
	return index
}

func (index Index) encode() record.Record {
	var fields record.Fields
	for _, shelf := range slices.SortedFunc(maps.Keys(index), record.ID.Compare) {
		value := slices.Clone(shelf[:])
		for _, key := range index[shelf] {
			value = binary.LittleEndian.AppendUint64(value, uint64(key))
		}
		fields = fields.With(tagShelf, record.Value(value))
	}
	return record.New(record.Index, record.ID{}, record.ID{}, fields)
}

func decodeIndex(r record.Record) Index {
	const keySize = 8
	index := Index{}
	for tag, value := range r.Fields() {
		shelf := value.ID()
		for rest := []byte(value[min(len(shelf), len(value)):]); tag == tagShelf && len(rest) >= keySize; rest = rest[keySize:] {
			index[shelf] = append(index[shelf], Key(binary.LittleEndian.Uint64(rest)))
		}
	}
	return index
}
