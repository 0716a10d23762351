package record

import (
	"encoding/binary"
	"iter"
)

// Tag numbers a field within its kind.
type Tag uint8

// Value is a field's content: text, ids in a row, or varints in a row. Reading
// past its end gives zeros, so a missing field reads as its default.
type Value string

// Numbers returns the value that holds these numbers.
func Numbers[N ~int | ~int64 | ~uint32](numbers ...N) Value {
	var b []byte
	for _, n := range numbers {
		b = binary.AppendUvarint(b, uint64(n))
	}
	return Value(b)
}

// IDs returns the value that holds these ids.
func IDs(ids ...ID) Value {
	var b []byte
	for _, id := range ids {
		b = append(b, id[:]...)
	}
	return Value(b)
}

// Next takes the first number off the value.
func (v *Value) Next() int64 {
	var n uint64
	for i := range min(len(*v), binary.MaxVarintLen64) {
		b := (*v)[i]
		n |= uint64(b&0x7f) << (7 * i)
		if b < 0x80 {
			*v = (*v)[i+1:]
			return int64(n)
		}
	}
	*v = ""
	return 0
}

// Int returns the value's first number.
func (v Value) Int() int { return int(v.Next()) }

// ID returns the value's first id.
func (v Value) ID() (id ID) {
	copy(id[:], v)
	return id
}

// IDs returns all the value's ids.
func (v Value) IDs() (ids []ID) {
	for ; len(v) >= idSize; v = v[idSize:] {
		ids = append(ids, v.ID())
	}
	return ids
}

// Fields is a record's body: for each field a tag, a varint length and a value.
type Fields []byte

// With appends a field.
func (f Fields) With(tag Tag, value Value) Fields {
	return append(binary.AppendUvarint(append(f, byte(tag)), uint64(len(value))), value...)
}

// Fields yields the record's fields in order.
func (r Record) Fields() iter.Seq2[Tag, Value] {
	return func(yield func(Tag, Value) bool) {
		rest := Value(r.encoded[fieldsAt : len(r.encoded)-sumSize])
		for len(rest) > 1 {
			tag := Tag(rest[0])
			rest = rest[1:]
			size := rest.Next()
			if size < 0 || size > int64(len(rest)) || !yield(tag, rest[:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

// Field returns the first field with that tag, or the empty value.
func (r Record) Field(want Tag) Value {
	for tag, value := range r.Fields() {
		if tag == want {
			return value
		}
	}
	return ""
}
