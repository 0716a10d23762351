package record

import (
	"bytes"
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"strings"
)

const idSize = 12

// ID names a record, pupil, class or station. Cards get cloned, so ids are
// random and never counted up. The zero ID names nothing.
type ID [idSize]byte

// NewID returns an id that nothing else has.
func NewID() ID {
	var id ID
	_, _ = rand.Read(id[:]) // never fails
	return id
}

// ParseID reads what String wrote.
func ParseID(text string) (ID, error) {
	raw, err := hex.DecodeString(strings.TrimSpace(text))
	if err != nil || len(raw) != idSize {
		return ID{}, fmt.Errorf("%q is not an id: an id is %d hexadecimal digits", text, 2*idSize)
	}
	return ID(raw), nil
}

// String returns the id in hexadecimal.
func (id ID) String() string { return hex.EncodeToString(id[:]) }

// IsZero reports whether the id names nothing.
func (id ID) IsZero() bool { return id == ID{} }

// Compare orders ids the same way on every station.
func (id ID) Compare(other ID) int { return bytes.Compare(id[:], other[:]) }

// MarshalText makes an id a string in JSON.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (id *ID) UnmarshalText(text []byte) (err error) {
	*id, err = ParseID(string(text))
	return err
}
