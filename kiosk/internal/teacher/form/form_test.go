package form

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/assert"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/ui"
)

func TestAFieldEditsInTheMiddleAndShowsAWaitingAccent(t *testing.T) {
	s, p := story.AtDesk(t, "fr", "fr")
	var got []string
	p.Desk.Push(Ask(p.Desk, "", "", []Question{{Answer: "old"}}, func(answers []string) string {
		got = answers
		return ""
	}))
	s.Type(" Benit  X")
	s.Press(input.KeyHome, input.KeyRight, input.KeyRight, input.KeyRight, input.KeyRight)
	s.Type("o")
	s.Press(input.KeyDelete)
	accent := s.Layout.Presses('î')
	s.Press(accent[0].Code)
	s.Sees("Beno^t")
	s.Press(accent[1].Code)
	s.Type("⁸")
	s.Press(input.KeyEnter)
	assert.Equal(t, []string{"Benoît X"}, got)

	s.Type(strings.Repeat("x", 2*longestLine))
	s.Press(input.KeyEnter)
	assert.LessOrEqual(t, len([]rune(got[0])), longestLine)
}

func TestFiguresNeedNoShiftOnAFrenchKeyboard(t *testing.T) {
	s, p := story.AtDesk(t, "fr", "fr")
	p.Desk.Push(Ask(p.Desk, "", "", []Question{{Figures: true}}, nil))
	s.Type("&é:30")
	s.Sees("12:30")
}

func TestAListFindsAccentedNamesAndScrollsToThem(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	picked := false
	items := append(slices.Repeat([]Item{{Label: "Ada"}}, 60), Item{Label: "Şükrü", Pick: func() { picked = true }})
	p.Desk.Push(&Menu{Desk: p.Desk, Content: func() Content { return Content{Items: items} }})
	s.Type("s")
	s.Sees("Şükrü", "▲")
	s.Press(input.KeyEnter)
	assert.True(t, picked)
}

func TestWorkThatEndsAfterItsScreenWasClosedOpensNothing(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	busy := Wait(p.Desk, ui.Icon("stick"), "Stick", "Leave it in")
	busy.Progress(1, 2)
	s.Wait(time.Second)
	s.Sees("Leave it in")
	s.Picture("teacher-busy")
	s.Press(input.KeyEsc)
	s.Sees("Leave it in")
	p.Leave()
	busy.Finish(func() { t.Error("a closed screen went on") })
	s.Wait(time.Second)
}

func TestTheKeyboardCheckIsShortAndTellsLayoutsApart(t *testing.T) {
	letters := func(l *layout.Layout) (printed string) {
		for _, key := range l.Caps() {
			if r := l.Rune(layout.Press{Code: key.Code}); unicode.In(r, unicode.Ll) {
				printed += string(r)
			}
		}
		return printed
	}
	all := Layouts()
	for _, tried := range all {
		probe := probeFor(tried)
		assert.LessOrEqual(t, len(probe), 7, tried.Name())
		for _, other := range all {
			if !slices.ContainsFunc(probe, func(r rune) bool { return !slices.Equal(other.Presses(r), tried.Presses(r)) }) {
				// Polish keyboards have the keycaps of American ones, and Finnish ones those of Swedish ones.
				assert.Equal(t, letters(tried), letters(other), "%s passes for %s", other.Name(), tried.Name())
			}
		}
	}
	assert.Len(t, Layouts(), len(layout.Names()))
}
