package child_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/ui"
)

// missEvery types the text, with a wrong key first at each of some characters.
func missEvery(s *story.Story, keys string, wrong string) (typed string) {
	s.PassGuide()
	for next, waiting := s.Next(); waiting; next, waiting = s.Next() {
		if strings.Contains(keys, next) {
			s.Type(wrong)
		}
		s.Type(next)
		typed += next
	}
	return typed
}

func TestAFailedTryNamesOneKeyAndLeadsOnInShortSteps(t *testing.T) {
	s, p := atMap(t, 2)
	ear := p.Desk.Speaker.(*story.Ear)
	s.Pace = 2 * time.Second
	s.Press(enter)
	whole := missEvery(s, "k", "0")
	require.GreaterOrEqual(t, len(whole), 35)
	s.Sees("Look at this key", "finger:right-middle")
	s.SeesNo("Race your ghost", "a minute")
	assert.Contains(t, ear.Speech, "All done! Next, look for this key: k")

	for _, want := range []struct {
		missed string
		length int
		words  string
	}{
		{"dk", 15, "Look at this key"}, {"", 10, "One step further!"}, {"", 15, "One step further!"}, {"", 25, "The next lesson is open!"},
	} {
		assert.Equal(t, 2, p.Reached())
		s.Press(enter)
		passNews(s, p)
		step := missEvery(s, want.missed, "0")
		assert.InDelta(t, want.length+1, len(step), 1, step)
		assert.Contains(t, step, "k")
		s.Sees(want.words)
		s.SeesNo("icons/star ", "A new animal")
	}
	assert.Equal(t, 3, p.Reached())
	assert.Equal(t, 6, p.Progress.Stars(), "steps earn no stars")
}

func TestMashingEarnsNothingAndGetsNoShorterText(t *testing.T) {
	s, p := atMap(t, 0)
	s.Press(enter, enter)
	for range 2 {
		s.Pace = 100 * time.Millisecond
		assert.GreaterOrEqual(t, len(missEvery(s, "fj", "000")), 35)
		s.SeesNo("A new animal", "icons/star ")
		s.Pace = time.Second
		s.Wait(2 * time.Second)
		s.Press(enter)
	}
	assert.Zero(t, p.Reached())
	assert.Zero(t, p.Effort().Shells())
}

func TestAnEditLessonComesInItsTurnAndHoldsNobodyUp(t *testing.T) {
	s, p := atMap(t, 15)
	s.Sees("16 · Meet Backspace")
	assert.Equal(t, 16, p.Reached())
}

func TestAfterTheCourseComeAMixASerialAndGoals(t *testing.T) {
	s, p := atMap(t, 202)
	s.Pace = 500 * time.Millisecond
	s.Press(enter)
	s.Sees("Every day", "Daily mix")
	for _, title := range []string{"Daily mix", "Voyage 3, part 1", "Voyage 3, part 2"} {
		s.Press(enter)
		passNews(s, p)
		s.Sees(title, "cursor:")
		s.Finish(0)
		s.Wait(6 * time.Second)
	}
	s.Press(esc, input.KeyEnd, enter)
	s.Sees("My goal · 125 a minute: 0 of 3")
	s.Pace = 470 * time.Millisecond
	for _, news := range []string{"1 of 3", "2 of 3", "Goal reached!"} {
		s.Finish(0)
		s.Wait(6 * time.Second)
		s.Sees(news)
		s.Press(enter)
		passNews(s, p)
	}
	s.Sees("My goal · 130 a minute")
	assert.Len(t, p.Course.Lessons(), 202)
}

func TestWhatFollowsTheCourseFitsInEveryLanguage(t *testing.T) {
	for _, language := range story.Languages {
		s, p := story.AtDesk(t, language[0], language[1])
		passLessons(p, len(p.Course.Lessons()), 70)
		child.Begin(p, &child.Races{})
		s.Frame()
		s.PassGuide()
		look := func(name string) {
			for _, size := range [][2]int{{ui.LaneWidth, ui.LaneHeight}, {100, 30}} {
				s.Resize(size[0], size[1])
				s.Picture(fmt.Sprintf("%s-%s-%dx%d", language[0], name, size[0], size[1]))
			}
		}
		s.Press(enter)
		look("onward")
		s.Press(input.KeyEnd, enter)
		s.Finish(0)
		look("goal")
	}
}
