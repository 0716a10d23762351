package pack

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"keyreef/profiles/internal/lock"
	"keyreef/profiles/internal/record"
)

// Name is what a pack's file name says. Of children it says nothing.
type Name struct {
	File string

	// Generation is above that of every pack which the writer could see.
	Generation int

	KeyID     string // "" if the pack is not locked
	KeySerial int
}

// A program that copies files may add to a name, as in "… (1).keyreef".
var namePattern = regexp.MustCompile(`(?i)^(\d{1,15})-[0-9a-f]{24}(?:-lock(\d{1,9})-([0-9a-f]{8}))?.*\.(?:keyreef|age)(?:\.damaged|\.part)?$`)

// ParseName reads a file's name, and reports whether it is a pack's.
func ParseName(file string) (Name, bool) {
	parts := namePattern.FindStringSubmatch(file)
	if parts == nil {
		return Name{}, false
	}
	generation, _ := strconv.Atoi(parts[1])
	serial, _ := strconv.Atoi(parts[2])
	return Name{File: file, Generation: generation, KeyID: strings.ToLower(parts[3]), KeySerial: serial}, true
}

// NewName returns the name of a new pack, locked with the ring's current key if it has one.
func NewName(generation int, keys lock.Ring) Name {
	file := fmt.Sprintf("%06d-%s", generation, record.NewID())
	key, locked := keys.Current()
	if !locked {
		return Name{File: file + ".keyreef", Generation: generation}
	}
	return Name{fmt.Sprintf("%s-lock%d-%s.age", file, key.Serial, key.ID()), generation, key.ID(), key.Serial}
}

// Compare orders packs the same way on every station, with a new one after all
// that it replaces.
func (n Name) Compare(other Name) int {
	return cmp.Or(cmp.Compare(n.Generation, other.Generation), cmp.Compare(n.File, other.File))
}
