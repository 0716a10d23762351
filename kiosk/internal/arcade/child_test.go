package arcade

import (
	"cmp"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/story"
	"keyreef/profiles"
)

func TestMain(m *testing.M) {
	canSpeak = func() bool { return true } // whatever this machine has installed
	os.Exit(m.Run())
}

// child is a story with its player.
type child struct {
	*story.Story
	*player.Player
}

// visit seats a guest. With no layout, it is the one named like the language.
func visit(t testing.TB, language, layout string) child {
	s, p := story.AtDesk(t, language, cmp.Or(layout, language))
	return child{s, p}
}

// memorySaver keeps a pupil's runs in the progress alone.
type memorySaver struct{}

func (memorySaver) Prefer(profiles.ID, profiles.Preferences)     {}
func (memorySaver) SendPostcard(profiles.ID, string) func() bool { return nil }
func (memorySaver) Reef(profiles.ID) profiles.Reef               { return nil }
func (memorySaver) ArrangeReef(profiles.ID, profiles.Reef)       {}

func (memorySaver) SaveRun(_ profiles.ID, progress *profiles.Progress, run profiles.Run) func() bool {
	progress.Add(run)
	return func() bool { return true }
}

// enrol seats a pupil who has reached a lesson.
func enrol(t testing.TB, lesson int) child {
	c := visit(t, "en", "us")
	c.Saver, c.Pupil.Opened = memorySaver{}, []string{c.Course.Lessons()[lesson].ID}
	c.Settings.TurnMinutes = 0
	return c
}

func (c child) play(game string, options ...option) {
	s := defaultSetup(c.Player, game)
	for _, o := range options {
		s = s.with(o)
	}
	s.start()
	c.Frame()
}

func (c child) playing() bool {
	_, ok := c.Desk.Top().(*session)
	return ok
}

func (c child) ear() *story.Ear { return c.Desk.Speaker.(*story.Ear) }

// wanted waits for the game to want a character, and returns it.
func (c child) wanted() rune {
	scene := c.Desk.Top().(*session).scene
	if heard, ok := scene.(*catchScene); ok && heard.state.Hidden {
		letter, _ := heard.State().Run.Next()
		require.Equal(c.T, c.Desk.KeyName(letter), c.ear().Speech[len(c.ear().Speech)-1], "the child has only heard it")
		return letter
	}
	for {
		require.True(c.T, c.playing())
		if next := scene.next(); next != 0 {
			return next
		}
		c.skip(time.Second / 2)
	}
}

// hit types right characters.
func (c child) hit(count int) (typed string) {
	for range count {
		next := string(c.wanted())
		c.Type(next)
		typed += next
	}
	return typed
}

func (c child) hitWithCapsLock() {
	presses := c.Desk.Layout.Presses(c.wanted())
	c.Press(presses[len(presses)-1].Code)
}

// skip lets time pass without the frames in between.
func (c child) skip(length time.Duration) {
	c.Now += length
	c.Frame()
}

func (c child) stop() { c.Press(input.KeyEsc, input.KeyRight, input.KeyEnter) }
