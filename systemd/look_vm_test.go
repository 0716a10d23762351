//go:build vm && linux

package systemd_test

import (
	"flag"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/profiles"
	"keyreef/profiles/store"
	"keyreef/systemd/internal/vm"
)

var (
	lookScreen  = flag.String("screen", "1920x1080", "the screen of TestLook")
	lookCommand = flag.String("command", "", "keyreef's arguments in TestLook, with | between them")
	lookOwn     = flag.String("own", "", "Quinn's own language in TestLook")
	lookSteps   = flag.String("steps", "shot login", "what TestLook does, with ; between the steps")
)

var keysByName = map[string]input.Code{
	"enter": input.KeyEnter, "esc": input.KeyEsc, "tab": input.KeyTab, "space": input.KeySpace, "backspace": input.KeyBackspace,
	"up": input.KeyUp, "down": input.KeyDown, "left": input.KeyLeft, "right": input.KeyRight, "home": input.KeyHome, "end": input.KeyEnd,
}

// TestLook takes pictures of any screens on a real console, with a demo class whose PIN is 2468
// and in which Quinn is new:
//
//	go test -tags vm ./systemd -run TestLook -pictures /tmp/look -steps 'type q; enter; lesson 5; shot lesson'
//
// The steps are:
//
//	enter esc ...  taps keys, by the names in keysByName
//	type TEXT      types on the layout us
//	wait TEXT      waits until the cells show a text
//	sleep 2s       waits
//	lesson N       taps Enter until there is something to type, and types its first N characters
//	bumps          does the check that opens a turn
//	finish         the same, and types all of it
//	miss K         the same, with a wrong key before each K
//	keyboard N     goes on with keyboard 1 to 4; a new one joins in
//	shot NAME      writes NAME.png with the sharp layer, and NAME-cells.png without
func TestLook(t *testing.T) {
	config := vm.Config{Binaries: []string{vm.Build(t, keyreefPackage)}}
	_, err := fmt.Sscanf(*lookScreen, "%dx%d", &config.Width, &config.Height)
	require.NoError(t, err)
	m := vm.Boot(t, config)
	program := kioskProgram(vm.DataFolder)
	if *lookCommand != "" {
		program.Args = append(program.Args, strings.Split(*lookCommand, "|")...)
	} else {
		putStore(t, m, func(data *store.Store) {
			fillWithDemo(t, data)
			giveNewcomerLanguage(t, data, *lookOwn)
		})
	}
	k := kiosk{m.Start(program), t, m, vm.DataFolder}
	k.WaitForOutput("ready")
	l := look{kiosk: k, seats: []seat{{keys: plugMadeUp(m), m: m}}}
	for step := range strings.SplitSeq(*lookSteps, ";") {
		l.do(strings.TrimSpace(step))
	}
}

func giveNewcomerLanguage(t *testing.T, data *store.Store, language string) {
	school := data.School()
	for _, pupil := range school.Pupils(school.Classes()[0].ID) {
		if pupil.FirstName == newcomer {
			school.SetSupport(pupil.ID, profiles.Support{Language: language})
		}
	}
	require.NoError(t, data.Put(school.TakeUnsaved()...))
}

type look struct {
	kiosk
	seats   []seat
	current int
}

func (l *look) do(step string) {
	s := l.seats[l.current]
	if len(l.seats) > 2 {
		s.quarter = l.current + 1
	}
	verb, rest, _ := strings.Cut(step, " ")
	number, _ := strconv.Atoi(rest)
	switch verb {
	case "type":
		s.Type("us", rest)
	case "wait":
		l.m.WaitFor(rest)
	case "sleep":
		length, err := time.ParseDuration(rest)
		require.NoError(l.t, err)
		time.Sleep(length)
	case "lesson":
		s.Type("us", s.nextLesson()[:number])
	case "bumps":
		s.passBumps()
	case "finish":
		s.finishLesson()
	case "miss":
		s.Type("us", strings.ReplaceAll(s.nextLesson(), rest, "0"+rest))
		l.m.WaitFor("% right")
	case "keyboard":
		for len(l.seats) < number {
			l.seats = append(l.seats, joinIn(l.m, len(l.seats)+1))
		}
		l.current = number - 1
	case "shot":
		l.setSharp(true)
		savePicture(l.t, rest, l.stillPicture())
		l.setSharp(false)
		savePicture(l.t, rest+"-cells", l.stillPicture())
	default:
		for name := range strings.FieldsSeq(step) {
			require.Contains(l.t, keysByName, name, "there is no step or key %q", name)
			s.Tap(keysByName[name])
		}
	}
}

// joinIn plugs in a further keyboard, and opens its lane.
func joinIn(m *vm.Machine, number int) seat {
	s := seat{keys: madeUpKeys{m.PlugUinput(fmt.Sprint("usb-lane-", number))}, m: m}
	s.tapUntil(input.KeyHome, "Press the space bar to join in.")
	s.Tap(input.KeySpace)
	s.waitFor(loginTitle)
	return s
}
