package store

import (
	"os"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/disk"
)

// Health is what Verify found.
type Health struct {
	Path           string   `json:"path"`
	Size           int64    `json:"size"` // of the file, in bytes
	Free           int64    `json:"free"` // on its disk, in bytes
	Runs           int      `json:"runs"`
	Backups        []string `json:"backups"`         // those that are whole, the oldest first
	DamagedBackups []string `json:"damaged_backups"` // the next backups push these out
	SetAside       []string `json:"set_aside"`
}

// Verify reads every page, record and backup. Like any other call it repairs a
// damaged store, so see Recovery as well.
func (s *Store) Verify() (health Health, err error) {
	err = s.do(func() error {
		_ = s.unload() // so that what is in memory is read again too
		if err := s.load(); err != nil {
			return err
		}
		if err := inspectFile(s.db.file, wholeFile()); err != nil {
			return err
		}
		if err := s.db.allRuns(func(profiles.Record) error { return nil }); err != nil {
			return err
		}
		info, err := os.Stat(s.path())
		if err != nil {
			return err
		}
		health = Health{
			Path: s.path(), Size: info.Size(), Runs: s.db.header.runs(),
			SetAside: s.numbered(setAsideFolder, setAsideSuffix),
		}
		for _, path := range s.numbered(backupFolder, backupSuffix) {
			if archive.Check(path) == nil {
				health.Backups = append(health.Backups, path)
			} else {
				health.DamagedBackups = append(health.DamagedBackups, path)
			}
		}
		health.Free, err = disk.Free(s.dir)
		return err
	})
	return health, err
}
