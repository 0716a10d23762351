//go:build vm && linux

package systemd_test

import (
	"strings"
	"testing"

	"keyreef/engine/course"
	"keyreef/input"
	"keyreef/systemd/internal/vm"
)

// TestScreenshotsOfLanguages looks at children with a language of their own, alone and side by side.
func TestScreenshotsOfLanguages(t *testing.T) {
	tour := startWithLearners(t,
		learner{"Dasha", "uk", func(l course.Lesson) bool { return l.Stage == "bottom" && l.Kind == course.Words }},
		learner{"Jan", "pl", func(l course.Lesson) bool { return strings.Contains(l.NewKeys, "ł") }},
	)
	logIn := func(s seat, name string) {
		s.pick(name)
		greeting := map[string]string{"Dasha": "привіт!", "Jan": "Cześć"}[name]
		s.waitFor(greeting)
		s.Type("us", "fj")
		s.m.WaitUntil("the check is over", func() bool { return !s.sees(greeting) })
	}
	logIn(tour.seat, "Jan")
	tour.Tap(input.KeyEnter)
	tour.take("altgr", "Teraz ty")
	tour.tapUntil(input.KeyEsc, loginTitle)

	logIn(tour.seat, "Dasha")
	tour.nextLesson()
	tour.take("ukrainian")
	savePicture(t, "ukrainian-cells", tour.stillPicture())

	second := joinIn(tour.seat.m, 2)
	logIn(second, "Jan")
	second.Tap(input.KeyEnter)
	tour.take("two-languages", "Poznaj")
	savePicture(t, "two-languages-cells", tour.stillPicture())
}

func TestScreenshotsOfHiragana(t *testing.T) {
	m := bootFullHD(t)
	program := kioskProgram(vm.DataFolder)
	program.Args = append(program.Args, "play", "catch", "--letters", "hiragana")
	tour := tour{kiosk: kiosk{m.Start(program), t, m, vm.DataFolder}}
	tour.WaitForOutput("ready")
	plugMadeUp(m)
	tour.take("hiragana", "Pause")
	savePicture(t, "hiragana-cells", tour.stillPicture())
}
