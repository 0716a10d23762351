package station_test

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/grading"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
)

var (
	monkeyEvents = flag.Int("monkey", 20_000, "how many events the monkey makes")
	monkeySeed   = flag.Uint64("monkey-seed", 1, "the monkey's seed")
)

// monkey is four keyboards in the hands of chance. It leans towards the keys
// that steer and the key that is wanted, or it would never get far.
type monkey struct {
	*classroom.Room
	rng      *rand.Rand
	events   int
	pinHash  string
	pinGiven bool
}

// pinsLastDigit is the one key that the monkey leaves alone, so that it cannot guess the PIN.
const pinsLastDigit, pinsLastDigitOnKeypad = 9, 72

func TestAMonkeyBreaksNothing(t *testing.T) {
	m := &monkey{Room: classroom.New(t), rng: rand.New(rand.NewPCG(*monkeySeed, 0))}
	m.Machine.PlugStick("STICK")
	m.Pace = 50 * time.Millisecond
	var early uint64
	for round := 0; m.events < *monkeyEvents; round++ {
		m.mend(round)
		for range 100 {
			m.act()
			require.True(t, m.pinGiven || !m.Station.Teaching(), "the teacher's screens opened without the PIN:\n%s", m.Grid)
			if m.pinGiven && !m.Station.Teaching() || m.Station.Done() {
				break
			}
		}
		if round%5 == 4 {
			m.RequireAllSaved()
			m.findTheWayOut()
		}
		if early == 0 && m.events > *monkeyEvents/2 {
			early = heapInUse()
		}
	}
	late := heapInUse()
	t.Logf("%d events; heap %d KiB halfway and %d KiB at the end", m.events, early>>10, late>>10)
	require.Less(t, late, early+8<<20, "memory keeps growing")
}

func heapInUse() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// mend undoes what a monkey with the PIN can do to the test: quit, erase every
// child or change the PIN.
func (m *monkey) mend(round int) {
	if m.Station.Done() {
		m.Start()
	}
	if m.Station.Teaching() {
		return
	}
	m.pinGiven = false
	k := m.Keeper
	if len(k.School().Pupils(k.Station().ActiveClass)) == 0 || k.Station().PINHash != m.pinHash || round%500 == 499 {
		language, settings := story.Languages[m.rng.IntN(len(story.Languages))], profiles.DefaultSettings()
		settings.Language, settings.Layout, settings.Sound = language[0], language[1], true
		m.EndTrouble()
		k.Change(func(s *profiles.School) {
			for _, class := range s.Classes() {
				s.EraseClass(class.ID)
			}
		})
		m.giveWork(m.Enrol(fmt.Sprint("Class ", round), settings, madeUp...))
		m.pinHash = m.Keeper.Station().PINHash
	}
}

// giveWork sets what a monkey would seldom find its way to: support, a language of one's own, and tasks.
func (m *monkey) giveWork(pupils []profiles.Pupil) {
	class, own := pupils[0].Class, story.Languages[m.rng.IntN(len(story.Languages))][0]
	m.Keeper.Change(func(s *profiles.School) {
		s.SetSupport(pupils[0].ID, profiles.Support{Language: own})
		s.SetSupport(pupils[1].ID, profiles.Support{Hands: layout.LeftHand, ReadingHelp: true, PassMark: grading.FinishOnly})
		s.AddWordList(class, "Week 1", []string{"sea", "море", "ice cream"})
		s.SetTask(class, profiles.Task{Kind: profiles.SpellingTask, Subject: "Week 1", Pupils: []profiles.ID{pupils[0].ID, pupils[2].ID}})
	})
}

func (m *monkey) act() {
	seat := m.rng.IntN(4)
	if m.rng.IntN(4) == 0 && !m.Station.Teaching() {
		m.Keyboard = fmt.Sprint("usb-", seat)
	}
	m.events++
	switch chance := m.rng.IntN(1000); {
	case chance < 5:
		m.Station.Unplug(fmt.Sprint("usb-", seat))
	case chance < 15:
		m.Station.Plug(fmt.Sprint("usb-", seat))
	case chance < 17:
		m.Resize(m.rng.IntN(200), m.rng.IntN(60))
	case chance < 35:
		m.Resize(80+m.rng.IntN(100), 24+m.rng.IntN(30))
	case chance < 40:
		m.Now += time.Duration(m.rng.ExpFloat64() * float64(time.Minute)) // as after a freeze
	case chance < 42:
		m.givePIN()
	case chance < 55:
		m.MakeTrouble(m.rng)
	case chance < 150:
		m.Wait(time.Duration(m.rng.IntN(900)) * time.Millisecond)
	case chance < 250:
		m.typeRightly()
	case chance < 650:
		steering := []input.Code{enter, enter, enter, space, esc, right, right, down, down, input.KeyUp, input.KeyLeft, input.KeyTab}
		m.send(steering[m.rng.IntN(len(steering))], input.Down, input.Up)
	default:
		if code := input.Code(m.rng.IntN(128)); code != pinsLastDigit && code != pinsLastDigitOnKeypad {
			m.send(code, [][]input.Action{{input.Down, input.Up}, {input.Down, input.Up}, {input.Down, input.Repeat}, {input.Up}}[m.rng.IntN(4)]...)
		}
	}
}

// send gives key events to the station, and draws only now and then, as a busy loop does.
func (m *monkey) send(code input.Code, actions ...input.Action) {
	for _, action := range actions {
		m.events++
		m.Now += time.Duration(m.rng.IntN(60)) * time.Millisecond
		m.Station.Press(m.Keyboard, input.Event{At: m.Now, Code: code, Action: action})
	}
	if m.rng.IntN(3) == 0 {
		m.Frame()
	}
}

// letGo releases whatever modifiers the monkey has left down.
func (m *monkey) letGo() {
	for _, code := range []input.Code{input.KeyLeftShift, input.KeyRightShift, input.KeyLeftCtrl, input.KeyRightCtrl, input.KeyLeftAlt, input.KeyRightAlt} {
		m.send(code, input.Up)
	}
}

func (m *monkey) typeRightly() {
	m.letGo()
	m.Lane = image.Rectangle{}
	for range m.rng.IntN(20) {
		next, waiting := m.Next()
		if !waiting || !m.Layout.CanType([]rune(next)[0]) {
			return
		}
		m.events += 2
		m.Type(next)
	}
}

func (m *monkey) givePIN() {
	if m.Station.Teaching() || !m.Station.AtHome(m.Keyboard) {
		return
	}
	m.letGo()
	m.pinGiven = true
	m.EndTrouble() // or the door would open later, for whoever is there
	m.Keeper.ChangeStation(func(s *profiles.Station) { s.FailedPINs = 0 })
	m.Press(input.KeyTab)
	for _, digit := range classroom.PIN {
		m.Press(input.Code(digit-'1') + 2)
	}
	m.Press(enter)
}

// findTheWayOut checks that every keyboard gets back to the login by Esc, and
// by the second choice of a paused game.
func (m *monkey) findTheWayOut() {
	const tries = 200
	m.Resize(100, 30)
	for range 2 { // the teacher's keyboard must leave before the others can
		for seat := range 4 {
			m.Keyboard = fmt.Sprint("usb-", seat)
			m.letGo()
			for try := 0; try < tries && !m.Station.AtHome(m.Keyboard); try++ {
				m.Wait(time.Second)
				if m.rng.IntN(4) == 0 {
					m.Press(right, enter)
				} else {
					m.Press(esc)
				}
			}
		}
	}
	for seat := range 4 {
		require.True(m.T, m.Station.AtHome(fmt.Sprint("usb-", seat)), "no way out for seat %d:\n%s", seat, m.Grid)
	}
}
