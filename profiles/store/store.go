// Package store keeps a station's records in one bbolt file, and keeps that file
// alive on an SD card whose power is cut every day.
//
// When Put returns nil, the records are on the card. Every read is checked
// against checksums and counts. A call that meets damage sets the file aside,
// builds a new one from what is readable and from the backups, and carries on;
// Recovery then says what happened.
//
// A Store is safe for concurrent use. Methods that return no error answer from
// memory and never wait, so an event loop may call them. The others take turns at
// the disk, and their errors are of type *Error.
package store

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/disk"
	"keyreef/profiles/internal/ledger"
)

const (
	fileName = "keyreef.db"

	// lockPatience outlasts a process that has just been told to stop.
	lockPatience = 500 * time.Millisecond
)

// Store is an open data folder.
type Store struct {
	dir   string
	state atomic.Pointer[state]

	turn sync.Mutex // guards the rest
	lock io.Closer  // nil once closed
	db   *database  // nil after a failure, until the next call opens it again
}

// state is what the file says, short of the runs. It is replaced, never changed.
type state struct {
	header
	ledger.Ledger
	upgrades   []profiles.Record   // in the ledger, and written by the next commit
	shared     map[profiles.ID]int // the run count of each pupil who shares a shelf
	unwritable error
}

// Open opens the store in dir, and creates both if need be. It reads no runs.
// A store that cannot be written to still opens: see Writable.
func Open(dir string) (*Store, error) {
	if err := disk.MakeFolder(dir); err != nil {
		return nil, failure(dir, err)
	}
	lock, err := disk.Lock(dir)
	for start := time.Now(); errors.Is(err, disk.ErrLocked) && time.Since(start) < lockPatience; {
		time.Sleep(lockPatience / 50)
		lock, err = disk.Lock(dir)
	}
	if err != nil {
		return nil, failure(dir, err)
	}
	s := &Store{dir: dir, lock: lock}
	if err := s.do(func() error { return nil }); err != nil {
		s.Close()
		return nil, err
	}
	// An erasure that was cut off. If it fails again, BackupIfDue goes on with it.
	_ = s.do(s.finishErasing)
	return s, nil
}

// Close lets go of the folder. Nothing is lost without it.
func (s *Store) Close() error {
	s.turn.Lock()
	defer s.turn.Unlock()
	err := s.unload()
	if s.lock != nil {
		s.lock.Close()
		s.lock = nil
	}
	return failure(s.path(), err)
}

// Folder returns the data folder.
func (s *Store) Folder() string { return s.dir }

func (s *Store) path() string { return filepath.Join(s.dir, fileName) }

// do runs a job on the open file. If the job meets damage, do repairs the store
// and runs it again.
func (s *Store) do(job func() error) error {
	s.turn.Lock()
	defer s.turn.Unlock()
	if s.lock == nil {
		return failure(s.path(), fs.ErrClosed)
	}
	try := func() error {
		if err := s.load(); err != nil {
			return err
		}
		return job()
	}
	err := try()
	if found, is := errors.AsType[damage](err); is {
		if err = s.repair(found); err == nil {
			err = try()
		}
	}
	return failure(s.path(), err)
}

// load opens the file, unless it is open.
func (s *Store) load() error {
	if s.db != nil {
		return nil
	}
	db, err := openDatabase(s.path(), false)
	if errors.Is(err, fs.ErrNotExist) {
		if err = s.create(); err != nil {
			return err
		}
		db, err = openDatabase(s.path(), false)
	}
	var unwritable error
	if err != nil && disk.IsReadOnly(err) {
		unwritable = NewError(s.path(), err)
		db, err = openDatabase(s.path(), true)
	}
	if err != nil {
		return err
	}
	now := &state{unwritable: unwritable}
	if now.Ledger, now.upgrades, err = readLedger(db); err == nil {
		now.shared, err = countShared(db, now.School)
	}
	if err != nil {
		db.close()
		return err
	}
	s.db, now.header = db, db.header
	s.state.Store(now)
	return nil
}

// loadForWriting looks whether a card that was read-only still is.
func (s *Store) loadForWriting() error {
	if s.Writable() == nil {
		return nil
	}
	_ = s.unload()
	if err := s.load(); err != nil {
		return err
	}
	return s.Writable()
}

func (s *Store) unload() error {
	if s.db == nil {
		return nil
	}
	defer func() { s.db = nil }()
	return s.db.close()
}

// commit writes records and an edit of the header. The ledger is the one that
// holds once they are written.
func (s *Store) commit(after ledger.Ledger, records []profiles.Record, edit func(*header)) error {
	if err := s.loadForWriting(); err != nil {
		return err
	}
	before := s.state.Load()
	records = slices.Concat(before.upgrades, records)
	now := &state{Ledger: after, shared: before.shared}
	s.db.header.upgraded = true
	err := s.db.commit(records, edit)
	if err == nil && slices.ContainsFunc(records, func(r profiles.Record) bool { return ledger.IsChange(r) || len(now.shared) > 0 }) {
		now.shared, err = countShared(s.db, after.School)
	}
	if err != nil {
		_ = s.unload() // the next try sees what reached the card
		return err
	}
	now.header = s.db.header
	s.state.Store(now)
	return nil
}

func (s *Store) editHeader(edit func(*header)) error {
	return s.commit(s.state.Load().Ledger, nil, edit)
}

// Writable returns why the store could only be opened for reading, or else nil.
func (s *Store) Writable() error { return s.state.Load().unwritable }

// School returns the classes and pupils as they are stored now. The caller owns
// the result, and saves its changes with Put(school.TakeUnsaved()...).
func (s *Store) School() *profiles.School { return s.state.Load().School.Clone() }

// Put stores what was done on this station, in one commit. It passes over records
// that it has, those of anyone erased and a guest's runs, so after an error it can
// simply be called again.
//
// If the records erase someone, Put also rewrites every file in the data folder,
// which takes about as long as two backups.
func (s *Store) Put(records ...profiles.Record) error {
	return s.do(func() error {
		if slices.ContainsFunc(records, ledger.IsRun) {
			return s.put(records, s.state.Load().School.Matches())
		}
		return s.put(records, nil)
	})
}

// Merge is Put for records from elsewhere. It settles no match between pupils, so
// the order in which stations meet does not matter.
func (s *Store) Merge(records ...profiles.Record) error {
	return s.do(func() error { return s.put(records, nil) })
}

// MergeRuns is Merge for more runs than fit in memory. Others may use the store
// between its commits.
func (s *Store) MergeRuns(runs func(visit func(profiles.Record) error) error) error {
	var checked *database
	source := archive.Source(func(visit archive.Visit) error { return runs(visit) })
	return source.InBatches(func(batch []profiles.Record) error {
		return s.do(func() error {
			db := s.db
			db.trusted, checked = db == checked, db
			defer func() { db.trusted = false }()
			return s.put(batch, nil)
		})
	})
}

func (s *Store) put(records, matches []profiles.Record) error {
	before := s.state.Load()
	after, fresh := before.With(slices.Concat(records, matches), before.hasRuns)
	var edit func(*header)
	// A move can take the last child out of an erased class, whose name then goes.
	if slices.ContainsFunc(fresh, ledger.IsChange) && slices.ContainsFunc(before.Records, after.School.Erased) {
		edit = func(h *header) { h.erasing = true }
	}
	if len(fresh) > 0 {
		if err := s.commit(after, fresh, edit); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(records, ledger.IsChange) {
		return s.finishErasing()
	}
	return nil // a run is saved even while there is no room to finish an erasure
}

// Station returns the station's own state. A new store has only its ID.
func (s *Store) Station() profiles.Station { return s.state.Load().station }

// SetStation stores the station's own state. A zero ID keeps the present one.
func (s *Store) SetStation(station profiles.Station) error {
	return s.do(func() error {
		if station.ID.IsZero() {
			station.ID = s.Station().ID
		}
		if station == s.Station() {
			return nil
		}
		return s.editHeader(func(h *header) {
			before := h.station
			before.ActiveClass, before.FailedPINs = station.ActiveClass, station.FailedPINs
			if before != station { // a repair must not bring back an old PIN
				h.unbacked = max(h.unbacked, h.backupWeight())
			}
			h.station = station
		})
	})
}
