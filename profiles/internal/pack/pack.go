// Package pack is one file of a format 2 stick: a small export that starts with an
// index, is never changed, and may be locked. docs/formats.md has the details.
package pack

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"filippo.io/age"

	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/disk"
	"keyreef/profiles/internal/lock"
	"keyreef/profiles/internal/record"
)

const (
	// Format is the stick format that packs belong to.
	Format = 2

	// Full is the size at which a pack is closed. It bounds what one damaged file costs.
	Full = 2 << 20

	// largest is a pack that the largest record has filled.
	largest = 2*Full + record.MaxSize
)

// ErrNoKey says that a pack is locked with a key that the station lacks.
var ErrNoKey = errors.New("locked")

// Folder is where packs are, with the keys to them.
type Folder struct {
	Dir  string
	Keys lock.Ring
}

// Path returns where a pack is.
func (f Folder) Path(name Name) string { return filepath.Join(f.Dir, name.File) }

// Write makes a pack, which appears only when it has been read back from the
// device. It returns the pack's index and size.
func (f Folder) Write(name Name, records []record.Record) (Index, int64, error) {
	index := indexOf(records)
	var content bytes.Buffer
	sink, err := f.encrypting(name, &content)
	if err != nil {
		return nil, 0, err
	}
	if err := errors.Join(archive.Encode(sink, Format, archive.Of(index.encode()).Then(archive.Of(records...))), sink.Close()); err != nil {
		return nil, 0, err
	}
	return index, int64(content.Len()), disk.WriteFile(f.Path(name), content.Bytes())
}

type unlocked struct{ io.Writer }

func (unlocked) Close() error { return nil }

func (f Folder) encrypting(name Name, to io.Writer) (io.WriteCloser, error) {
	if name.KeyID == "" {
		return unlocked{to}, nil
	}
	identity, err := f.identity(name)
	if err != nil {
		return nil, err
	}
	return age.Encrypt(to, identity.Recipient())
}

func (f Folder) identity(name Name) (*age.X25519Identity, error) {
	key, known := f.Keys.Find(name.KeyID)
	if !known {
		return nil, ErrNoKey
	}
	return key.Age()
}

// open hands read a pack's plain bytes. Where they end early, the pack is damaged.
func (f Folder) open(name Name, read func(io.Reader) error) error {
	file, err := os.Open(f.Path(name))
	if err != nil {
		return err
	}
	defer file.Close()
	var plain io.Reader = file
	if name.KeyID != "" {
		identity, err := f.identity(name)
		if err != nil {
			return err
		}
		if plain, err = age.Decrypt(file, identity); err != nil {
			return damageUnlessGone(err)
		}
	}
	return read(io.LimitReader(plain, largest))
}

func damageUnlessGone(err error) error {
	if _, fromDisk := errors.AsType[*fs.PathError](err); fromDisk && disk.IsGone(err) {
		return err
	}
	return archive.ErrDamaged
}

// Read visits every intact record of a pack, and then returns archive.ErrDamaged
// unless that was all of it. Of a locked pack, nothing after the damage can be read.
func (f Folder) Read(name Name, visit archive.Visit) error {
	if name.KeyID == "" {
		return archive.Read(f.Path(name), visit)
	}
	return f.open(name, func(plain io.Reader) error {
		content, cut := io.ReadAll(plain)
		if err := archive.Decode(bytes.NewReader(content), int64(len(content)), visit); err != nil || cut == nil {
			return err
		}
		return damageUnlessGone(cut)
	})
}

// ReadIndex reads no more of a pack than its index.
func (f Folder) ReadIndex(name Name) (index Index, err error) {
	err = f.open(name, func(plain io.Reader) error {
		first, err := archive.First(plain)
		switch {
		case errors.Is(err, archive.ErrNewer):
			return err
		case err != nil:
			return damageUnlessGone(err)
		case first.Kind() != record.Index:
			return archive.ErrDamaged
		}
		index = decodeIndex(first)
		return nil
	})
	return index, err
}
