package station

import (
	"slices"
	"time"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/teacher"
	"keyreef/profiles"
)

// room does what the teacher's screens at one seat ask of the station.
type room struct{ seat *seat }

func (seat *seat) office() teacher.Office {
	s := seat.station
	return teacher.Office{
		Desk: seat.desk, Keeper: s.Keeper, Host: s.Host, Link: s.Link, Room: room{seat}, Version: s.Version, PINThrottle: &s.pinThrottle,
		SoundFixed: s.Settings.Sound != nil, LanguageFixed: s.Settings.Language != "", LayoutFixed: s.Settings.Layout != "",
	}
}

func (seat *seat) askPIN() { seat.desk.Push(teacher.Door(seat.office())) }

func (seat *seat) setUp() {
	room{seat}.TakeOver()
	seat.desk.Push(teacher.Setup(seat.office()))
}

func (r room) TakeOver() {
	s := r.seat.station
	if s.teaching != nil || !slices.Contains(s.seats, r.seat) {
		return
	}
	s.teaching = r.seat
	for _, other := range s.seats {
		if other != r.seat {
			s.interrupt(other)
		}
	}
}

func (r room) Leave() {
	s := r.seat.station
	if s.teaching != r.seat {
		r.seat.logOut()
		return
	}
	s.teaching = nil
	for _, seat := range s.seats {
		seat.lastKey = s.clock.Now()
	}
	r.seat.logOut()
	s.refreshSeats()
}

// followMerges shows the children what a sync brought after the teacher had left.
func (s *Station) followMerges() {
	if s.teaching != nil || s.merges == s.Keeper.Merges() {
		return
	}
	// A link merges at any moment, and must not start a child's login again halfway.
	const pause = 3 * time.Second
	if s.Keeper.LinkFolder() == "" || s.clock.Reached(s.lastKey+pause) {
		s.refreshSeats()
	}
}

// refreshSeats brings changed classes and pupils to every login screen and turn.
func (s *Station) refreshSeats() {
	s.merges = s.Keeper.Merges()
	for _, seat := range s.seats {
		if seat.player == nil || !seat.refresh() {
			seat.logOut()
		}
	}
}

// refresh brings the teacher's changes to a turn that is under way. It reports
// false if the turn cannot go on, because the child was erased, joined or parted,
// or one of their runs was removed.
func (seat *seat) refresh() bool {
	s, p := seat.station, seat.player
	if p.IsGuest() {
		return true
	}
	school := s.Keeper.School()
	pupil, exists := school.Pupil(p.Pupil.ID)
	if !exists || pupil.ID != p.Pupil.ID || len(school.RemovedRuns(pupil.ID)) != seat.removed {
		return false
	}
	ids := school.Identities(pupil.ID)
	if slices.ContainsFunc(seat.ids, func(id profiles.ID) bool { return !slices.Contains(ids, id) }) {
		return false
	}
	class, _ := school.Class(pupil.Class)
	p.Pupil, p.Name, p.Settings = pupil, school.DisplayNames(class.ID)[pupil.ID], pupil.Support.Over(class.Settings)
	p.Desk.SoundOn = s.soundOn(profiles.Class{Settings: p.Settings})
	p.TakeLists(school, s.wordLists(class, p.Desk.Keycaps()))
	return true
}

func (r room) LogIn(pupil profiles.ID) {
	r.Leave()
	for _, other := range r.seat.station.seats {
		if other.pupil == pupil {
			other.logOut()
		}
	}
	r.seat.logIn(pupil)
}

func (r room) Locale(class profiles.Class) (string, *layout.Layout) {
	return r.seat.station.locale(class)
}

func (r room) Keyboards() (plugged []string) {
	for id, k := range r.seat.station.keyboards {
		if k.plugged {
			plugged = append(plugged, id)
		}
	}
	slices.Sort(plugged)
	return plugged
}

func (r room) Date() time.Time { return r.seat.station.Date() }

func (r room) Quit() { r.seat.station.done = true }
