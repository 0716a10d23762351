package profiles

import (
	"crypto/sha256"
	"encoding/binary"

	"keyreef/profiles/internal/record"
)

// A mark stands for a name or a school id wherever copies are matched. It is 32
// bits of a hash, so that a tombstone can go on matching without holding a name.
type mark struct {
	sort markSort
	hash uint32
}

type markSort uint32

// The first two are stored in tombstones.
const (
	byName      markSort = 1
	bySchoolID  markSort = 2
	byFirstName markSort = 3 // enough for a doubt, never for a match
)

func appendMark(marks []mark, sort markSort, text string) []mark {
	if text == "" {
		return marks
	}
	sum := sha256.Sum256([]byte(text))
	return append(marks, mark{sort, binary.LittleEndian.Uint32(sum[:])})
}

func classMarks(name string) []mark { return appendMark(nil, byName, classKey(name)) }

func pupilMarks(first, last, schoolID string) []mark {
	marks := appendMark(nil, byName, plain(first+" "+last))
	marks = appendMark(marks, bySchoolID, plain(schoolID))
	return appendMark(marks, byFirstName, folded(first))
}

// remember notes every name and class that the entry's records have given it.
// A first and a last name are edited separately, so each pairing of them counts.
func (e *entry) remember() {
	var firsts, lasts []string
	for _, r := range e.records {
		if r.Kind() == record.Class {
			e.marks = append(e.marks, classMarks(string(r.Field(tagName)))...)
			continue
		}
		if r.Field(tagCounter) == "" { // a creation leaves out empty names
			firsts, lasts = append(firsts, string(r.Field(tagName))), append(lasts, string(r.Field(tagLastName)))
		}
		for tag, value := range r.Fields() {
			switch tag {
			case tagName:
				firsts = append(firsts, string(value))
			case tagLastName:
				lasts = append(lasts, string(value))
			case tagSchoolID:
				e.marks = appendMark(e.marks, bySchoolID, plain(string(value)))
			case tagClass:
				e.homes = append(e.homes, value.ID())
			}
		}
	}
	lasts = distinct(lasts)
	for _, first := range distinct(firsts) {
		for _, last := range lasts {
			e.marks = append(e.marks, pupilMarks(first, last, "")...)
		}
	}
}
