package child_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/grading"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

func supported(t *testing.T, support profiles.Support) (*story.Story, *player.Player) {
	s, p := story.AtDesk(t, "en", "us")
	p.Pupil.Support = support
	p.ApplySupport()
	return s, p
}

// firstLesson begins a new child's turn, and goes on to the text.
func firstLesson(s *story.Story, p *player.Player) {
	child.Begin(p, &child.Races{})
	s.Press(enter, enter)
	s.PassGuide()
}

func TestSteadyKeysDropAShakeButNotADoubleLetter(t *testing.T) {
	for steady, errors := range map[time.Duration]int{0: 2, profiles.LeastSteady: 0} {
		s, p := supported(t, profiles.Support{SteadyKeys: steady})
		p.Desk.Push(child.OwnText(p, "all in"))
		s.Pace = 100 * time.Millisecond
		s.Type("aalll in")
		assert.Equal(t, errors, p.Progress.Summaries()[0].Tally.Errors)
	}
}

func TestReadingHelpSpeaksEachWordFirstAndSpacesTheLetters(t *testing.T) {
	const text = "a red fish, and a big blue sea, and so on and so on"
	var firstLine [2]string
	for i, help := range []bool{false, true} {
		s, p := supported(t, profiles.Support{ReadingHelp: help})
		p.Desk.Push(child.OwnText(p, text))
		s.Resize(100, 30)
		firstLine[i] = s.BigText()[0]
		if s.Type("a red "); help {
			assert.Equal(t, []string{"a", "red", "fish"}, p.Desk.Speaker.(*story.Ear).Speech)
			s.Resize(ui.LaneWidth, ui.LaneHeight)
			s.Picture("reading-help-lane")
			s.Finish(3)
		}
	}
	assert.Less(t, len(firstLine[1]), len(firstLine[0]))
}

func TestFinishingOpensTheNextLessonOnlyWithThatPassMark(t *testing.T) {
	for mark, reached := range map[grading.PassMark]int{grading.UsualMark: 0, grading.FinishOnly: 1} {
		s, p := supported(t, profiles.Support{PassMark: mark})
		firstLesson(s, p)
		s.Finish(15)
		assert.Equal(t, []int{reached, 0}, []int{p.Reached(), p.Progress.Stars()})
	}
}

func TestAOneHandChildIsShownThatHandAlone(t *testing.T) {
	for hands, other := range map[layout.Hands]string{layout.LeftHand: "finger:right", layout.RightHand: "finger:left"} {
		s, p := supported(t, profiles.Support{Hands: hands})
		assert.True(t, p.Desk.Keys.StickyShift())
		firstLesson(s, p)
		s.Picture("one-hand-" + hands.String())
		for next, waiting := s.Next(); waiting; next, waiting = s.Next() {
			s.SeesNo(other)
			s.Type(next)
		}
		assert.Equal(t, 1, p.Reached())
	}
}

func TestWithStickyShiftTheKeyboardShowsOneKeyAtATime(t *testing.T) {
	s, p := supported(t, profiles.Support{Hands: layout.LeftHand})
	p.Desk.Push(child.OwnText(p, "Hi"))
	s.Frame()
	for range 3 {
		lit := s.Lit()
		require.Len(t, lit, 1)
		s.Press(lit[0])
	}
	assert.Equal(t, []int{2, 0}, []int{p.Progress.Summaries()[0].Tally.Characters, p.Progress.Summaries()[0].Tally.Errors})
}

func TestAChildsOwnLanguageBringsALayoutOnlyIfItNeedsOne(t *testing.T) {
	s, p := story.AtDesk(t, "de", "de")
	p.Pupil.Support.Language = "en"
	p.ApplySupport()
	firstLesson(s, p)
	s.Sees("Meet f j")
	assert.Equal(t, "de", p.Desk.Layout.Name())

	for support, want := range map[profiles.Support][]string{
		{Language: "de"}:                   {"de", "de"},
		{Language: "de", Layout: "ch"}:     {"de", "ch"},
		{Layout: "us-dvorak"}:              {"en", "us-dvorak"},
		{Language: "de", Layout: "us"}:     {"de", "de"}, // as two stations' choices may merge
		{Language: "xx", Layout: "future"}: {"en", "us"}, // from a later release
	} {
		_, p = supported(t, support)
		assert.Equal(t, want, []string{p.Course.Language().Code(), p.Course.Layout().Name()})
		assert.Equal(t, want, []string{p.Desk.Text.Language(), p.Desk.Layout.Name()})
	}
}

func TestAChildOrATeacherChoosesKeysToPractise(t *testing.T) {
	practised := func(s *story.Story, p *player.Player) string {
		s.Finish(0)
		runs := p.Progress.Runs()
		return string(slices.Collect(maps.Keys(runs[len(runs)-1].Keys)))
	}
	s, p := atMap(t, 6)
	pick(s, keysTile)
	s.Type("qzxz")
	s.Sees("q x")
	s.Picture("chosen-keys")
	s.Press(enter)
	text := practised(s, p)
	assert.True(t, strings.Contains(text, "q") && strings.Contains(text, "x") && !strings.Contains(text, "z"), text)

	s, p = atMap(t, 6)
	p.Pupil.Support.PracticeKeys = "zñ"
	pick(s, practiceTile)
	assert.Contains(t, practised(s, p), "z")
}
