package store

import (
	"bytes"
	"encoding/binary"
	"maps"
	"os"
	"slices"

	"go.etcd.io/bbolt"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/disk"
	"keyreef/profiles/internal/record"
)

// All values are in one bucket, so that one pupil's runs lie side by side.
const (
	bucketName = "records"

	changePrefix = "c" // then the record's id and checksum
	runPrefix    = "r" // then the owner, and the record's id and checksum
	headerKey    = "s"
)

func shelfPrefix(owner profiles.ID) []byte { return append([]byte(runPrefix), owner[:]...) }

// appendKey includes the checksum, so that even two records which claim one id
// merge the same way in any order.
func appendKey(key []byte, r profiles.Record) []byte {
	id, owner := r.ID(), r.Owner()
	if r.Kind() == record.Run {
		key = append(append(key, runPrefix...), owner[:]...)
	} else {
		key = append(key, changePrefix...)
	}
	return binary.BigEndian.AppendUint32(append(key, id[:]...), r.Checksum())
}

// database is one open bbolt file. Whatever it finds wrong with the file, it
// returns as damage.
type database struct {
	bolt   *bbolt.DB
	file   *os.File // for inspect
	header header

	// trusted skips the check of every branch page before a commit, which takes as
	// long as the file is large. It is for pages that were checked a moment ago.
	trusted bool
}

func openBolt(path string, readOnly bool) (*database, error) {
	bolt, err := bbolt.Open(path, 0o600, &bbolt.Options{PageSize: pageSize, Timeout: lockPatience, ReadOnly: readOnly})
	if err != nil {
		return nil, err
	}
	bolt.AllocSize = 1 << 20
	file, err := os.Open(path)
	if err != nil {
		bolt.Close()
		return nil, err
	}
	return &database{bolt: bolt, file: file}, nil
}

// openDatabase opens a file that exists. Left to itself, bbolt would take an
// empty or missing one for a new database.
func openDatabase(path string, readOnly bool) (*database, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	scope := scope{prefixes: [][]byte{[]byte(headerKey)}}
	if err := inspectFile(file, scope); err != nil {
		return nil, err
	}
	db, err := openBolt(path, readOnly)
	if err != nil {
		return nil, err
	}
	err = db.view(scope, func(bucket *bbolt.Bucket) (err error) {
		r, ok := record.Parse(bucket.Get([]byte(headerKey)))
		if !ok || r.Kind() != record.Header {
			return damage("the header fails its checksum")
		}
		db.header, err = decodeHeader(r)
		if err == nil && db.header.transaction != int64(bucket.Tx().ID()) {
			return damage("the header is out of date")
		}
		return err
	})
	if err != nil {
		db.close()
		return nil, err
	}
	return db, nil
}

func inspectFile(file *os.File, scope scope) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	return inspect(file, info.Size(), scope)
}

func (db *database) close() error {
	db.file.Close()
	return db.bolt.Close()
}

// release keeps what a transaction has read from adding up to the whole file.
func (db *database) release(tx *bbolt.Tx) { disk.Release(db.bolt.Info().Data, tx.Size()) }

func (db *database) view(scope scope, read func(*bbolt.Bucket) error) error {
	if err := inspectFile(db.file, scope); err != nil {
		return err
	}
	return guarded(func() error {
		return db.bolt.View(func(tx *bbolt.Tx) error {
			defer db.release(tx)
			return read(tx.Bucket([]byte(bucketName)))
		})
	})
}

// scan returns the records with a prefix, which must add up to want.
func (db *database) scan(prefix []byte, want record.Tally) (records []profiles.Record, err error) {
	if want.Count == 0 {
		return nil, nil
	}
	err = db.view(scope{prefixes: [][]byte{prefix}}, func(bucket *bbolt.Bucket) error {
		var found record.Tally
		var wantKey []byte
		cursor := bucket.Cursor()
		for key, value := cursor.Seek(prefix); bytes.HasPrefix(key, prefix); key, value = cursor.Next() {
			r, ok := record.Parse(value)
			if !ok {
				return damage("a record fails its checksum")
			}
			if wantKey = appendKey(wantKey[:0], r); !bytes.Equal(key, wantKey) {
				return damage("a record is under the wrong key")
			}
			records = append(records, r)
			if found.Add(r); found == want {
				return nil // without a step to the next page, which has not been inspected
			}
		}
		return damage("records are missing")
	})
	return records, err
}

func (db *database) changes() ([]profiles.Record, error) {
	return db.scan([]byte(changePrefix), db.header.changes)
}

func (db *database) runs(owner profiles.ID) ([]profiles.Record, error) {
	return db.scan(shelfPrefix(owner), db.header.shelves[owner].Tally)
}

// allRuns visits every run, with one pupil's in memory at a time.
func (db *database) allRuns(visit archive.Visit) error {
	for _, owner := range db.header.owners() {
		runs, err := db.runs(owner)
		if err != nil {
			return err
		}
		if err := archive.Of(runs...)(visit); err != nil {
			return err
		}
	}
	return nil
}

// commit adds the records that are new and applies edit, if any, to the header,
// all or nothing. After an error the file must be opened afresh.
func (db *database) commit(records []profiles.Record, edit func(*header)) error {
	type keyed struct {
		key    []byte
		record profiles.Record
	}
	sorted := make([]keyed, len(records))
	for i, r := range records {
		sorted[i] = keyed{appendKey(make([]byte, 0, 32), r), r}
	}
	// bbolt splits pages only as it commits, so any other order takes quadratic time.
	slices.SortFunc(sorted, func(a, b keyed) int { return bytes.Compare(a.key, b.key) })
	scope := scope{writing: !db.trusted}
	for _, next := range sorted {
		scope.prefixes = append(scope.prefixes, next.key)
	}
	scope.prefixes = append(scope.prefixes, []byte(headerKey))
	if err := inspectFile(db.file, scope); err != nil {
		return err
	}

	return guarded(func() error {
		tx, err := db.bolt.Begin(true)
		if err != nil {
			return err
		}
		defer tx.Rollback() //nolint:errcheck // it only says that the commit came first
		bucket := tx.Bucket([]byte(bucketName))
		h, changed := db.header, edit != nil
		h.shelves = maps.Clone(h.shelves)
		for _, next := range sorted {
			if value := bucket.Get(next.key); value != nil {
				if _, ok := record.Parse(value); !ok {
					return damage("a record fails its checksum")
				}
				continue
			}
			if err := bucket.Put(next.key, next.record.Bytes()); err != nil {
				return err
			}
			h.count(next.record)
			changed = true
		}
		db.release(tx)
		if !changed {
			return nil
		}
		if edit != nil {
			edit(&h)
		}
		return db.finish(bucket, h)
	})
}

// finish commits a transaction with h as its header.
func (db *database) finish(bucket *bbolt.Bucket, h header) error {
	h.generation, h.transaction = h.generation+1, int64(bucket.Tx().ID())
	bucket.FillPercent = 0.8 // most records come in bulk, from a stick
	if err := bucket.Put([]byte(headerKey), h.encode().Bytes()); err != nil {
		return err
	}
	if err := bucket.Tx().Commit(); err != nil {
		return err
	}
	db.header = h
	return nil
}

// count notes one more record in the file.
func (h *header) count(r profiles.Record) {
	if r.Kind() != record.Run {
		h.changes.Add(r)
		h.unbacked += changeWeight
		h.erasing = h.erasing || r.Kind().Tombstone()
		return
	}
	shelf := h.shelves[r.Owner()]
	shelf.Add(r)
	h.shelves[r.Owner()] = shelf
	h.unbacked++
}

// build makes a file that holds records and nothing else. Its header starts as
// from, is counted anew, and then passes through edit.
func build(path string, from header, records archive.Source, edit func(*header)) error {
	db, err := openBolt(path, false)
	if err != nil {
		return err
	}
	defer db.close()
	db.bolt.NoSync, db.trusted = true, true // nothing depends on the file until it is whole
	tx, err := db.bolt.Begin(true)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it only says that the commit came first
	bucket, err := tx.CreateBucket([]byte(bucketName))
	if err != nil {
		return err
	}
	h := from
	h.changes, h.shelves = record.Tally{}, map[profiles.ID]shelf{}
	if err := db.finish(bucket, h); err != nil {
		return err
	}
	if err := records.InBatches(func(batch []profiles.Record) error { return db.commit(batch, nil) }); err != nil {
		return err
	}
	err = db.commit(nil, func(h *header) {
		for owner, shelf := range h.shelves {
			shelf.onStick = min(from.shelves[owner].onStick, shelf.Count)
			h.shelves[owner] = shelf
		}
		edit(h)
	})
	if err != nil {
		return err
	}
	return db.bolt.Sync()
}
