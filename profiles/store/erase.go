package store

import (
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/disk"
)

// finishErasing takes whoever has a tombstone out of every file. The commit that
// brought the tombstone set a flag, which only the last step here clears, so a
// power cut at any point means that the next start does it all again.
func (s *Store) finishErasing() error {
	if !s.state.Load().erasing {
		return nil
	}
	if err := s.compact(); err != nil {
		return err
	}
	if err := s.backup(1); err != nil {
		return err
	}
	for _, path := range s.numbered(setAsideFolder, setAsideSuffix) {
		if err := archive.Scrub(path, s.state.Load().School.Erased); err != nil {
			return failure(path, err)
		}
	}
	return s.editHeader(func(h *header) { h.erasing = false })
}

// compact replaces the file, since bbolt leaves deleted values in its free pages.
func (s *Store) compact() error {
	if err := s.loadForWriting(); err != nil {
		return err
	}
	err := disk.Publish(s.path(), func(draft string) error {
		if err := build(draft, s.db.header, s.everything(), func(*header) {}); err != nil {
			return err
		}
		return s.unload()
	})
	if err != nil {
		return err
	}
	return s.load()
}
