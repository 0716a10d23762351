package store

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/disk"
	"keyreef/profiles/internal/record"
)

const (
	backupFolder = "backups"
	backupSuffix = ".keyreef-backup"
	keptBackups  = 3

	// A Pi has no clock, so a backup is due when this share of the runs is in none:
	// after every run at first, and about daily by the end of a class's year.
	backupShare = 200

	// changeWeight is how many runs a teacher's change counts for.
	changeWeight = 25
)

// backupWeight is how much must be new for a backup to be due.
func (h header) backupWeight() int { return h.runs()/backupShare + 1 }

// BackupIfDue makes a backup if enough has changed since the last, and otherwise
// costs nothing. Call it after writing, when nobody is waiting for the store.
func (s *Store) BackupIfDue() error {
	return s.do(func() error {
		if err := s.finishErasing(); err != nil {
			return err
		}
		if now := s.state.Load(); now.unbacked < now.backupWeight() {
			return nil
		}
		return s.backup(keptBackups)
	})
}

// Backup writes everything to a new file in the data folder, and keeps the
// latest three.
func (s *Store) Backup() error { return s.do(func() error { return s.backup(keptBackups) }) }

func (s *Store) backup(keep int) error {
	path, err := s.nextFile(backupFolder, backupSuffix)
	if err != nil {
		return err
	}
	h := s.db.header
	h.erasing = false
	if err := archive.Write(path, archive.Of(h.encode()).Then(s.everything())); err != nil {
		return writeFailure(path, err)
	}
	backups := s.numbered(backupFolder, backupSuffix)
	if err := disk.Remove(backups[:max(len(backups)-keep, 0)]...); err != nil {
		return failure(filepath.Dir(path), err)
	}
	return s.editHeader(func(h *header) { h.unbacked = 0 })
}

// writeFailure blames a failed export on the store if that is damaged, and else
// on the file that was being written.
func writeFailure(path string, err error) error {
	if isDamage(err) {
		return err
	}
	return failure(path, err)
}

// everything is the records that stations exchange. Those that tell lookalikes
// apart come first, so that a copy which is cut short never makes two children one.
func (s *Store) everything() archive.Source {
	now := s.state.Load()
	changes := archive.Of(now.records...)
	apart := func(r profiles.Record) bool { return r.Kind() == record.Apart }
	return changes.Without(func(r profiles.Record) bool { return !apart(r) }).
		Then(changes.Without(apart)).Then(s.db.allRuns).Without(now.school.Erased)
}

// Export writes everything but the station's own state to a file that another
// station can merge, and returns the number of runs in it. From then on they
// count as being on a stick. Progress, which may be nil, counts records; it must
// not call a method that waits.
func (s *Store) Export(path string, progress func(done, total int)) (runs int, err error) {
	err = s.do(func() error {
		done, total := 0, s.db.header.changes.Count+s.db.header.runs()
		err := archive.Write(path, func(visit archive.Visit) error {
			runs = 0
			return s.everything()(func(r profiles.Record) error {
				if r.Kind() == record.Run {
					runs++
				}
				if done++; progress != nil {
					progress(done, total)
				}
				return visit(r)
			})
		})
		if err != nil {
			return writeFailure(path, err)
		}
		// A card that takes no more writes is when an export matters most.
		_ = s.editHeader(func(h *header) {
			for owner, shelf := range h.shelves {
				shelf.onStick = shelf.Count
				h.shelves[owner] = shelf
			}
		})
		return nil
	})
	return runs, err
}

// CountAsOnStick notes how many runs of each pupil id were found on a stick.
func (s *Store) CountAsOnStick(runs map[profiles.ID]int) error {
	return s.do(func() error {
		return s.editHeader(func(h *header) {
			for owner, shelf := range h.shelves {
				shelf.onStick = max(shelf.onStick, min(runs[owner], shelf.Count))
				h.shelves[owner] = shelf
			}
		})
	})
}

// RunsNotOnStick returns how many runs have come since the last export.
func (s *Store) RunsNotOnStick() (count int) {
	for _, shelf := range s.state.Load().shelves {
		count += shelf.Count - shelf.onStick
	}
	return count
}

// numbered returns a folder's files that have a number and suffix as their name,
// the oldest first. A folder that cannot be listed has none.
func (s *Store) numbered(folder, suffix string) []string {
	paths, _ := disk.Files(filepath.Join(s.dir, folder))
	paths = slices.DeleteFunc(paths, func(path string) bool { return numberOf(path, suffix) == 0 })
	slices.SortFunc(paths, func(a, b string) int { return cmp.Compare(numberOf(a, suffix), numberOf(b, suffix)) })
	return paths
}

func numberOf(path, suffix string) int {
	digits, found := strings.CutSuffix(filepath.Base(path), suffix)
	if number, err := strconv.Atoi(digits); found && err == nil {
		return number
	}
	return 0
}

// nextFile returns the path for a folder's next numbered file.
func (s *Store) nextFile(folder, suffix string) (string, error) {
	number := 1
	if paths := s.numbered(folder, suffix); len(paths) > 0 {
		number += numberOf(paths[len(paths)-1], suffix)
	}
	dir := filepath.Join(s.dir, folder)
	return filepath.Join(dir, fmt.Sprintf("%06d%s", number, suffix)), failure(dir, disk.MakeFolder(dir))
}
