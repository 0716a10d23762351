package station

import (
	"time"

	"keyreef/engine/course"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/teacher"
	"keyreef/kiosk/internal/ui"
)

const (
	flashLength = 3 * time.Second
	// plugGrace is how long keyboards may take to announce themselves at the start.
	plugGrace = 500 * time.Millisecond
)

// notices are the messages that the station shows on top of the seats.
type notices struct {
	started       time.Duration
	keyboardFault string // a message's id
	flashed       string // the id of a message that shows for a moment
	flashedAt     time.Duration
}

func (n *notices) flash(message string, now time.Duration) { n.flashed, n.flashedAt = message, now }

// KeyboardsDenied notes that keyboards are there and may not be read. On a station
// that only means that udev is slow to hand them over, so children are not told.
func (s *Station) KeyboardsDenied() {
	if !s.Host.IsStation() {
		s.notices.keyboardFault = "station.denied"
	}
}

// KeyboardBusy notes that another program holds a keyboard.
func (s *Station) KeyboardBusy() { s.notices.keyboardFault = "station.busy" }

// notice returns the most pressing thing to say. What only an adult can mend
// waits until nobody is logged in, unless runs are at stake.
func (s *Station) notice(desk *ui.Desk) string {
	text, k := desk.Text, s.Keeper
	atHome := len(s.seats) == 1 && s.seats[0].desk.Top() == s.seats[0].home
	firstBoot := s.firstBootNotice(text)
	switch {
	case s.notices.keyboardFault != "":
		return text.Get(s.notices.keyboardFault)
	case atHome && s.firstBoot.fetching:
		return firstBoot
	case !s.Terminal && !s.HasKeyboard() && s.seats[0].keyboard == nil && s.clock.Reached(s.notices.started+plugGrace):
		return text.Get("station.no-keyboard")
	case s.notices.flashed != "" && !s.clock.Reached(s.notices.flashedAt+flashLength):
		return text.Get(s.notices.flashed)
	case k.ReadOnly() && s.Host.IsStation() && s.teaching != nil:
		return "" // the rescue has said it
	case k.ReadOnly() && s.Host.IsStation() && atHome:
		return text.Get("admin.worn-notice")
	case k.Trouble() != nil && k.Behind():
		return health.Trouble(text, "station.cannot-save", k.Trouble())
	case !atHome:
		return ""
	case k.Trouble() != nil:
		return health.Trouble(text, "station.cannot-store", k.Trouble())
	case len(s.Mistakes) > 0:
		return health.Mistake(text, s.Mistakes[0])
	case k.LinkTrouble() != nil:
		return teacher.LinkTrouble(text, k.LinkTrouble())
	case firstBoot != "":
		return firstBoot
	case !course.Fits(text.Language(), desk.Layout):
		lessons := messages.For(player.LanguageOn(text.Language(), desk.Layout))
		return text.Get("station.mismatch", "Layout", desk.Layout.Name(), "Language", lessons.Get("common.language"))
	case s.repaired():
		return text.Get("station.repaired")
	case s.lacksPIN():
		return text.Get("station.no-pin")
	default:
		return ""
	}
}

// HasKeyboard reports whether any keyboard is plugged in.
func (s *Station) HasKeyboard() bool {
	for _, k := range s.keyboards {
		if k.plugged {
			return true
		}
	}
	return false
}

// lacksPIN reports whether there are classes that any child could change or erase.
func (s *Station) lacksPIN() bool {
	return !s.Keeper.Station().HasPIN() && len(s.Keeper.School().Classes()) > 0
}

func (s *Station) repaired() bool {
	if !s.Keeper.HasStore() {
		return false
	}
	_, repaired := s.Keeper.Recovery()
	return repaired
}

// drawNotice lays a notice above the hints, or over the title where it would hide a child's keyboard.
func (s *Station) drawNotice(c canvas.Canvas, desk *ui.Desk) {
	words := s.notice(desk)
	if words == "" {
		return
	}
	rows := len(ui.Wrap(words, c.Width-2))
	strip := c.Rows(0, rows)
	if s.seats[0].player == nil && len(s.shown()) == 1 {
		strip = c.Rows(c.Height-rows-1, rows)
	}
	strip.Cover()
	strip.Fill(canvas.Yellow)
	ui.Centred(strip.Inset(1, 0), 0, words, canvas.Ink)
}
