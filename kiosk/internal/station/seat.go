package station

import (
	"slices"
	"time"

	"keyreef/input"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// seat is a keyboard, a child and what that child is doing.
type seat struct {
	station  *Station
	desk     *ui.Desk
	keyboard *keyboard      // nil until a key is pressed
	player   *player.Player // nil with nobody logged in
	pupil    profiles.ID    // set from the moment of picking, while the progress is read
	loading  bool
	waiting  bool          // for a teacher's job, at the last frame
	removed  int           // how many of the pupil's runs had been removed at login
	ids      []profiles.ID // the pupil's ids at login
	home     ui.Screen     // the login or the welcome
	lastKey  time.Duration

	classText *messages.Catalogue // in which the station speaks, whatever the child's language
}

func (s *Station) addSeat() *seat {
	class, _ := s.Keeper.ActiveClass()
	_, keys := s.locale(class)
	added := &seat{
		station: s, lastKey: s.clock.Now(),
		desk: &ui.Desk{Clock: &s.clock, Speaker: s.Speaker, Layout: keys, Keys: input.NewTranslator(keys)},
	}
	added.desk.OtherAlphabet = added.otherAlphabet
	s.seats = append(s.seats, added)
	added.logOut()
	return added
}

func (seat *seat) attach(k *keyboard) {
	k.keys.SetStickyShift(seat.desk.Keys.StickyShift())
	seat.keyboard, seat.desk.Keys = k, k.keys
	k.keys.SetLayout(seat.desk.Layout)
}

func (seat *seat) unplugged() bool { return seat.keyboard != nil && !seat.keyboard.plugged }

// vacate logs a seat out and frees its keyboard. Its lane closes, unless it is the last.
func (s *Station) vacate(leaving *seat) {
	if s.Direct != nil {
		return
	}
	switch {
	case leaving == s.teaching:
		room{leaving}.Leave()
	case leaving.desk.Top() != leaving.home || leaving.loading:
		leaving.logOut() // the login screen itself is not reset: a child may still be looking for their picture
	}
	leaving.keyboard = nil
	if len(s.seats) > 1 {
		s.seats = slices.DeleteFunc(s.seats, func(other *seat) bool { return other == leaving })
	}
}

func (s *Station) sendIdleAway() {
	if s.Direct != nil {
		return
	}
	for _, seat := range slices.Clone(s.shown()) {
		patience := walkAway
		switch {
		case seat == s.teaching:
			patience = seat.teacherPatience()
		case seat.keyboard == nil:
			continue
		case seat.unplugged() && seat.player == nil:
			patience = 0
		case seat.desk.Top() == seat.home:
			patience = emptyLane
		}
		if s.clock.Reached(seat.lastKey + patience) {
			s.vacate(seat)
		}
	}
}

// teacherPatience returns how long the teacher's seat may be idle. A job gets
// more time, and its result gets the usual time to be read.
func (seat *seat) teacherPatience() time.Duration {
	waited := seat.waiting
	if _, seat.waiting = seat.desk.Top().(*form.Busy); seat.waiting {
		return longestWait
	}
	if waited {
		seat.lastKey = seat.station.clock.Now()
	}
	return teacherAway
}

// applyLocale gives the desk a class's language, layout and sound, and the default look.
func (seat *seat) applyLocale(class profiles.Class) {
	s := seat.station
	language, keys := s.locale(class)
	seat.desk.Text, seat.desk.Theme = messages.For(language), ui.DefaultTheme()
	seat.classText = seat.desk.Text
	seat.desk.SetLayout(keys)
	seat.desk.SoundOn = s.soundOn(class)
}

func (seat *seat) logOut() {
	// Close the screens first, since they save as they close: an unfinished run, or names half typed in.
	seat.desk.Reset(&exit{})
	seat.player, seat.pupil, seat.loading = nil, profiles.ID{}, false
	seat.endSupport()

	s, k := seat.station, seat.station.Keeper
	class, exists := k.ActiveClass()
	if !exists && !k.Station().HasPIN() {
		seat.home = &welcome{seat: seat}
	} else {
		seat.home = &child.Login{
			Desk: seat.desk, Seated: s.seated, Enter: seat.logIn, Teacher: seat.askPIN, Note: s.loginNote(),
			Classes: s.openClasses(), Switch: s.switchClass,
			Roll: child.Roll{Class: class, Pupils: k.School().Pupils(class.ID), Names: k.School().DisplayNames(class.ID)},
		}
	}
	seat.desk.Reset(seat.home)
	seat.applyLocale(class)
}

func (seat *seat) endTurn() {
	seat.logOut()
	if login, isLogin := seat.home.(*child.Login); isLogin {
		login.AfterATurn()
	}
}

func (s *Station) loginNote() string {
	if s.Terminal {
		return "station.one-seat-short"
	}
	return ""
}

func (s *Station) seated(pupil profiles.ID) bool {
	return slices.ContainsFunc(s.seats, func(seat *seat) bool { return seat.pupil == pupil })
}

// logIn starts a pupil's turn, or with the zero ID a guest's.
func (seat *seat) logIn(id profiles.ID) {
	s := seat.station
	pupil, exists := s.Keeper.School().Pupil(id)
	if !exists {
		child.Begin(seat.guest(), &s.races)
		return
	}
	if s.seated(pupil.ID) {
		return // another seat was quicker with the password
	}
	seat.pupil, seat.loading, seat.removed = pupil.ID, true, len(s.Keeper.School().RemovedRuns(pupil.ID))
	seat.ids = s.Keeper.School().Identities(pupil.ID)
	home := seat.home
	s.Keeper.Load(pupil.ID, func(progress *profiles.Progress, err error) {
		if seat.home != home {
			return // logged out meanwhile
		}
		if seat.loading = false; err != nil {
			seat.logOut()
			seat.desk.Push(&ui.Notice{Desk: seat.desk, Picture: ui.Icon("teacher"), Text: health.Trouble(seat.desk.Text, "station.cannot-read", err), Done: seat.desk.Pop})
			return
		}
		class, _ := s.Keeper.School().Class(pupil.Class)
		p := seat.sit(class, progress)
		s.Keeper.SettleLanguage(class.ID, seat.desk.Text.Language())
		p.Pupil, p.Name, p.Saver = pupil, s.Keeper.School().DisplayNames(class.ID)[pupil.ID], s.Keeper
		seat.desk.Theme = player.ThemeOf(pupil.Preferences)
		seat.applySupport()
		p.TakeTasks(s.Keeper.School())
		p.OtherStations = s.knowsOthers()
		child.Begin(p, &s.races)
	})
}

func (seat *seat) guest() *player.Player {
	class, _ := seat.station.Keeper.ActiveClass()
	p := seat.sit(class, profiles.NewProgress(profiles.ID{}))
	p.Name = seat.desk.Text.Get("login.guest")
	return p
}

func (seat *seat) sit(class profiles.Class, progress *profiles.Progress) *player.Player {
	s := seat.station
	seat.applyLocale(class)
	seat.player = &player.Player{
		Desk: seat.desk, Settings: class.Settings, Progress: progress, Rand: s.Rand,
		Course: player.CourseFor(seat.desk.Text.Language(), seat.desk.Layout), WordLists: s.wordLists(class, seat.desk.Layout),
		Began: s.clock.Now(), Leave: seat.endTurn,
	}
	return seat.player
}

func (seat *seat) showDirect() {
	p := seat.guest()
	p.Leave = room{seat}.Quit
	seat.desk.Reset(&exit{p.Leave})
	seat.station.Direct(p)
}
