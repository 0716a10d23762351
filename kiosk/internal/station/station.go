// Package station is the whole kiosk without its devices: keys and times go in,
// frames come out. It gives each keyboard a seat, each seat a lane of the
// display, and each child a turn. The loop and the tests drive it alike.
package station

import (
	"math/rand/v2"
	"time"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/link"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/teacher"
	"keyreef/kiosk/internal/teacher/hardware"
	"keyreef/kiosk/internal/ui"
	"keyreef/systemd"
)

const (
	// walkAway is how long a seat may be idle before its child is logged out.
	walkAway = 2 * time.Minute
	// teacherAway is the same for a teacher, who needs time to read the overview.
	teacherAway = 3 * time.Minute
	// longestWait is how long a teacher's job may keep the children from the station.
	longestWait = 6 * time.Minute
	// emptyLane is how long a lane with nobody logged in takes room from the others.
	emptyLane = 45 * time.Second
	// defaultRest is how long the screen stays lit, unless keyreef.toml says otherwise.
	defaultRest = 10 * time.Minute
	// lull is how long nobody must have typed before a backup starts.
	lull = 20 * time.Second
	// retryEvery is how often a failed save is tried again.
	retryEvery = 5 * time.Second
)

// Config is what a station is made of.
type Config struct {
	Keeper   *keeper.Keeper
	Host     *systemd.Host
	Speaker  ui.Speaker
	Rand     *rand.Rand
	Date     func() time.Time
	Version  string
	Terminal bool // keys come from a terminal, so there is one seat

	Language, Layout string // from flags, which beat every setting
	SystemLanguage   string // used when nothing else names a language
	LinkFolder       string // from the flag
	Settings         systemd.Settings
	Mistakes         []systemd.Mistake
	NeedsPIN         bool // the PIN has just been reset

	// Direct, if set, opens one screen for a guest. The station ends when that screen closes.
	Direct func(*player.Player)
}

// Station is the state of the kiosk. One goroutine owns it.
type Station struct {
	Config
	Link *link.Link

	clock       ui.Clock
	keyboards   map[string]*keyboard
	seats       []*seat // never empty
	teaching    *seat   // has the whole display, if not nil
	pinThrottle teacher.PINThrottle
	races       child.Races
	notices     notices
	firstBoot   firstBoot

	width, height int
	lastKey       time.Duration
	resting       bool
	backedUp      bool // since the last key
	merges        int  // the keeper's count when the seats were last refreshed
	nextRetry     time.Duration
	done          bool
}

// New returns a station with one seat, which the first key takes.
func New(config Config, now time.Duration) *Station {
	s := &Station{Config: config, keyboards: map[string]*keyboard{}, lastKey: now}
	s.races.OneSeat = config.Terminal
	s.clock.Set(now)
	s.notices.started = now
	s.Keeper.SetVersion(config.Version)
	s.adoptSettings()
	s.Link = link.New(s.Keeper, s.Host, s.Settings.Link, s.LinkFolder)
	s.firstBoot.wanted = s.wantsFirstBoot()
	first := s.addSeat()
	switch {
	case config.Direct != nil:
		first.showDirect()
	case config.NeedsPIN:
		first.setUp()
	}
	return s
}

// Frame lets time pass, and draws.
func (s *Station) Frame(now time.Duration, c canvas.Canvas) {
	s.clock.Set(now)
	c = hardware.Inside(c, s.Keeper.Station().Margin)
	if c.Width != s.width || c.Height != s.height {
		s.width, s.height = c.Width, c.Height
		if s.tooSmall() {
			s.interrupt(s.seats...)
		}
	}
	s.sendIdleAway()
	s.lookForClassStick()
	s.Link.Tend(&s.clock, s.teaching != nil)
	s.followMerges()
	s.lookAfterData()
	if rest := s.restAfter(); rest > 0 && !s.resting && s.clock.Reached(s.lastKey+rest) {
		s.resting = true
		s.interrupt(s.seats...)
	}
	for _, seat := range s.shown() {
		seat.desk.Tick()
	}
	s.draw(c)
}

func (s *Station) restAfter() time.Duration {
	switch {
	case s.Settings.ScreenRest != nil:
		return *s.Settings.ScreenRest
	case s.Terminal:
		return 0 // a desktop has its own screen saver
	default:
		return defaultRest
	}
}

func (s *Station) lookAfterData() {
	k := s.Keeper
	switch {
	case k.Busy(keeper.Card):
	case k.Behind():
		if s.clock.Reached(s.nextRetry) {
			s.nextRetry = s.clock.Now() + retryEvery
			k.Save()
		}
	case !s.backedUp && k.HasStore() && s.clock.Reached(s.lastKey+lull):
		s.backedUp = true
		k.BackUp()
	}
}

func (s *Station) interrupt(seats ...*seat) {
	for _, seat := range seats {
		seat.desk.Top().Update(ui.Event{Kind: ui.Interrupted})
	}
}

// Booked returns when the next frame is wanted, if ever.
func (s *Station) Booked() (time.Duration, bool) { return s.clock.Booked() }

// Done reports whether the station has been told to end.
func (s *Station) Done() bool { return s.done }

// Close ends every turn and waits for the card. The error is why something could not be saved.
func (s *Station) Close() error {
	for _, seat := range s.seats {
		seat.desk.Reset(&exit{})
	}
	return s.Keeper.Flush()
}

// exit is a screen that does something as soon as it comes to the top.
type exit struct{ leave func() }

func (x *exit) Update(e ui.Event) {
	if e.Kind == ui.Ticked && x.leave != nil {
		x.leave()
	}
}

func (*exit) Draw(c canvas.Canvas) { c.Fill(ui.Backdrop) }
