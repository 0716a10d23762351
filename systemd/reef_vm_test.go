//go:build vm && linux

package systemd_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/profiles"
	"keyreef/profiles/store"
	"keyreef/systemd/internal/vm"
)

// TestScreenshotsOfTheReef plays the lesson that ends a stage, and looks at what it brings.
func TestScreenshotsOfTheReef(t *testing.T) {
	m := bootFullHD(t)
	putStore(t, m, func(data *store.Store) { fillWithCollectors(t, data) })
	var tour tour
	tour.start(t, m, vm.DataFolder)

	tour.waitFor(loginTitle)
	tour.pick("Ada")
	tour.passBumps()
	tour.take("reef-map", mapHint)
	tour.finishLesson()
	time.Sleep(time.Second)
	tour.take("reef-shells", "100% right")
	tour.goOn("Look what you found!")
	tour.take("reef-find", "Look what you found!")
	tour.Tap(input.KeyUp)
	tour.take("reef", "Visit")
	tour.Tap(input.KeyEnter)
	tour.take("reef-visit", "Move")
	tour.Tap(input.KeyEnter, input.KeyRight)
	tour.take("reef-move", "Put here")
	tour.Tap(input.KeyEnter, input.KeyPageDown, input.KeyEnter)
	tour.take("reef-plants", "Your stars buy")
	tour.Tap(input.KeyEnter, input.KeyEsc)
	tour.goOn("You made it!")
	tour.take("reef-finale", "You made it!")
	tour.Tap(input.KeyEnter)
	tour.take("reef-way", "knows the way")
	tour.tapUntil(input.KeyEsc, loginTitle)

	tour.pick("Ben")
	tour.passBumps()
	tour.waitFor(mapHint)
	tour.Tap(input.KeyDown)
	tour.choose(reefTile)
	tour.take("reef-valley", "My valley", "Visit")
	tour.Tap(input.KeyEsc, input.KeyEnter, input.KeyEnter) // back in, now at the book
	tour.goOn("looking for its family")
	tour.take("reef-opening", "looking for its family")
	tour.Tap(slices.Repeat([]input.Code{input.KeyRight}, 21)...)
	tour.take("reef-ending", "Home at last")
}

func TestScreenshotsOfTheReefInLanes(t *testing.T) {
	m := bootFullHD(t)
	putStore(t, m, func(data *store.Store) { fillWithCollectors(t, data) })
	var tour tour
	tour.start(t, m, vm.DataFolder)
	tour.waitFor(loginTitle)
	tour.choose(1)
	tour.waitFor(mapHint)
	seats := []seat{tour.seat}
	for number := 2; number <= vm.Ports; number++ {
		s := joinIn(m, number)
		s.choose(number)
		s.passBumps()
		seats = append(seats, s)
	}
	m.WaitUntil("all four are at the map", func() bool { return strings.Count(m.Screen(), mapHint) == len(seats) })
	seats[0].openTile(reefTile)
	seats[0].Tap(input.KeyEsc, input.KeyEnter, input.KeyEnter, input.KeyEnter) // back in, now at the book
	seats[1].openTile(reefTile)
	seats[2].Tap(input.KeyEnter)
	tour.take("reef-lanes", "1/23", "Visit")
}

// goOn presses Enter once, and waits until the next screen has unfolded and takes keys.
func (tour *tour) goOn(text string) {
	tour.Tap(input.KeyEnter)
	tour.waitFor(text)
	time.Sleep(time.Second)
}

// fillWithCollectors makes up children who are one lesson from the end of a stage, and one shell from a find.
func fillWithCollectors(t *testing.T, data *store.Store) {
	keys, err := layout.Load("us")
	require.NoError(t, err)
	english, err := course.New("en", keys)
	require.NoError(t, err)
	lessons, school := english.Lessons(), data.School()
	class := school.AddClass("Reef", profiles.DefaultSettings())
	for i, child := range []struct {
		name, skin string
		before     course.Stage // none for a child who has finished
	}{
		{"Ada", "sea", "top"}, {"Ben", "dinosaurs", ""}, {"Cy", "sea", "bottom"},
		{"Dee", "dinosaurs", "capitals"}, {"Eli", "sea", "digits"},
	} {
		pupil := school.AddPupil(class.ID, child.name, "Kelp", "")
		pupil.Preferences.Skin = child.skin
		school.UpdatePupil(pupil)
		progress, records := profiles.NewProgress(pupil.ID), school.TakeUnsaved()
		add := func(activity profiles.Activity, subject string, took time.Duration) {
			tally := engine.Tally{Finished: true, Characters: 1000, Duration: took}
			records = append(records, progress.Add(profiles.Run{Activity: activity, Subject: subject, Tally: tally}))
		}
		end := slices.IndexFunc(lessons, func(l course.Lesson) bool { return l.Stage == child.before })
		done := lessons
		if end >= 0 {
			done = lessons[:end-1]
		}
		for _, lesson := range done {
			add(profiles.LessonRun, lesson.ID, time.Duration(5-i)*time.Minute)
		}
		for have, price := progress.Effort().Next(); have < price-1 || progress.Effort().Found() < 17; have, price = progress.Effort().Next() {
			add(profiles.PracticeRun, "practice", time.Second)
		}
		require.NoError(t, data.Put(records...))
	}
}
