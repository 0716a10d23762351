package lock

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"keyreef/profiles/internal/disk"
)

// fileName is in the data folder. The keys have a file of their own, because the
// first release drops what it does not know from the store's header.
const fileName = "lock.json"

// ErrDamaged says that the station is locked, but has lost its keys.
var ErrDamaged = errors.New("this station's key is damaged")

// Ring is every key that a station has learnt. An empty one locks nothing.
type Ring []Key

// Load reads the ring of a data folder.
func Load(dir string) (Ring, error) {
	content, err := os.ReadFile(filepath.Join(dir, fileName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var ring Ring
	if json.Unmarshal(content, &ring) != nil || len(ring) == 0 ||
		slices.ContainsFunc(ring, func(k Key) bool { _, err := k.Age(); return err != nil }) {
		return nil, ErrDamaged
	}
	return ring, nil
}

// Save writes the ring to a data folder.
func (r Ring) Save(dir string) error {
	content, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return disk.WriteFile(filepath.Join(dir, fileName), content)
}

// Find returns the key that has an id.
func (r Ring) Find(id string) (Key, bool) {
	at := slices.IndexFunc(r, func(k Key) bool { return k.ID() == id })
	if at < 0 {
		return Key{}, false
	}
	return r[at], true
}

// With returns the ring with a key. Of one that it has, it keeps the higher serial.
func (r Ring) With(key Key) Ring {
	known, _ := r.Find(key.ID())
	key.Serial = max(key.Serial, known.Serial)
	return append(slices.DeleteFunc(slices.Clone(r), func(k Key) bool { return k.ID() == key.ID() }), key)
}

// Current returns the key that new files are locked with. Stations that know the
// same keys choose the same.
func (r Ring) Current() (Key, bool) {
	if len(r) == 0 {
		return Key{}, false
	}
	return slices.MaxFunc(r, func(a, b Key) int { return cmp.Or(cmp.Compare(a.Serial, b.Serial), cmp.Compare(a.ID(), b.ID())) }), true
}
