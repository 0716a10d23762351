package exchange

import (
	"errors"
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/internal/archive"
	"keyreef/profiles/internal/record"
	"keyreef/profiles/internal/released"
	"keyreef/profiles/store"
)

// merge brings files into a store. It reads them twice, so that the runs need
// never be in memory together.
type merge struct {
	store *store.Store
	files []*file

	owners  map[profiles.ID]bool // of the files' runs
	runs    map[profiles.ID]bool // in the files, of pupils who are not erased
	runsOf  map[profiles.ID]int  // how many of those each pupil id has
	summary Summary
}

// read visits what is intact in the files, and notes those that hold more.
func (m *merge) read(progress func(done, total int), visit func(*file, profiles.Record) error) error {
	var done, total int64
	for _, f := range m.files {
		total += f.size
	}
	for _, f := range m.files {
		var stopped error
		err := archive.Read(f.path, func(r profiles.Record) error {
			done += int64(r.Len())
			progress(int(done>>10), int(total>>10))
			stopped = visit(f, r)
			return stopped
		})
		switch {
		case stopped != nil:
			return stopped
		case errors.Is(err, archive.ErrDamaged):
			f.damaged = true
		case err != nil:
			return failure(f.path, err)
		}
	}
	return nil
}

// survey reads the files and changes nothing.
func (m *merge) survey(progress func(done, total int)) error {
	m.owners = map[profiles.ID]bool{}
	return m.read(progress, func(f *file, r profiles.Record) error {
		f.hasRecords = true
		switch {
		case r.Kind() == record.Stamp:
			f.stamped = true
		case r.Kind() == record.Run:
			if m.owners[r.Owner()] = true; !f.stamped {
				f.runs[r.Owner()] = append(f.runs[r.Owner()], r.ID())
			}
		case !r.Kind().Local():
			f.changes = append(f.changes, r)
		}
		return nil
	})
}

// changes returns the files' changes, and what those of the first release need beside them.
func (m *merge) changes() (changes []profiles.Record) {
	known := m.store.School().Records()
	for _, f := range m.files {
		changes = append(changes, f.changes...)
		if !f.stamped {
			changes = append(changes, released.JointRuns(f.changes, f.runs, known)...)
		}
	}
	return append(changes, released.Tombstones(slices.Concat(known, changes), func(id profiles.ID) bool { return m.owners[id] })...)
}

// apply stores the changes and then the runs.
func (m *merge) apply(progress func(done, total int)) error {
	m.setUnreadableApart()
	m.summary.Files = len(m.files)
	before := m.store.School()
	// In one commit, so that pupils are matched with all that is known of them.
	if err := m.store.Merge(m.changes()...); err != nil {
		return err
	}
	after := m.store.School()
	m.summary.compare(before, after)

	had := m.runCount(after)
	m.runs, m.runsOf = map[profiles.ID]bool{}, map[profiles.ID]int{}
	runs := archive.Source(func(visit archive.Visit) error {
		return m.read(progress, func(_ *file, r profiles.Record) error { return visit(r) })
	}).Without(func(r profiles.Record) bool { return r.Kind() != record.Run || after.Erased(r) })
	err := runs.InBatches(func(batch []profiles.Record) error {
		for _, r := range batch {
			if !m.runs[r.ID()] {
				m.runs[r.ID()] = true
				m.runsOf[r.Owner()]++
			}
		}
		return m.store.Merge(batch...)
	})
	m.summary.RunsIn = max(m.runCount(after)-had, 0)
	if err == nil && !slices.ContainsFunc(m.files, func(f *file) bool { return !isStickFile(f.path) }) {
		_ = m.store.CountAsOnStick(m.runsOf) // a count that is too high only asks for another sync
	}
	return err
}

// setUnreadableApart forgets the files that Keyreef may not have written, so that
// nothing touches them, and notes the first.
func (m *merge) setUnreadableApart() {
	if first := slices.IndexFunc(m.files, (*file).foreign); first >= 0 {
		m.summary.Unreadable = m.files[first].path
	}
	m.files = slices.DeleteFunc(m.files, (*file).foreign)
}

func (m *merge) runCount(school *profiles.School) (count int) {
	for _, pupil := range everyone(school) {
		count += m.store.RunCount(pupil.ID)
	}
	return count
}

// damage returns the error for the first file that has newly been found damaged.
func (m *merge) damage() error {
	for _, f := range m.files {
		if f.damaged && !f.unfinished() && !f.setAside() {
			return failure(f.path, archive.ErrDamaged)
		}
	}
	return nil
}

func everyone(school *profiles.School) (pupils []profiles.Pupil) {
	for _, class := range school.Classes() {
		pupils = append(pupils, school.Pupils(class.ID)...)
	}
	return pupils
}

// compare counts who has come and gone. A known child under a second id is not new.
func (s *Summary) compare(before, after *profiles.School) {
	classes, pupils := map[profiles.ID]bool{}, map[profiles.ID]bool{}
	for _, old := range before.Classes() {
		if class, ok := after.Class(old.ID); ok {
			classes[class.ID] = true
		}
	}
	for _, old := range everyone(before) {
		if pupil, ok := after.Pupil(old.ID); ok {
			pupils[pupil.ID] = true
		} else {
			s.ErasedPupils++
		}
	}
	s.NewClasses, s.NewPupils = len(after.Classes())-len(classes), len(everyone(after))-len(pupils)
	s.Doubtful, s.Questions = len(after.Doubtful()), len(after.Questions())
}
