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
	Keeper  *keeper.Keeper
	Station *station.Station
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
	r.Keeper = keeper.New(data, r.Config.Date)
	r.Config.Keeper = r.Keeper
	r.Station = station.New(r.Config, r.Now)
	r.Station.Plug(r.Keyboard)
	r.Frame()
}

// Stop switches the station off.
func (r *Room) Stop() {
	if r.Station != nil {
		_ = r.Station.Close() // some stories are about a card that fails
		require.NoError(r.T, r.Keeper.Store.Close())
		r.Station = nil
	}
}

// PIN is the teacher's in a room that Enrol has set up.
const PIN = "2468"

// Enrol adds a class of made-up children, given as "First Last", makes it the
// active one, sets the PIN and restarts.
func (r *Room) Enrol(className string, settings profiles.ClassSettings, names ...string) []profiles.Pupil {
	r.T.Helper()
	k := r.Keeper
	class := k.School.AddClass(className, settings)
	var pupils []profiles.Pupil
	for _, name := range names {
		first, last, _ := strings.Cut(name, " ")
		pupils = append(pupils, k.School.AddPupil(class.ID, first, last, ""))
	}
	k.Station.ActiveClass = class.ID
	k.Station.SetPIN(PIN)
	k.Commit()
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
	progress, err := r.Keeper.Store.Progress(pupil.ID)
	require.NoError(r.T, err)
	return progress
}

// settled is the room's station with a disk that takes no time.
type settled struct{ room *Room }

func (s settled) Press(keyboard string, e input.Event) {
	s.room.Station.Press(keyboard, e)
	s.room.Keeper.Settle()
}

func (s settled) Frame(now time.Duration, c canvas.Canvas) {
	s.room.Station.Frame(now, c)
	for s.room.Keeper.Busy() {
		s.room.Keeper.Settle()
		c.Cover()
		s.room.Station.Frame(now, c)
	}
}

func (s settled) Booked() (time.Duration, bool) { return s.room.Station.Booked() }
