package store

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"time"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/disk"
	"keyreef/profiles/internal/ledger"
	"keyreef/profiles/internal/record"
)

const (
	setAsideFolder = "damaged"
	setAsideSuffix = ".keyreef-damaged"
)

// Recovery tells of damage that the store has repaired. It holds no name.
type Recovery struct {
	Damage     string    `json:"damage"`      // what was found, in English
	SetAside   string    `json:"set_aside"`   // where the damaged file is now; "" if it was missing
	Backup     string    `json:"backup"`      // the latest backup that was joined in; "" if there was none
	BackupDate time.Time `json:"backup_date"` // a label: a Pi has no clock

	Runs        int                 `json:"runs"`         // in the store after the repair
	LostRuns    map[profiles.ID]int `json:"lost_runs"`    // by pupil id
	LostChanges int                 `json:"lost_changes"` // to classes, pupils and word lists

	// Exact is false if the store's own counts were destroyed. More may then have
	// been lost, but nothing from before the backup.
	Exact bool `json:"exact"`
}

// TotalLostRuns returns the lost runs of all pupils.
func (r Recovery) TotalLostRuns() (total int) {
	for _, count := range r.LostRuns {
		total += count
	}
	return total
}

// NothingLost reports whether the repair is known to be complete.
func (r Recovery) NothingLost() bool { return r.Exact && len(r.LostRuns) == 0 && r.LostChanges == 0 }

// Recovery returns the repair that nobody has acknowledged yet, if there is one.
// After several, it describes the last and adds up their losses.
func (s *Store) Recovery() (Recovery, bool) {
	stored := s.state.Load().recovery
	if stored == nil {
		return Recovery{}, false
	}
	recovery := *stored
	recovery.LostRuns = maps.Clone(stored.LostRuns)
	return recovery, true
}

// AcknowledgeRecovery notes that the teacher has been told.
func (s *Store) AcknowledgeRecovery() error {
	return s.do(func() error { return s.editHeader(func(h *header) { h.recovery = nil }) })
}

func newHeader() header { return header{station: profiles.Station{ID: profiles.NewID()}} }

// create makes the first store, unless the folder shows that it has had one.
func (s *Store) create() error {
	if len(s.numbered(backupFolder, backupSuffix))+len(s.numbered(setAsideFolder, setAsideSuffix)) > 0 {
		return damage("the file is missing")
	}
	return disk.Publish(s.path(), func(draft string) error {
		return build(draft, newHeader(), archive.Of(), func(*header) {})
	})
}

// repair replaces the file with one that holds every intact record in it and in
// the backups. The old file is moved only once the new one is whole.
func (s *Store) repair(found damage) error {
	_ = s.unload()
	recovery := Recovery{Damage: string(found)}
	damaged := s.path()
	if _, err := os.Stat(damaged); !errors.Is(err, fs.ErrNotExist) {
		if recovery.SetAside, err = s.nextFile(setAsideFolder, setAsideSuffix); err != nil {
			return err
		}
	} else if earlier := s.numbered(setAsideFolder, setAsideSuffix); len(earlier) > 0 {
		damaged = earlier[len(earlier)-1] // the power may have gone between the two renames below
	}

	records := archive.Of()
	if _, err := os.Stat(damaged); err == nil {
		records = archive.Salvage(damaged)
	}
	for _, path := range s.numbered(backupFolder, backupSuffix) {
		if info, err := os.Stat(path); err == nil {
			records = records.Then(archive.Salvage(path))
			recovery.Backup, recovery.BackupDate = path, info.ModTime().UTC()
		}
	}
	last, changes, err := survey(records)
	if err != nil {
		return err
	}
	recovery.Exact = recovery.SetAside != "" && isLastCommit(damaged, last)
	after, _ := ledger.New(nil).With(changes, last.hasRuns)
	runs := records.Without(func(r profiles.Record) bool { return !ledger.IsRun(r) || after.School.Erased(r) })

	return disk.Publish(s.path(), func(draft string) error {
		err := build(draft, last, archive.Of(after.Records...).Then(runs), func(h *header) {
			h.erasing = last.erasing || slices.ContainsFunc(changes, after.School.Erased)
			h.recovery = recovery.counted(last, *h, after.School)
		})
		if err != nil || recovery.SetAside == "" {
			return err
		}
		return disk.Rename(damaged, recovery.SetAside)
	})
}

// survey returns the latest header among records, or a new one, and the changes.
func survey(records archive.Source) (last header, changes []profiles.Record, err error) {
	last = newHeader()
	err = records(func(r profiles.Record) error {
		if ledger.IsChange(r) {
			changes = append(changes, r)
		} else if r.Kind() == record.Header {
			if h, err := decodeHeader(r); errors.Is(err, archive.ErrNewer) {
				return err
			} else if err == nil && h.generation > last.generation {
				last = h
			}
		}
		return nil
	})
	return last, changes, err
}

// isLastCommit reports whether h is known to be the last header written to a file.
func isLastCommit(path string, h header) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	m, err := newestMeta(file)
	// With one of the two broken, the last commit may be the one after the other.
	return h.transaction == int64(m.transaction) && err == nil || m.transaction > 0 && h.transaction == int64(m.transaction)+1
}

// counted returns the recovery with what the store had and no longer has.
func (r Recovery) counted(had, has header, school *profiles.School) *Recovery {
	r.Runs, r.LostRuns = has.runs(), map[profiles.ID]int{}
	if earlier := had.recovery; earlier != nil {
		maps.Copy(r.LostRuns, earlier.LostRuns)
		r.LostChanges, r.Exact = earlier.LostChanges, r.Exact && earlier.Exact
	}
	for owner, shelf := range had.shelves {
		erased := school.Erased(record.New(record.Run, owner, owner, nil))
		if lost := shelf.Count - has.shelves[owner].Count; lost > 0 && !erased {
			r.LostRuns[owner] += lost
		}
	}
	if has.erasing { // what was erased cannot be told from what was lost
		r.Exact = false
	} else {
		r.LostChanges += max(had.changes.Count-has.changes.Count, 0)
	}
	return &r
}
