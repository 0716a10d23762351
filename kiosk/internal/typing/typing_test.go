package typing_test

import (
	"fmt"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

// sheet is the least screen that has a typist.
type sheet struct {
	typist *typing.Typist
	run    *engine.Run
}

func (s *sheet) Update(e ui.Event) { s.typist.Update(e, typing.RunTarget{Run: s.run}) }

func (s *sheet) Draw(c canvas.Canvas) {
	c.Fill(ui.Backdrop)
	s.typist.DrawPaper(c.Rows(0, typing.PaperRows(2, 1)), s.run)
	if next, waiting := s.run.Next(); waiting {
		typing.Guide{Typist: s.typist}.Draw(c.Rows(15, typing.KeyboardRows), next)
	}
	s.typist.DrawCapsLockHint(c)
}

func newSheet(t *testing.T, layoutName, text string, slips bool) (*story.Story, *sheet) {
	keys, err := layout.Load(layoutName)
	require.NoError(t, err)
	s, p := story.AtDesk(t, "en", "us")
	s.Layout = keys
	p.Desk.SetLayout(keys)
	screen := &sheet{typing.NewTypist(p.Desk, slips), engine.NewRun(text)}
	p.Desk.Push(screen)
	s.Frame()
	return s, screen
}

func TestOneNeighbourWithin35MillisecondsIsASlip(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		keys   string
		gap    time.Duration
		slips  bool
		errors int
	}{
		"just before":           {"gf", 35 * ms, true, 0},
		"just after":            {"fg", 35 * ms, true, 0},
		"too long before":       {"gf", 36 * ms, true, 1},
		"too long after":        {"fg", 36 * ms, true, 1},
		"no neighbour":          {"kf", 10 * ms, true, 1},
		"a flat hand":           {"fgd", 10 * ms, true, 1},
		"one before, one after": {"gfd", 10 * ms, true, 1},
		"the class says no":     {"gf", 10 * ms, false, 1},
	} {
		s, screen := newSheet(t, "us", "fj", c.slips)
		s.Pace = c.gap
		for _, r := range c.keys {
			s.Press(s.Layout.Presses(r)[0].Code)
		}
		s.Pace = time.Second
		s.Type("j")
		assert.Equal(t, [2]int{2, c.errors}, [2]int{screen.run.Tally().Characters, screen.run.Tally().Errors}, name)
	}
}

func TestAKeyThatIsWrongOnlyThroughCapsLockCostsNothing(t *testing.T) {
	s, screen := newSheet(t, "us", "fj", true)
	s.Press(input.KeyCapsLock)
	s.Type("f")
	s.Sees("icons/key-caps")
	assert.False(t, screen.run.Started())
	s.Press(input.KeyCapsLock)
	s.SeesNo("icons/key-caps")
	s.Type("f")

	s.Press(input.KeyCapsLock)
	s.Type("k")
	s.Wait(time.Second)
	assert.Equal(t, 1, screen.run.Tally().Errors, "another letter is still wrong")
}

func TestAWrongKeyIsShownUntilTheRightOne(t *testing.T) {
	s, _ := newSheet(t, "de", "fj", false)
	s.Type("ü")
	s.Sees("instead:ü")
	s.Press(41, 27) // the dead ^ and +, which give a sign that the font lacks
	s.Sees("instead:?")
	s.Type("f")
	s.SeesNo("instead:?")
}

func TestEveryLetterOfEveryLayoutCanBeShownWithItsKeys(t *testing.T) {
	shown := map[string]bool{} // most layouts type most letters alike
	for _, name := range layout.Names() {
		s, screen := newSheet(t, name, "", false)
		for r := ' '; r < 0x500; r++ {
			presses := s.Layout.Presses(r)
			way := fmt.Sprint(r, presses)
			if len(presses) > 1 {
				way = fmt.Sprint(presses[0], len(s.Layout.Caps()))
			}
			if presses != nil && art.HasLetter(r) && !unicode.IsMark(r) && !shown[way] {
				shown[way] = true
				screen.run = engine.NewRun(string(r))
				s.Frame()
				s.Finish(0)
				assert.Zero(t, screen.run.Tally().Errors, "%c on %s", r, name)
			}
		}
	}
}
