package teacher_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/link"
	"keyreef/kiosk/internal/messages"
	"keyreef/profiles"
	"keyreef/profiles/exchange"
)

const (
	linkFolder = "var/lib/keyreef-link/folder"
	linkBeats  = "run/keyreef/link/beats"
)

// linkable is a station that has Syncthing, whose part the test plays.
type linkable struct {
	room
	lookout *link.Lookout
}

func newLinkable(t *testing.T, name string, setting *bool) *linkable {
	r := blank(t)
	r.Machine.InstallLink()
	r.Config.Settings.Name, r.Config.Settings.Link = name, setting
	r.Enrol(name+" class", profiles.DefaultSettings(), name+" Reed")
	return &linkable{r, &link.Lookout{}}
}

func (l *linkable) path(name string) string { return filepath.Join(l.Machine.Root, name) }

func (l *linkable) openLink() {
	l.unlock()
	l.keys("9")
	l.pick("Link by cable")
}

// trusts returns whether Syncthing has been told to let another station in.
func (l *linkable) trusts(other *linkable) bool {
	config, err := os.ReadFile(l.path("var/lib/keyreef-link/config.xml"))
	require.NoError(l.T, err)
	id, err := other.Machine.Host.LinkID(other.Keeper.Station().ID)
	require.NoError(l.T, err)
	return strings.Contains(string(config), id)
}

func (l *linkable) plugCable() {
	l.Machine.WriteFile("run/keyreef/link/cable", "")
	require.NoError(l.T, os.MkdirAll(l.path(linkBeats), 0o700))
}

// look does what the kiosk's loop does, ten seconds later.
func (l *linkable) look() {
	if target := l.Station.Link.Target(); target != l.lookout.Target {
		l.lookout = &link.Lookout{Target: target}
	}
	if sighting, news := l.lookout.Look(l.Now); news {
		l.Station.Link.See(sighting)
	}
	l.Wait(10 * time.Second)
}

// sendTo copies both folders one way.
func (l *linkable) sendTo(other *linkable) {
	for _, folder := range []string{linkFolder + "/" + exchange.PackFolder, linkBeats} {
		entries, err := os.ReadDir(l.path(folder))
		require.NoError(l.T, err)
		for _, entry := range entries {
			content, err := os.ReadFile(filepath.Join(l.path(folder), entry.Name()))
			require.NoError(l.T, err)
			other.Machine.WriteFile(folder+"/"+entry.Name(), string(content))
		}
	}
}

// meets has another station's records arrive, as by a stick.
func (l *linkable) meets(other *linkable) {
	other.plugCable()
	other.sendTo(l)
	l.look()
}

func TestTheLinkScreenSaysWhatToDoNext(t *testing.T) {
	door, window := newLinkable(t, "Door", nil), newLinkable(t, "Window", new(true))
	door.openLink()
	door.Sees("Plug the stations into one network switch")
	assert.NotContains(t, door.Machine.Requests(), "link-start")
	door.keys("↵")
	door.Sees("carry the class stick round once")
	assert.False(t, door.trusts(window))

	door.meets(window)
	assert.True(t, door.trusts(window))
	assert.Len(t, door.names("Window class"), 1)
	door.Sees("No cable", "Window", "Not in reach")

	door.plugCable()
	window.look()
	door.meets(window)
	door.Sees("still missing", "Not in reach") // one beat may be an old one
	window.look()
	door.meets(window)
	door.Sees("All stations are in reach", "In reach")
	door.Picture("link")

	for range 4 {
		door.look()
	}
	door.Sees("Not in reach")
}

func TestTheTeachersChoiceOfLinkOutlastsThePowerStrip(t *testing.T) {
	door := newLinkable(t, "Door", nil)
	door.openLink()
	door.keys("↵")
	door.Start()
	assert.Equal(t, door.path(linkFolder), door.Keeper.LinkFolder())
	assert.Len(t, door.Keeper.LinkIDs(), 1)

	door.openLink()
	door.keys("↵")
	assert.Empty(t, door.Keeper.LinkFolder())
	assert.NoDirExists(t, door.path(linkFolder))
	door.Start()
	assert.Empty(t, door.Keeper.LinkFolder())
}

func TestTheSettingsFileOverrulesTheTeachersLink(t *testing.T) {
	door := newLinkable(t, "Door", new(true))
	door.openLink()
	door.keys("↵")
	door.Sees("keyreef.toml")
	assert.NotEmpty(t, door.Keeper.LinkFolder())

	require.NoError(t, door.Machine.Host.WantLink(true))
	door.Config.Settings.Link = new(false)
	door.Start()
	assert.Empty(t, door.Keeper.LinkFolder())
	assert.NoDirExists(t, door.path(linkFolder))
}

func TestARetiredStationIsShutOutOfTheLink(t *testing.T) {
	door, window, shelf := newLinkable(t, "Door", new(true)), newLinkable(t, "Window", new(true)), newLinkable(t, "Shelf", new(true))
	door.meets(shelf)
	door.meets(window)
	window.meets(door)
	require.True(t, window.trusts(shelf), "an id travels by link")

	door.openLink()
	door.Keeper.Retire(shelf.Keeper.Station().ID)
	door.Wait(time.Second)
	door.SeesNo("Shelf")
	window.meets(door)
	assert.False(t, door.trusts(shelf))
	assert.False(t, window.trusts(shelf))
	assert.True(t, window.trusts(door))
}

func TestALinkThatFailsToStartIsTriedAgain(t *testing.T) {
	door := newLinkable(t, "Door", nil)
	obstacle := door.path("var/lib/keyreef-link/draft")
	require.NoError(t, os.Mkdir(obstacle, 0o700))
	door.openLink()
	door.keys("↵")
	door.Sees("could not be switched")
	require.NoError(t, os.Remove(obstacle))
	door.Wait(time.Minute)
	door.Sees("carry the class stick round once")
}

func TestAMachineWithoutSyncthingSaysSo(t *testing.T) {
	r, _ := owls(t)
	r.keys("9")
	r.pick("Link by cable")
	r.Sees("cannot link yet")
}

func TestEveryLinkScreenFits(t *testing.T) {
	inEveryLanguage(t, func(t tour) {
		t.Machine.InstallLink()
		t.Enrol("Owls", profiles.DefaultSettings())
		t.unlock()
		t.keys("9")
		t.pick(messages.For(t.language).Get("link.title"))
		t.menu("link-off", "", 1)
		t.visit("link-on", "↵")
		t.Keeper.Change(func(s *profiles.School) {
			for _, linkID := range []string{"near", "far", ""} {
				station := profiles.NewID()
				if s.NameStation(station, linkID+longClass); linkID != "" {
					s.AddLinkID(station, linkID)
				}
			}
		})
		t.visit("link-no-cable", "")
		t.Station.Link.See(link.Sighting{HasCable: true, InReach: []string{"near"}})
		for range 3 {
			t.visit("link-station", "↓")
		}
	})
}
