package exchange

import (
	"cmp"
	"errors"
	"slices"

	"keyreef/profiles/internal/lock"
	"keyreef/profiles/internal/pack"
	"keyreef/profiles/store"
)

// Phrase returns the recovery phrase of a locked school, or "" if it is not locked.
func Phrase(s *store.Store) (string, error) {
	ring, err := loadKeys(s)
	key, _ := ring.Current()
	return key.Phrase, err
}

// Lock makes a new key, with which all that the station writes to a stick or a link
// is locked from now on, and returns its recovery phrase. Older keys still open
// their files, which each sync replaces. Other stations ask for the phrase once.
func Lock(s *store.Store) (phrase string, err error) {
	ring, err := lock.Load(s.Folder())
	if err != nil && !errors.Is(err, lock.ErrDamaged) {
		return "", store.NewError(s.Folder(), err)
	}
	key, err := lock.NewKey(lock.NewPhrase())
	if err != nil {
		return "", err
	}
	current, _ := ring.Current()
	key.Serial = current.Serial + 1
	return key.Phrase, saveKeys(s, ring.With(key))
}

// IsPhrase reports whether a text can be a recovery phrase, in any case and spacing.
func IsPhrase(text string) bool { return lock.IsPhrase(text) }

var errWrongPhrase = errors.New("the recovery phrase is not this stick's")

// Unlock gives the station the key of a recovery phrase, which also locks what it
// writes. If the folder dir is locked, the phrase must be one of its own. A wrong
// phrase changes nothing. With no folder at hand, dir is "".
func Unlock(s *store.Store, dir, phrase string) error {
	key, err := lock.NewKey(phrase)
	if err != nil {
		return &Error{Reason: WrongPhrase, Path: cmp.Or(dir, s.Folder()), Cause: err}
	}
	ring, err := lock.Load(s.Folder())
	if err != nil && !errors.Is(err, lock.ErrDamaged) {
		return store.NewError(s.Folder(), err)
	}
	if dir != "" {
		f, err := listFolder(dir, func(string) bool { return false })
		if err != nil {
			return err
		}
		locks := f.locks()
		serial, fits := locks[key.ID()]
		if _, known := ring.Find(key.ID()); len(locks) > 0 && !fits && !known {
			return &Error{Reason: WrongPhrase, Path: dir, Cause: errWrongPhrase}
		}
		key.Serial = serial
	}
	return saveKeys(s, ring.With(key))
}

// locks returns the serial of each key that a folder's packs are locked with, by its id.
func (f *folder) locks() map[string]int {
	serials := map[string]int{}
	for _, one := range f.files {
		if id := one.name.KeyID; id != "" && !one.setAside() {
			serials[id] = max(serials[id], one.name.KeySerial)
		}
	}
	return serials
}

// keysFor returns the station's keys, if they open every pack of a folder.
func keysFor(s *store.Store, f *folder) (lock.Ring, error) {
	ring, err := loadKeys(s)
	if err != nil {
		return nil, err
	}
	for id, serial := range f.locks() {
		key, known := ring.Find(id)
		if !known {
			return nil, &Error{Reason: NeedsPhrase, Path: f.dir, Cause: pack.ErrNoKey}
		}
		if serial > key.Serial {
			key.Serial = serial
			ring = ring.With(key)
			_ = ring.Save(s.Folder()) // or else the next sync learns it again
		}
	}
	// Nobody can read these any more, and they must not keep the folder shut.
	f.files = slices.DeleteFunc(f.files, func(one *file) bool {
		_, known := ring.Find(one.name.KeyID)
		return one.name.KeyID != "" && !known
	})
	return ring, nil
}

// loadKeys takes damaged keys for missing ones, never for a school that is not locked.
func loadKeys(s *store.Store) (lock.Ring, error) {
	ring, err := lock.Load(s.Folder())
	if err != nil {
		return nil, &Error{Reason: NeedsPhrase, Path: s.Folder(), Cause: err}
	}
	return ring, nil
}

func saveKeys(s *store.Store, ring lock.Ring) error {
	if err := ring.Save(s.Folder()); err != nil {
		return store.NewError(s.Folder(), err)
	}
	return nil
}
