//go:build vm && linux

package systemd_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/profiles"
	"keyreef/systemd/internal/vm"
)

// One boot serves a morning's children, one after the other.
func TestVMKioskLessons(t *testing.T) {
	m := vm.Boot(t, vm.Config{Binaries: []string{vm.Build(t, keyreefPackage)}, Keyboards: 1})
	importClass(m, vm.DataFolder, "Ada", "Ben", "Cleo", "Dario", "Elif")
	waitUntilRestored := watchRestoring(m)
	k := startKiosk(t, m, vm.DataFolder)

	aChildFinishesALesson(k, "Ada")
	shiftIsLetGoWithTheCable(k, "Ben")
	noChordLeavesTheLesson(k, "Cleo")
	theIntervalsAreExact(k, "Dario")

	s := usbSeat(m, 1)
	s.logIn("Elif")
	begun := s.nextLesson()[:15]
	s.Type("us", begun+"~") // a wrong key shows, which tells that all have arrived
	s.waitFor("~")
	k.stop()
	waitUntilRestored()
	run := k.onlyRun("Elif")
	assert.Equal(t, len(begun), run.Tally.Characters, "SIGTERM keeps what was typed")
	assert.False(t, run.Tally.Finished)
	assert.NotRegexp(t, "Ada|Ben|Cleo|Dario|Elif|Kelp", k.State().Stderr, "the journal names no child")

	m.Keyboard(1).Chord(input.KeyLeftAlt, input.KeyF2)
	m.WaitUntil("the keyboard is the console's again", func() bool { return m.ActiveVT() == 2 })
}

func (k kiosk) onlyRun(name string) profiles.Run {
	k.t.Helper()
	runs := storedRuns(k.t, k.m, k.data)[name]
	require.Len(k.t, runs, 1, name)
	return runs[0]
}

// endTurn leaves a result for the login screen, and returns the strokes of the child's one run,
// which must be that text without a miss.
func (k kiosk) endTurn(s seat, name, text string) []engine.Stroke {
	k.t.Helper()
	s.waitFor(savedNote)
	run := k.onlyRun(name)
	require.Equal(k.t, text, run.Text)
	require.True(k.t, run.Tally.Finished)
	require.Zero(k.t, run.Tally.Errors)
	require.Len(k.t, run.Strokes, len(text))
	k.m.WaitUntil("Esc leads to the login", func() bool {
		s.Tap(input.KeyEsc)
		return s.sees(loginTitle)
	})
	return run.Strokes
}

// uptimeStep is how finely the kernel tells its uptime.
const uptimeStep = 10 * time.Millisecond

func (k kiosk) uptime() time.Duration {
	seconds, _, _ := strings.Cut(string(k.m.ReadFile("/proc/uptime")), " ")
	uptime, err := time.ParseDuration(seconds + "s")
	require.NoError(k.t, err)
	return uptime
}

// A USB keyboard takes no times from the test, so each stroke is held between two readings of the
// guest's clock.
func aChildFinishesALesson(k kiosk, name string) {
	s := usbSeat(k.m, 1)
	s.logIn(name)
	text := s.nextLesson()
	readings := []time.Duration{k.uptime()}
	for _, r := range text {
		s.Type("us", string(r))
		readings = append(readings, k.uptime())
	}
	strokes := k.endTurn(s, name, text)
	for i, stroke := range strokes {
		elapsed := stroke.At - strokes[0].At
		assert.Greater(k.t, elapsed, readings[i]-readings[1]-uptimeStep)
		assert.Less(k.t, elapsed, readings[i+1]-readings[0]+uptimeStep)
	}
}

func shiftIsLetGoWithTheCable(k kiosk, name string) {
	s, keyboard := usbSeat(k.m, 1), k.m.Keyboard(1)
	s.logIn(name)
	text := s.nextLesson()
	s.Type("us", text[:10])
	keyboard.Down(input.KeyLeftShift)
	keyboard.Unplug()
	s.waitFor(plugBack)
	keyboard.Plug()
	keyboard.WaitUntilTaken()
	s.waitFor(text)
	s.Type("us", text[10:])
	k.endTurn(s, name, text)
}

// TestVMEvdevGrabsFourKeyboards has the control: without the grab, these keys do act.
func noChordLeavesTheLesson(k kiosk, name string) {
	const keyS, keyZ, keyC, keyB = 31, 44, 46, 48 // SysRq with B reboots
	s := usbSeat(k.m, 1)
	s.logIn(name)
	text := s.nextLesson()
	rest := text
	for _, chord := range [][]input.Code{
		{input.KeyLeftCtrl, keyC},
		{input.KeyLeftCtrl, keyZ},
		{input.KeyLeftCtrl, keyS},
		{input.KeyLeftAlt, input.KeyF2},
		{input.KeyLeftCtrl, input.KeyLeftAlt, input.KeyF2},
		{input.KeyLeftCtrl, input.KeyLeftAlt, input.KeyDelete},
		{input.KeyLeftAlt, input.KeySysRq, keyB},
	} {
		k.m.Keyboard(1).Chord(chord...)
		s.Type("us", rest[:2])
		rest = rest[2:]
	}
	s.Type("us", rest)
	k.endTurn(s, name, text)
	assert.Equal(k.t, 1, k.m.ActiveVT())
}

// madeUpKeys is a keyboard inside the guest. Unlike a USB one, its arrows never repeat.
type madeUpKeys struct{ vm.Uinput }

func (u madeUpKeys) Tap(codes ...input.Code) {
	for _, code := range codes {
		u.Play(input.Event{Code: code, Action: input.Down}, input.Event{Code: code, Action: input.Up})
	}
}

// Type sends one stroke at a time, so that a slow guest's queue does not overflow.
func (u madeUpKeys) Type(layoutName, text string) {
	for _, r := range text {
		u.Uinput.Type(layoutName, string(r), 0)
	}
}

// plugMadeUp adds such a keyboard to a kiosk that says it has none.
func plugMadeUp(m *vm.Machine) madeUpKeys {
	m.WaitFor(noKeyboard)
	keyboard := madeUpKeys{m.PlugUinput("usb-made-up/input0")}
	m.WaitUntil("the kiosk has the keyboard", func() bool { return !strings.Contains(m.Screen(), noKeyboard) })
	return keyboard
}

func theIntervalsAreExact(k kiosk, name string) {
	k.m.Keyboard(1).Unplug()
	keyboard := plugMadeUp(k.m)
	s := seat{keys: keyboard, m: k.m}
	s.logIn(name)
	text := s.nextLesson()

	us, err := layout.Load("us")
	require.NoError(k.t, err)
	var events []input.Event
	var sent []engine.Stroke
	var at time.Duration
	for i, r := range text {
		events, sent = append(events, input.Typing(us, r, at)...), append(sent, engine.Stroke{At: at, Rune: r})
		at += 150*time.Millisecond + time.Duration(i%7)*12_347*time.Microsecond
	}
	keyboard.Play(events...)
	strokes := k.endTurn(s, name, text)
	for i, first := 0, strokes[0].At; i < len(strokes); i++ {
		strokes[i].At -= first
	}
	assert.Equal(k.t, sent, strokes)

	keyboard.Unplug()
	k.m.Keyboard(1).Plug()
}

func TestVMKioskNamesTheCause(t *testing.T) {
	m := vm.Boot(t, vm.Config{Binaries: []string{vm.Build(t, keyreefPackage)}})
	k := startKiosk(t, m, vm.DataFolder)
	m.WaitFor(noKeyboard)
	m.Keyboard(1).Plug()
	usbSeat(m, 1).Tap(input.KeyEnter)
	m.WaitFor("Hello, Guest")
	k.stop()

	outsider := kioskProgram(vm.DataFolder)
	outsider.NoInputGroup = true
	k.Process = m.Start(outsider)
	m.WaitFor(`No permission to read /dev/input. Add this user to the group "input"`)
	k.stop()

	const rootsFolder = "/roots"
	m.WriteFile(rootsFolder+"/.keep", nil)
	end := m.Start(kioskProgram(rootsFolder)).Wait()
	assert.NotZero(t, end.ExitCode)
	assert.Regexp(t, rootsFolder+".* read-only or not yours", end.Stderr)

	// On a station nobody would read that, so the kiosk stays and says it.
	makeStation(m)
	startKiosk(t, m, rootsFolder)
	m.WaitFor("This card is worn out and saves nothing.")
	usbSeat(m, 1).finishLesson()
}
