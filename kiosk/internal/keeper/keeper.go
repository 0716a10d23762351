// Package keeper stands between the event loop and the store. The loop changes
// what it has in memory at once; the keeper gets those changes to the disk in
// order, and keeps trying until it has.
package keeper

import (
	"log"
	"slices"
	"time"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

// Keeper is the station's data as the loop sees it. Its methods are for the loop alone.
type Keeper struct {
	// Change these, then Commit. Reload replaces School, so do not hold on to it.
	School  *profiles.School
	Station profiles.Station
	// Store is nil if there is none. On the loop, call only those of its methods
	// that return no error; the others belong in Do.
	Store *store.Store

	date    func() time.Time
	worker  worker
	trouble error

	handed, written int              // commits given to the worker, and known to be on the disk
	committed       profiles.Station // as last handed over
	// unwritten holds each progress that the store is behind on.
	unwritten map[profiles.ID]*profiles.Progress
	backlog   backlog // the worker's own
}

// backlog is what has been committed and not yet written.
type backlog struct {
	records []profiles.Record
	station *profiles.Station
	runs    int
}

// New returns the keeper of a store. Date labels the runs.
func New(s *store.Store, date func() time.Time) *Keeper {
	k := Without(s.Writable())
	k.Store, k.School, k.Station, k.committed, k.date = s, s.School(), s.Station(), s.Station(), date
	return k
}

// Without returns a keeper with no store, for guests alone. Trouble, if any, says why.
func Without(trouble error) *Keeper {
	return &Keeper{
		School: profiles.NewSchool(nil), trouble: trouble,
		worker: worker{finished: make(chan func(), 1)}, unwritten: map[profiles.ID]*profiles.Progress{},
	}
}

// ActiveClass returns the class on the login screen. If the station has no class,
// it returns false and one with the default settings, for guests.
func (k *Keeper) ActiveClass() (profiles.Class, bool) {
	if class, exists := k.School.Class(k.Station.ActiveClass); exists {
		return class, true
	}
	if classes := k.School.Classes(); len(classes) > 0 {
		return classes[0], true
	}
	return profiles.Class{Settings: profiles.DefaultSettings()}, false
}

// SettleLanguage gives a class the language that it is being taught in, if it
// has none. Lessons belong to a language, so it must travel on the stick.
func (k *Keeper) SettleLanguage(id profiles.ID, language string) {
	if class, exists := k.School.Class(id); exists && class.Settings.Language == "" && k.trouble == nil {
		class.Settings.Language = language
		k.School.UpdateClass(class)
		k.Commit()
	}
}

// Do runs a job off the loop, after all earlier ones, and then what the job
// returns, if anything, on the loop.
func (k *Keeper) Do(job func(*store.Store) (then func())) {
	k.worker.add(func() func() { return job(k.Store) })
}

// Finished delivers the functions that the loop must run.
func (k *Keeper) Finished() <-chan func() { return k.worker.finished }

// Busy reports whether a job is under way.
func (k *Keeper) Busy() bool { return len(k.worker.queue) > 0 }

// Settle waits for every job, in place of a loop.
func (k *Keeper) Settle() {
	for k.Busy() {
		(<-k.worker.finished)()
	}
}

// Commit saves the changes to School and Station, and whatever failed before.
// It returns a way to ask whether they are on the disk.
func (k *Keeper) Commit() (saved func() bool) { return k.commit() }

func (k *Keeper) commit(runs ...profiles.Record) (saved func() bool) {
	records := slices.Concat(k.School.TakeUnsaved(), runs)
	var station *profiles.Station
	if k.Station != k.committed {
		k.committed, station = k.Station, new(k.Station)
	}
	k.handed++
	number := k.handed
	k.Do(func(s *store.Store) func() {
		k.backlog.add(records, station, len(runs))
		err := k.backlog.write(s)
		return func() { k.wrote(number, err) }
	})
	return func() bool { return k.written >= number }
}

func (b *backlog) add(records []profiles.Record, station *profiles.Station, runs int) {
	b.records, b.runs = append(b.records, records...), b.runs+runs
	if station != nil {
		b.station = station
	}
}

func (b *backlog) write(s *store.Store) error {
	if len(b.records) > 0 {
		if err := s.Put(b.records...); err != nil {
			return err
		}
	}
	for range b.runs {
		log.Print("run saved")
	}
	b.records, b.runs = nil, 0
	if b.station != nil {
		if err := s.SetStation(*b.station); err != nil {
			return err
		}
	}
	b.station = nil
	return nil
}

func (k *Keeper) wrote(number int, err error) {
	if err != nil && k.trouble == nil {
		log.Printf("cannot save, and will keep trying: %v", err)
	}
	if k.trouble = err; err != nil {
		return
	}
	if k.written = number; !k.Behind() {
		clear(k.unwritten)
	}
}

// Behind reports whether something committed is not yet on the disk.
func (k *Keeper) Behind() bool { return k.written < k.handed }

// Trouble returns why the disk cannot be written to, or nil.
func (k *Keeper) Trouble() error { return k.trouble }

// Reload reads the school afresh, after a job has put records in the store. It
// does nothing while that would hide changes which the store has refused.
func (k *Keeper) Reload() {
	if k.trouble == nil {
		k.School = k.Store.School()
	}
}

// Load reads a pupil's progress off the loop.
func (k *Keeper) Load(pupil profiles.ID, then func(*profiles.Progress, error)) {
	if progress, ahead := k.unwritten[pupil]; ahead {
		then(progress, nil)
		return
	}
	k.Do(func(s *store.Store) func() {
		progress, err := s.Progress(pupil)
		return func() { then(progress, err) }
	})
}

// SaveRun adds a run to a pupil's progress, and saves it in a commit of its own.
func (k *Keeper) SaveRun(pupil profiles.ID, progress *profiles.Progress, run profiles.Run) (saved func() bool) {
	run.Station, run.Date = k.Station.ID, k.date()
	k.unwritten[pupil] = progress
	return k.commit(progress.Add(run))
}

// Prefer saves how a pupil likes the screen, and nothing else: the teacher may
// have renamed or moved the child during the turn.
func (k *Keeper) Prefer(id profiles.ID, preferences profiles.Preferences) {
	if pupil, exists := k.School.Pupil(id); exists {
		pupil.Preferences = preferences
		k.School.UpdatePupil(pupil)
		k.Commit()
	}
}

// BackUp makes a backup if one is due. It holds up logins, so call it when nobody types.
func (k *Keeper) BackUp() {
	if k.Store == nil || k.trouble != nil {
		return
	}
	k.Do(func(s *store.Store) func() {
		if err := s.BackupIfDue(); err != nil {
			log.Printf("cannot make a backup: %v", err)
		}
		return nil
	})
}
