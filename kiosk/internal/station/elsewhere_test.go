package station_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/input"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
)

func hearOfAnotherStation(r *classroom.Room) {
	r.Keeper.Change(func(s *profiles.School) { s.NameStation(profiles.NewID(), "Library") })
}

func TestNobodyIsAskedAboutOtherStationsWhereThereAreNone(t *testing.T) {
	r, _ := classOfFour(t)
	r.Keeper.ChangeStation(func(s *profiles.Station) { s.Name = "Window" })
	r.Press(input.KeyEnter)
	r.Sees("Sit up tall")
}

func TestABeginnerNeedsOneMoreKeyAndIsNotAskedAgain(t *testing.T) {
	r, _ := classOfFour(t)
	hearOfAnotherStation(r)
	r.Press(input.KeyEnter)
	r.Sees("icons/first-time", "icons/typed-before")
	r.Press(input.KeyEnter)
	r.Sees("Sit up tall")
	r.Press(input.KeyEnter, input.KeyEnter)
	r.Finish(0)
	r.Start()
	r.Press(input.KeyEnter)
	r.SeesNo("icons/first-time", "Who are you?")
}

func TestAChildWhoseWorkHasNotArrivedJumpsAhead(t *testing.T) {
	r, pupils := classOfFour(t)
	hearOfAnotherStation(r)
	r.Press(input.KeyEnter, input.KeyRight, input.KeyEnter)
	r.Sees("intro/elsewhere", "Your stars are safe", "icons/skip")
	r.Press(input.KeyEnter)
	r.PassGuide()
	r.Sees("Three stars, and you jump ahead")
	r.Finish(0)
	runs := r.Progress(pupils[0]).Runs()
	if assert.Len(t, runs, 1) {
		assert.Equal(t, profiles.LessonRun, runs[0].Activity)
	}
}

func TestNoCheckpointIsOfferedPastTheClassesStop(t *testing.T) {
	r, pupils := classOfFour(t)
	hearOfAnotherStation(r)
	r.Keeper.Change(func(s *profiles.School) { s.StopAt(pupils[0].Class, 2) })
	r.Press(input.KeyEnter, input.KeyRight, input.KeyEnter)
	r.Sees("icons/map")
	r.SeesNo("icons/skip")
}

func TestTheQuestionFitsEveryDisplayAndLane(t *testing.T) {
	for _, pair := range story.Languages {
		r := classroom.New(t)
		r.Enrol("Owls", profiles.ClassSettings{Language: pair[0], Layout: pair[1]}, "Ada Reed", "Ben Stone", "Cem Kaya", "Dora Lind")
		hearOfAnotherStation(r)
		for page, keys := range [][]input.Code{{input.KeyEnter}, {input.KeyRight, input.KeyEnter}} {
			r.Press(keys...)
			for _, size := range story.Sizes {
				r.Resize(size[0], size[1])
				r.Picture(fmt.Sprintf("elsewhere-%s-%d-%d", pair[0], page, size[0]))
			}
		}
		r.Resize(120, 33)
		r.Start()
		openFourLanes(r)
		at(r, 0)
		r.Press(input.KeyEnter)
		r.Sees("icons/first-time", "icons/typed-before")
		at(r, 1)
		r.Press(input.KeyRight, input.KeyEnter, input.KeyRight, input.KeyEnter)
		r.Sees("intro/elsewhere", "icons/skip", "icons/map")
		r.Picture("elsewhere-lanes-" + pair[0])
	}
}
