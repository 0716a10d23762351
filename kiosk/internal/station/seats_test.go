package station_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/input"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
)

// at turns to one of four seats: its keyboard and its quarter of the display.
func at(r *classroom.Room, seat int) {
	width, height := r.Grid.Width/2, r.Grid.Height/2
	r.Keyboard = fmt.Sprint("usb-", seat)
	r.Lane = image.Rect(0, 0, width, height).Add(image.Pt(seat%2*width, seat/2*height))
}

func openFourLanes(r *classroom.Room) {
	r.Pace = 100 * time.Millisecond
	for seat := range 4 {
		at(r, seat)
		r.Press(space)
		r.Picture(fmt.Sprint("lanes-", seat+1))
	}
}

func fourAtTheirFirstLesson(r *classroom.Room) {
	openFourLanes(r)
	for seat := range 4 {
		at(r, seat)
		startFirstLesson(r, seat)
	}
}

func TestFourChildrenTypeInterleavedAndEachRunIsSavedToItsChild(t *testing.T) {
	r, pupils := classOfFour(t)
	fourAtTheirFirstLesson(r)
	at(r, 3)
	r.Type("xx")
	at(r, 0)
	r.Send(input.Event{At: r.Now, Code: input.KeyLeftShift, Action: input.Down})
	for range 10 {
		for seat := 1; seat < 4; seat++ {
			at(r, seat)
			typeOn(r, 1)
		}
	}
	r.Picture("four-lanes")
	at(r, 0)
	r.Send(input.Event{At: r.Now, Code: input.KeyLeftShift, Action: input.Up})
	for seat, errors := range []int{0, 0, 0, 1} {
		at(r, seat)
		r.Finish(0)
		runs := r.Progress(pupils[seat]).Runs()
		require.Len(t, runs, 1)
		assert.Equal(t, errors, runs[0].Tally.Errors)
	}
}

func TestANewLaneLeavesARunAsItWas(t *testing.T) {
	r, pupils := classOfFour(t)
	startFirstLesson(r, 0)
	typeOn(r, 5)
	r.Keyboard = "second"
	r.Type("f")
	r.Sees("Press the space bar")
	r.Press(space)
	r.Sees("Who are you?", "cursor:")
	r.Press(enter)
	r.Sees("typing at another keyboard")
	r.Keyboard = "first"
	r.Finish(0)
	assert.Zero(t, r.Progress(pupils[0]).Runs()[0].Tally.Errors)
}

func TestASmallScreenHasFewerLanes(t *testing.T) {
	for size, lanes := range map[[2]int]int{{80, 24}: 1, {100, 24}: 2, {80, 30}: 2, {100, 30}: 4, {240, 67}: 4} {
		r, _ := classOfFour(t)
		r.Resize(size[0], size[1])
		for seat := range lanes + 1 {
			r.SeesNo("no room")
			r.Keyboard = fmt.Sprint(seat)
			r.Press(space)
		}
		r.Sees("no room")
	}
}

func TestUnpluggingPausesOneLaneAndTheSamePortTakesItBack(t *testing.T) {
	r, pupils := classOfFour(t)
	fourAtTheirFirstLesson(r)
	at(r, 1)
	typeOn(r, 3)
	r.Send(input.Event{At: r.Now, Code: input.KeyLeftShift, Action: input.Down})
	r.Station.Unplug(r.Keyboard)
	at(r, 2)
	typeOn(r, 3)
	r.SeesNo("Plug")
	at(r, 1)
	r.Sees("Plug the keyboard back in", "Ben")
	r.Station.Plug(r.Keyboard)
	r.Frame()
	r.Finish(0)
	assert.Zero(t, r.Progress(pupils[1]).Runs()[0].Tally.Errors)
}

func TestAloneAChildMayPlugBackIntoAnyPort(t *testing.T) {
	r, _ := classOfFour(t)
	startFirstLesson(r, 0)
	r.Station.Unplug(r.Keyboard)
	r.Keyboard = "another port"
	r.Press(input.KeyLeftShift)
	r.Finish(0)
	r.Sees("A new animal!")
}

func TestALaneThatNobodyUsesCloses(t *testing.T) {
	r, _ := classOfFour(t)
	startFirstLesson(r, 0)
	r.Keyboard = "second"
	r.Press(space)
	r.Wait(46 * time.Second)
	r.SeesNo("Who are you?")
	r.Sees("1 · Meet")
}

// fourInTheLobby seats children whose usual speeds are 15, 30, 60 and 120.
func fourInTheLobby(t *testing.T, language [2]string) (*classroom.Room, []profiles.Pupil) {
	r := classroom.New(t)
	settings := profiles.DefaultSettings()
	settings.Language, settings.Layout = language[0], language[1]
	pupils := r.Enrol("2b", settings, madeUp...)
	for i, pupil := range pupils {
		tally := engine.Tally{Finished: true, Characters: 15 << i, Duration: time.Minute}
		r.Keeper.SaveRun(pupil.ID, r.Progress(pupil), profiles.Run{Activity: profiles.PracticeRun, Tally: tally})
	}
	openFourLanes(r)
	for seat := range 4 {
		at(r, seat)
		for range seat {
			r.Press(right)
		}
		r.Press(enter)
		r.PassGuide()
		r.Press(down, right, right, enter)
	}
	r.Picture("lobby-" + language[0])
	return r, pupils
}

func TestAFairRaceScalesByUsualSpeedAndEveryoneFinishes(t *testing.T) {
	for _, language := range story.Languages {
		r, pupils := fourInTheLobby(t, language)
		r.Press(enter)
		r.Type("fff") // during the countdown
		r.Picture("countdown")
		r.Wait(3 * time.Second)
		for seat := range 4 {
			at(r, seat)
			typeOn(r, 9)
		}
		r.Picture("race")
		for place, seat := range []int{2, 0, 3, 1} {
			at(r, seat)
			r.Finish(0)
			r.Sees(fmt.Sprint(" ", place+1))
			r.SeesNo(fmt.Sprint(" ", place+2))
			r.Picture(fmt.Sprint("race-end-", place))
		}
		slowest := r.Progress(pupils[0]).Summaries()[1].Tally.Characters
		for i, pupil := range pupils {
			run := r.Progress(pupil).Summaries()[1]
			assert.Equal(t, profiles.RaceRun, run.Activity)
			assert.Zero(t, run.Tally.Errors)
			assert.InDelta(t, slowest<<i, run.Tally.Characters, 3)
		}
	}
}

func TestAPlainRaceIsOneTextAndGoesOnWhenSomeoneLeaves(t *testing.T) {
	r, pupils := fourInTheLobby(t, [2]string{"en", "us"})
	r.Press(right)
	r.Sees("Plain race")
	r.Press(enter)
	r.Wait(3 * time.Second)
	r.Press(esc)
	lengths := map[int]bool{}
	for seat := range 3 {
		at(r, seat)
		r.Finish(0)
		r.SeesNo("Şükrü")
		lengths[r.Progress(pupils[seat]).Summaries()[1].Tally.Characters] = true
	}
	assert.Len(t, lengths, 1)
}

func TestAnUnpluggedLaneClosesWhenItsChildIsErased(t *testing.T) {
	r, pupils := classOfFour(t)
	startFirstLesson(r, 0)
	r.Keyboard = "second"
	r.Press(space)
	r.Station.Unplug("first")
	r.Press(input.KeyTab)
	r.Type(classroom.PIN)
	r.Press(enter)
	r.Keeper.Change(func(s *profiles.School) { s.ErasePupil(pupils[0].ID) })
	r.Press(esc)
	r.Sees("Ben")
	r.SeesNo("Plug", "Ada")
}
