//go:build image

package imagetest

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
)

const (
	firstPIN = "2468"
	// The child is made up.
	roster = "First name,Last name,Class\nZoë,Muster,3b\n"
)

// setUp goes from the welcome screen to the question where the class comes from.
func (s *station) setUp() {
	s.t.Helper()
	s.setUpUntilThePIN()
	s.enter(firstPIN, firstPIN)
}

func (s *station) setUpUntilThePIN() {
	s.t.Helper()
	s.sees("station.set-up")
	s.waitForKeyboard()
	s.press(input.KeyTab)
	if !s.preset {
		for _, question := range []string{"setup.language-intro", "setup.layout-intro", "setup.check-ask"} {
			s.sees(question)
			s.press(input.KeyEnter)
		}
	}
	s.sees("setup.pin-choose")
}

func (s *station) waitForKeyboard() {
	s.t.Helper()
	s.waitUntil("ls -l /proc/" + s.kiosk() + "/fd | grep /dev/input/event")
}

// setUpWithAClass ends at the login screen, with the roster's stick still in.
func (s *station) setUpWithAClass() *stick {
	s.t.Helper()
	s.setUp()
	stick := newStick(s.t)
	stick.put("3b.csv", roster)
	s.plug(stick)
	s.choose("class.import")
	s.sees("stick.which-file")
	s.press(input.KeyEnter)
	s.sees("roster.accept")
	s.press(input.KeyEnter)
	s.waitForMatch(`3b.* 1 `)
	s.press(input.KeyEnter)
	s.choose("roster.delete-no")
	s.finishSetUp()
	return stick
}

func (s *station) finishSetUp() {
	s.t.Helper()
	s.sees("setup.ready")
	s.press(input.KeyEnter)
	s.sees("login.title")
}

// typeALesson logs the child in for the first time, and returns as soon as the
// screen says that the run is saved.
func (s *station) typeALesson() {
	s.t.Helper()
	s.press(input.KeyEnter)
	s.sees("login.hello")
	lesson := regexp.MustCompile(`[fj]+( [fj]+){4,}`)
	var text string
	s.waitFor("Enter has led past the guide's steps", func() bool {
		s.press(input.KeyEnter)
		text = lesson.FindString(s.text())
		return text != ""
	})
	s.photograph("lesson")
	s.typeText(text)
	s.sees("common.saved")
}

// logOut leads from a lesson's result to the login screen.
func (s *station) logOut() {
	s.t.Helper()
	s.waitFor("the login screen", func() bool {
		s.press(input.KeyEsc)
		return strings.Contains(s.text(), s.message("login.title"))
	})
}

func (s *station) openTeachersMenu(pin string) {
	s.t.Helper()
	s.sees("login.title")
	s.waitForKeyboard()
	s.press(input.KeyTab)
	s.sees("teacher.pin-ask")
	s.enter(pin)
	s.sees("teacher.overview")
}

// assertClassKept looks for the child and her one run. It reads a copy of the
// store, since the kiosk holds the lock.
func (s *station) assertClassKept() {
	s.t.Helper()
	assertChildAndRun(s.t, s.sh("copy=$(mktemp -d); cp /var/lib/keyreef/keyreef.db $copy; keyreef --data $copy class list --json"))
	assert.NotContains(s.t, s.text(), s.message("station.repaired"))
}

func assertChildAndRun(t *testing.T, classList string) {
	t.Helper()
	type pupil struct {
		FirstName string `json:"first_name"`
		Runs      int
	}
	var list struct{ Classes []struct{ Pupils []pupil } }
	require.NoError(t, json.Unmarshal([]byte(classList), &list), classList)
	require.Len(t, list.Classes, 1)
	assert.Equal(t, []pupil{{"Zoë", 1}}, list.Classes[0].Pupils)
}
