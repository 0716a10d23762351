// Package keeper owns the station's data while the kiosk runs.
//
// Screens read copies ([Keeper.School], [Keeper.Station]) and make changes through
// methods ([Keeper.Change], [Keeper.ChangeStation], [Keeper.SaveRun]). A change
// takes effect in memory at once. The keeper then writes it to the card, in
// order, and keeps it until that has worked.
//
// Anything else that may be slow is a [Job]. Jobs that touch a USB stick have
// their own worker, so a stick that stops answering never holds up a save.
//
// Every function here must be called on the event loop.
package keeper

import (
	"context"
	"log"
	"time"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

// Keeper is the station's data, and the workers that read and write it.
type Keeper struct {
	*data
	only profiles.ID // the one class that it may show, or zero: see LimitedTo
}

// data is what a keeper shares with its limited ones.
type data struct {
	school  *profiles.School
	station profiles.Station
	store   *store.Store // nil if there is none
	date    func() time.Time
	merges  int
	link    link
	version string

	workers
	saves
}

// New returns the keeper of a store. Date labels the runs.
func New(s *store.Store, date func() time.Time) *Keeper {
	k := Without(s.Writable())
	k.store, k.school, k.station, k.date = s, s.School(), s.Station(), date
	return k
}

// Without returns a keeper with no store, for guests alone. Trouble, if any, says why.
func Without(trouble error) *Keeper {
	return &Keeper{data: &data{
		school: profiles.NewSchool(nil), workers: newWorkers(),
		saves: saves{trouble: trouble, unwritten: map[profiles.ID]*profiles.Progress{}},
	}}
}

// School returns a copy of the classes and pupils. It is cheap, and a job may
// take it along. Changing the copy changes nothing here: use Change.
func (k *Keeper) School() *profiles.School {
	if k.IsLimited() {
		return k.school.Only(k.only)
	}
	return k.school.Clone()
}

// Station returns this station's own settings.
func (k *Keeper) Station() profiles.Station { return k.station }

// Change edits the classes and pupils, and saves the edits in one commit.
func (k *Keeper) Change(edit func(*profiles.School)) {
	if k.IsLimited() {
		k.school.ChangeOnly(k.only, edit)
	} else {
		edit(k.school)
	}
	if records := k.school.TakeUnsaved(); len(records) > 0 {
		k.commit(batch{records: records})
	}
}

// ChangePupil edits a pupil as they are now, if they still exist. A screen's own
// copy may be old, and saving that would undo what has changed since.
func (k *Keeper) ChangePupil(id profiles.ID, edit func(*profiles.Pupil)) {
	if pupil, exists := k.school.Pupil(id); exists {
		edit(&pupil)
		k.Change(func(s *profiles.School) { s.UpdatePupil(pupil) })
	}
}

// ChangeStation edits this station's own settings, and saves them. A new name is
// also recorded for the other stations.
func (k *Keeper) ChangeStation(edit func(*profiles.Station)) {
	before := k.station
	if edit(&k.station); k.IsLimited() {
		class := k.station.ActiveClass
		k.station = before
		k.station.ActiveClass = class
	}
	if k.station == before {
		return
	}
	if k.station.Name != before.Name {
		k.school.NameStation(k.station.ID, k.station.Name)
	}
	k.commit(batch{records: k.school.TakeUnsaved(), station: new(k.station)})
}

// addMerged brings to memory what a job has merged into the store. The store has
// built its school off the loop, so that one is taken as it is, unless memory holds
// changes that the store does not have yet.
func (k *Keeper) addMerged() {
	if k.store == nil {
		return
	}
	before, stored := k.school.Checksum(), k.store.School()
	if k.written < k.lastChange {
		k.school.Add(stored.Records()...)
	} else if stored.Checksum() != before {
		k.school = stored
	}
	if k.school.Checksum() != before {
		k.merges++
	}
}

// Merges counts how often changes have come in from elsewhere. Whoever keeps
// something from School should read it again when the count goes up.
func (k *Keeper) Merges() int { return k.merges }

// ActiveClass returns the class on the login screen. If the station has no class,
// it returns false and one with the default settings, for guests. A limited keeper
// returns its own class.
func (k *Keeper) ActiveClass() (profiles.Class, bool) {
	school := k.School()
	if class, exists := school.Class(k.station.ActiveClass); exists {
		return class, true
	}
	if classes := school.Classes(); len(classes) > 0 {
		return classes[0], true
	}
	return profiles.Class{Settings: profiles.DefaultSettings()}, false
}

// SetActiveClass puts a class on the login screen.
func (k *Keeper) SetActiveClass(class profiles.ID) {
	k.ChangeStation(func(s *profiles.Station) { s.ActiveClass = class })
}

// SettleLanguage gives a class the language that it is being taught in, if it
// has none. Lessons belong to a language, so it must travel on the stick.
func (k *Keeper) SettleLanguage(id profiles.ID, language string) {
	if class, exists := k.school.Class(id); exists && class.Settings.Language == "" && k.trouble == nil {
		class.Settings.Language = language
		k.Change(func(s *profiles.School) { s.UpdateClass(class) })
	}
}

// Prefer saves how a pupil likes the screen.
func (k *Keeper) Prefer(id profiles.ID, preferences profiles.Preferences) {
	k.ChangePupil(id, func(p *profiles.Pupil) { p.Preferences = preferences })
}

// Load reads a pupil's progress off the loop.
func (k *Keeper) Load(pupil profiles.ID, then func(*profiles.Progress, error)) {
	if progress, ahead := k.unwritten[pupil]; ahead {
		then(progress, nil)
		return
	}
	Start(k, Job[*profiles.Progress]{
		Work: func(_ context.Context, s *store.Store) (*profiles.Progress, error) { return s.Progress(pupil) },
		Done: then,
	})
}

// SaveRun adds a run to a pupil's progress, and saves it in a commit of its own.
func (k *Keeper) SaveRun(pupil profiles.ID, progress *profiles.Progress, run profiles.Run) (saved func() bool) {
	run.Station, run.Date, run.Mark = k.station.ID, k.date(), k.school.Calendar().LatestMark()
	k.unwritten[pupil] = progress
	return k.commit(batch{records: []profiles.Record{progress.Add(run)}, runs: 1})
}

// BackUp makes a backup if one is due. It holds up logins, so call it when nobody types.
func (k *Keeper) BackUp() {
	if k.store == nil || k.trouble != nil {
		return
	}
	k.add(Card, func(fault error) func() {
		if fault == nil {
			backUp(k.store)
		}
		return nil
	})
}

// backUp only logs a failure: the data itself is saved, and the backup stays due.
func backUp(s *store.Store) {
	if err := s.BackupIfDue(); err != nil {
		log.Printf("cannot make a backup: %v", err)
	}
}

// HasStore reports whether there is a store. The methods below it need one.
func (k *Keeper) HasStore() bool { return k.store != nil }

// RunCount returns how many of a pupil's runs are stored.
func (k *Keeper) RunCount(pupil profiles.ID) int { return k.store.RunCount(pupil) }

// RunsNotOnStick returns how many runs have come since the last sync.
func (k *Keeper) RunsNotOnStick() int { return k.store.RunsNotOnStick() }

// Recovery returns what a repair of the store found, until a teacher has read it.
func (k *Keeper) Recovery() (store.Recovery, bool) { return k.store.Recovery() }
