// Package record is the one encoding of everything that Keyreef stores.
//
// A record is the same bytes in the store, in a backup and on a stick:
//
//	marker(4) length(4) kind(1) id(12) owner(12) fields... crc32(4)
//
// It is never decoded and written again, so kinds and fields from a later
// release pass through unchanged. The marker and the checksum let Salvage find
// records in a file whose structure is gone.
package record

import (
	"crypto/sha256"
	"encoding/binary"
	"hash/crc32"
)

// Kind says what a record tells. The numbers are stored, so they never change.
type Kind uint8

// The kinds that stations exchange.
const (
	Run         Kind = 1  // owner: a pupil
	Class       Kind = 2  // creates or edits its owner
	Pupil       Kind = 3  // creates or edits its owner
	Station     Kind = 4  // names its owner
	Opened      Kind = 5  // a lesson that the teacher opened for its owner
	WordList    Kind = 6  // owner: a class
	Removal     Kind = 7  // withdraws a run or a word list of its owner
	Same        Kind = 8  // its owner and those listed are one
	Apart       Kind = 9  // its owner is none of those listed
	ErasedPupil Kind = 10 // format 1's tombstone, read as Unconfirmed
	ErasedClass Kind = 11 // format 1's tombstone, read as ClassErasure

	PupilErasure Kind = 12 // a person has erased its owner
	ClassErasure Kind = 13 // a person has erased its owner, and the records listed
	Unconfirmed  Kind = 14 // its owner was erased, perhaps by a guess
	Kept         Kind = 15 // a person has said that the erasures listed do not mean its owner
	HasRuns      Kind = 16 // its owner has runs or a share in some, so no Unconfirmed takes them
	JointRuns    Kind = 17 // some of its owner's runs may belong to those listed as well
	Deletion     Kind = 18 // a person has erased the records listed, which are its owner's

	Reef     Kind = 20 // where its owner, a pupil, has put things
	Support  Kind = 21 // edits what a teacher has set for its owner, a pupil
	Postcard Kind = 22 // a text that its owner, a pupil, wrote freely

	Mark          Kind = 23 // starts a week, or corrects the label of its owner, a mark
	StationReport Kind = 24 // what its owner, a station, knew at a sync
	Task          Kind = 25 // sets or ends a task of its owner, a class or a pupil
	Stop          Kind = 26 // the lesson at which its owner, a class, stops
	TestGoal      Kind = 27 // the unit and target of its owner, a class

	ClassPIN Kind = 28 // sets or clears the PIN of its owner, a class

	LinkID     Kind = 29 // what its owner, a station, is called on the link
	Retirement Kind = 30 // retires its owner, a station, or takes that back
	Receipt    Kind = 31 // the erasures that have reached its owner, a station
	Outdated   Kind = 32 // drops the earlier reports or receipts of its owner, a station
)

// Tags that several kinds share.
const (
	TagOthers Tag = 1  // the ids that a record lists
	TagRuns   Tag = 2  // JointRuns
	TagJoint  Tag = 11 // Run: the other ids that the child had
)

// The kinds that describe the file they are in, and never leave it.
const (
	firstLocal Kind = 240

	End    Kind = 240 // closes an export file
	Header Kind = 241 // the store's own state
	Stamp  Kind = 242 // opens an export file whose runs say when they are joint
	Index  Kind = 243 // opens a pack, and lists its records
)

// Local reports whether records of this kind stay in their file.
func (k Kind) Local() bool { return k >= firstLocal }

// Tombstone reports whether records of this kind can erase others.
func (k Kind) Tombstone() bool { return ErasedPupil <= k && k <= Unconfirmed || k == Deletion }

const (
	marker = "\xf5KR\xf6" // not UTF-8, so no text holds it

	// PrefixSize is how much of a record Size needs.
	PrefixSize = len(marker) + 4

	// MaxSize leaves room for the longest word list that can be imported.
	MaxSize = 64 << 20

	kindAt   = PrefixSize
	idAt     = kindAt + 1
	ownerAt  = idAt + idSize
	fieldsAt = ownerAt + idSize
	sumSize  = 4
)

// Record is one immutable fact. The zero Record is none.
type Record struct{ encoded string }

// New returns a record with the given id.
func New(kind Kind, id, owner ID, fields Fields) Record {
	size := fieldsAt + len(fields) + sumSize
	b := append(make([]byte, 0, size), marker...)
	b = binary.LittleEndian.AppendUint32(b, uint32(size))
	b = append(b, byte(kind))
	b = append(append(append(b, id[:]...), owner[:]...), fields...)
	return Record{string(binary.LittleEndian.AppendUint32(b, crc32.ChecksumIEEE(b)))}
}

// Derived returns a record whose id follows from its content, so that stations
// which reach the same conclusion write the same record.
func Derived(kind Kind, owner ID, fields Fields) Record {
	sum := sha256.Sum256(New(kind, ID{}, owner, fields).Bytes())
	return New(kind, ID(sum[:idSize]), owner, fields)
}

// Size returns the length of the record that starts with prefix, if one can.
func Size(prefix []byte) (int, bool) {
	if len(prefix) < PrefixSize || string(prefix[:len(marker)]) != marker {
		return 0, false
	}
	size := binary.LittleEndian.Uint32(prefix[len(marker):])
	return int(size), size >= uint32(fieldsAt+sumSize) && size <= MaxSize
}

// Parse returns a copy of the record in b, if b is exactly one intact record.
func Parse(b []byte) (Record, bool) {
	if size, ok := Size(b); !ok || size != len(b) {
		return Record{}, false
	}
	end := len(b) - sumSize
	if crc32.ChecksumIEEE(b[:end]) != binary.LittleEndian.Uint32(b[end:]) {
		return Record{}, false
	}
	return Record{string(b)}, true
}

// Kind returns what the record tells.
func (r Record) Kind() Kind { return Kind(r.encoded[kindAt]) }

// ID returns the record's own id.
func (r Record) ID() ID { return Value(r.encoded[idAt:ownerAt]).ID() }

// Owner returns whom the record is about. Erasing them erases it.
func (r Record) Owner() ID { return Value(r.encoded[ownerAt:fieldsAt]).ID() }

// Checksum returns the CRC that closes the record.
func (r Record) Checksum() uint32 {
	return binary.LittleEndian.Uint32([]byte(r.encoded[len(r.encoded)-sumSize:]))
}

// Len returns the size of the encoded record.
func (r Record) Len() int { return len(r.encoded) }

// Bytes returns a copy of the encoded record.
func (r Record) Bytes() []byte { return []byte(r.encoded) }

// AppendTo appends the encoded record to b.
func (r Record) AppendTo(b []byte) []byte { return append(b, r.encoded...) }

// Tally sums up a set of records in any order. A record's checksum shows that
// it is intact; a tally shows that none is missing.
type Tally struct {
	Count int
	Sum   uint32
}

// Add counts one more record.
func (t *Tally) Add(r Record) {
	t.Count++
	t.Sum += r.Checksum()
}
