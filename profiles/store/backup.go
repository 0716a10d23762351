package store

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/disk"
	"keyreef/profiles/internal/released"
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
	if err := archive.Write(path, archive.Of(h.encode(), released.Stamp()).Then(s.everything())); err != nil {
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

// everything is the records that stations exchange.
func (s *Store) everything() archive.Source { return s.state.Load().WithRuns(s.db.allRuns) }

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
