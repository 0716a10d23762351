// Package classroom runs a whole station in a story, on a real store and a pretend host.
package classroom

import (
	"io"
	"log"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/station"
	"keyreef/kiosk/internal/story"
	"keyreef/profiles"
	"keyreef/profiles/store"
	"keyreef/systemd/stationtest"
)

// Room is a station and the story of what happens at it.
type Room struct {
	*story.Story
	Config  station.Config // read at each Start
	Dir     string         // the data folder
	Machine *stationtest.Station
	Ear     *story.Ear
	Store   *store.Store
	Keeper  *keeper.Keeper
	Station *station.Station

	workers map[keeper.Worker]*worker
}

// New switches on a blank station with one US keyboard.
func New(t testing.TB) *Room {
	log.SetOutput(io.Discard)
	keys, err := layout.Load("us")
	require.NoError(t, err)
	r := &Room{Dir: t.TempDir(), Machine: stationtest.New(t), Ear: &story.Ear{}}
	r.Story = story.New(t, settled{r}, keys)
	r.Config = station.Config{
		Host: r.Machine.Host, Speaker: r.Ear, Rand: rand.New(rand.NewPCG(1, 2)), Version: "1.0.0",
		Date: func() time.Time { return time.Date(2026, time.September, 14, 8, 0, 0, 0, time.UTC).Add(r.Now) },
	}
	t.Cleanup(r.Stop)
	r.Start()
	return r
}

// Start switches the station on, after switching it off if need be.
func (r *Room) Start() {
	r.T.Helper()
	r.Stop()
	data, err := store.Open(r.Dir)
	require.NoError(r.T, err)
	r.Store, r.Keeper = data, keeper.New(data, r.Config.Date)
	r.workers = map[keeper.Worker]*worker{keeper.Card: {}, keeper.Stick: {}, keeper.Link: {}}
	r.Keeper.SetScheduler(r.schedule)
	r.Config.Keeper = r.Keeper
	r.Station = station.New(r.Config, r.Now)
	r.Station.Plug(r.Keyboard)
	r.Frame()
}

// Stop switches the station off. A job that is held for the stick never runs.
func (r *Room) Stop() {
	if r.Station != nil {
		r.Release(keeper.Card)
		_ = r.Station.Close() // some stories are about a card that fails
		require.NoError(r.T, r.Store.Close())
		r.Station = nil
	}
}

// PIN is the teacher's in a room that Enrol has set up.
const PIN = "2468"

// Enrol adds a class of made-up children, given as "First Last", makes it the
// active one, sets the PIN and restarts.
func (r *Room) Enrol(className string, settings profiles.ClassSettings, names ...string) []profiles.Pupil {
	r.T.Helper()
	var class profiles.Class
	var pupils []profiles.Pupil
	r.Keeper.Change(func(s *profiles.School) {
		class = s.AddClass(className, settings)
		for _, name := range names {
			first, last, _ := strings.Cut(name, " ")
			pupils = append(pupils, s.AddPupil(class.ID, first, last, ""))
		}
	})
	r.Keeper.ChangeStation(func(s *profiles.Station) {
		s.ActiveClass = class.ID
		s.SetPIN(PIN)
	})
	if settings.Layout != "" {
		var err error
		r.Layout, err = layout.Load(settings.Layout)
		require.NoError(r.T, err)
	}
	r.Start()
	return pupils
}

// Progress returns what the store holds of a pupil.
func (r *Room) Progress(pupil profiles.Pupil) *profiles.Progress {
	progress, err := r.Store.Progress(pupil.ID)
	require.NoError(r.T, err)
	return progress
}

// settled is the room's station with jobs that take no time, unless they are held.
type settled struct{ room *Room }

func (s settled) Press(keyboard string, e input.Event) {
	s.room.Station.Press(keyboard, e)
	s.room.settle()
}

func (s settled) Frame(now time.Duration, c canvas.Canvas) {
	s.room.Station.Frame(now, c)
	for s.room.working() {
		s.room.settle()
		c.Cover()
		s.room.Station.Frame(now, c)
	}
}

func (s settled) Booked() (time.Duration, bool) { return s.room.Station.Booked() }
