package station

import (
	"context"
	"log"
	"slices"
	"time"

	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// firstBoot fetches the classes from the class stick with no key pressed, on a
// card whose keyreef.toml has a PIN or a class. It works behind the first screen,
// so the station can be used or set up by hand meanwhile.
type firstBoot struct {
	wanted            bool
	looking, fetching bool
	failed            bool // the stick that is plugged in has given nothing, or only a part
	nextLook, fetched time.Duration
	tried             []systemd.Stick // each is tried once, until it is pulled
}

func (s *Station) hasClass() bool {
	_, exists := s.Keeper.ActiveClass()
	return exists
}

func (s *Station) wantsFirstBoot() bool {
	return (s.Settings.PIN != "" || s.Settings.Class != "") && s.Keeper.HasStore() && s.Keeper.Trouble() == nil && !s.hasClass()
}

// lookForClassStick looks once a second, until the station has a class.
func (s *Station) lookForClassStick() {
	f := &s.firstBoot
	if f.wanted = f.wanted && !s.hasClass(); !f.wanted || f.looking || f.fetching || s.teaching != nil || s.resting || !s.clock.Reached(f.nextLook) {
		return
	}
	f.looking = true
	keeper.Start(s.Keeper, keeper.Job[[]systemd.Stick]{
		Worker: keeper.Stick,
		Work:   func(context.Context, *store.Store) ([]systemd.Stick, error) { return s.Host.Sticks(), nil },
		Done: func(sticks []systemd.Stick, _ error) {
			f.looking, f.nextLook = false, s.clock.Now()+time.Second
			f.tried = slices.DeleteFunc(f.tried, func(stick systemd.Stick) bool { return !slices.Contains(sticks, stick) })
			f.failed = f.failed && len(f.tried) > 0
			if at := slices.IndexFunc(sticks, func(stick systemd.Stick) bool { return !slices.Contains(f.tried, stick) }); at >= 0 {
				s.fetchClasses(sticks[at])
			}
		},
	})
}

func (s *Station) fetchClasses(stick systemd.Stick) {
	f := &s.firstBoot
	f.fetching, f.tried = true, append(f.tried, stick)
	keeper.Start(s.Keeper, keeper.Job[exchange.Summary]{
		Worker: keeper.Stick,
		Work: func(_ context.Context, data *store.Store) (exchange.Summary, error) {
			s.Host.CatchUpWithStick(stick.Path)
			s.Host.RestSticks() // so that it is clean by the time the screen says so
			return exchange.Restore(data, stick.Path, nil)
		},
		Done: func(_ exchange.Summary, err error) {
			f.fetching, f.fetched, f.failed = false, s.clock.Now(), err != nil || !s.hasClass()
			s.chooseClass()
			if err != nil {
				log.Printf("cannot fetch the classes: %v", err)
			}
		},
	})
}

// chooseClass shows the class that keyreef.toml names, unless a teacher has chosen one.
func (s *Station) chooseClass() {
	if s.Settings.Class == "" || !s.Keeper.Station().ActiveClass.IsZero() {
		return
	}
	if class, exists := s.Keeper.School().ClassNamed(s.Settings.Class); exists {
		s.Keeper.SetActiveClass(class.ID)
	}
}

// firstBootNotice says what the first boot is doing or waiting for, or returns "".
func (s *Station) firstBootNotice(text *messages.Catalogue) string {
	switch f := s.firstBoot; {
	case f.fetching:
		return text.Get("stick.leave-in")
	case f.failed && f.wanted:
		return text.Get("admin.first-nothing")
	case f.failed && s.lastKey < f.fetched: // until somebody is there to read it
		return text.Get("admin.first-partly")
	case f.wanted && s.Settings.Class != "":
		return text.Get("admin.first-plug-in")
	case s.Settings.Class != "" && s.hasClass() && s.Keeper.Station().ActiveClass.IsZero():
		return text.Get("admin.no-such-class", "Class", ui.Shorten(s.Settings.Class, 24))
	case s.lastKey < f.fetched && !s.clock.Reached(f.fetched+time.Minute):
		return text.Get("stick.pull-out")
	default:
		return ""
	}
}
