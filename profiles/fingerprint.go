package profiles

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// A fingerprint stands for a name or a school id where lookalikes are sought. It
// is 32 bits of a hash, so that an erasure can point one out without holding a name.
type fingerprint struct {
	of   feature
	hash uint32
}

type feature uint32

// The first three are stored in erasures.
const (
	byName       feature = 1
	bySchoolID   feature = 2
	bySpelling   feature = 3 // a name without accents, or with only the initial of its last name
	byFirstName  feature = 4
	byIDAndFirst feature = 5
	byIDAndLast  feature = 6
	byStem       feature = 7 // a first name and how the last starts
	byNoStem     feature = 8 // the first name of someone whose last is too short for that
)

type fingerprints []fingerprint

// with adds the fingerprint of a text, unless it is empty or there already.
func (f fingerprints) with(of feature, text string) fingerprints {
	if text == "" {
		return f
	}
	sum := sha256.Sum256([]byte(text))
	return f.plus(fingerprint{of, binary.LittleEndian.Uint32(sum[:])})
}

func (f fingerprints) plus(more ...fingerprint) fingerprints {
	for _, next := range more {
		if !slices.Contains(f, next) {
			f = append(f, next)
		}
	}
	return f
}

// only returns the fingerprints of the given features.
func (f fingerprints) only(features ...feature) fingerprints {
	return slices.DeleteFunc(slices.Clone(f), func(one fingerprint) bool { return !slices.Contains(features, one.of) })
}

// overlap reports whether two short lists have something in common.
func overlap[S ~[]E, E comparable](a, b S) bool {
	return slices.ContainsFunc(a, func(e E) bool { return slices.Contains(b, e) })
}
