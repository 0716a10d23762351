//go:build vm && linux

package systemd_test

import (
	"os"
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

// learner is a made-up child in an English class, and the lesson that they have come to.
type learner struct {
	name, language string
	at             func(course.Lesson) bool
}

var learners = []learner{
	{"Ada", "en", func(l course.Lesson) bool { return strings.Contains(l.NewKeys, "e") }},
	{"Ben", "en", func(l course.Lesson) bool { return l.Stage == "capitals" }},
	{"Cy", "en", func(l course.Lesson) bool { return l.Kind == course.Edit }},
	{"Dee", "en", func(l course.Lesson) bool { return l.Stage == "bottom" && l.Kind == course.Words }},
}

// TestScreenshotsOfTeaching looks at the guide's steps, the words' pictures, writing and support.
func TestScreenshotsOfTeaching(t *testing.T) {
	tour := startWithLearners(t, learners...)
	for _, child := range []struct{ name, picture string }{{"Ada", "new-key"}, {"Ben", "shift"}, {"Cy", "backspace"}} {
		tour.pick(child.name)
		tour.passBumps()
		tour.Tap(input.KeyEnter)
		tour.take(child.picture, "Skip")
		tour.take(child.picture+"-try", "Now you!")
		if child.name == "Cy" {
			tour.tapUntil(input.KeyEnter, "Take it back")
			tour.take("mending", "Take it back")
		}
		tour.tapUntil(input.KeyEsc, loginTitle)
	}

	tour.pick("Dee")
	tour.passBumps()
	tour.takeWordPicture()
	tour.openTile(writeTile)
	tour.Tap(input.KeyEnter)
	tour.Type("us", "Dear Gran, I saw a whale.")
	tour.take("postcard", "Your teacher reads it")
	tour.Tap(input.KeyEsc)
	tour.take("postcard-send", "Send your postcard?")
	tour.Tap(input.KeyEnter)
	tour.take("postcard-sent", "on its way")
	tour.tapUntil(input.KeyEsc, loginTitle)

	tour.Tap(input.KeyTab)
	tour.waitFor("PIN")
	tour.Type("us", demoPIN)
	tour.Tap(input.KeyEnter)
	tour.chooseLine("Children and class list")
	tour.chooseLine("Postcards")
	tour.take("postcards", "Dear Gran")
	tour.Tap(input.KeyEnter)
	tour.take("postcard-read", "Delete")
	tour.Tap(input.KeyEsc, input.KeyEsc)
	tour.Tap(input.KeyHome, input.KeyEnter, input.KeyEnter)
	tour.chooseLine("Support")
	tour.take("support", "Sticky Shift")
}

// takeWordPicture opens the lesson until its text begins with a word that has a picture.
func (tour *tour) takeWordPicture() {
	pictured, err := os.ReadFile("../kiosk/internal/art/words/en.txt")
	require.NoError(tour.t, err)
	for found := false; !found; tour.waitFor(mapHint) {
		text := tour.nextLesson()
		if found = slices.Contains(strings.Fields(string(pictured)), strings.Fields(text)[0]); found {
			tour.setSharp(true)
			tour.Type("us", text[:1]) // so that no help for a stuck child shows
			savePicture(tour.t, "word-picture", tour.stillPicture())
			tour.setSharp(false)
		}
		tour.Tap(input.KeyEsc)
	}
}

func TestScreenshotsOfTeachingInLanes(t *testing.T) {
	tour := startWithLearners(t, learners...)
	seats := []seat{tour.seat}
	for i, child := range learners {
		if i > 0 {
			seats = append(seats, joinIn(tour.seat.m, i+1))
		}
		seats[i].pick(child.name)
		seats[i].passBumps()
	}
	for i := range seats {
		seats[i].quarter = i + 1
	}
	seats[3].Tap(input.KeyEnter)
	seats[2].tapUntil(input.KeyEnter, "Take it back")
	seats[0].Tap(input.KeyEnter)
	seats[1].Tap(input.KeyEnter)
	seats[1].waitFor("Meet")
	tour.take("teaching-lanes")
}

// chooseLine picks a line of a teacher's menu by its number or letter.
func (s seat) chooseLine(label string) {
	s.waitFor(label)
	rows := s.rows()
	row := rows[slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, label) })]
	before, _, _ := strings.Cut(row, label)
	words := strings.Fields(before)
	s.Type("us", strings.ToLower(words[len(words)-1]))
}

func startWithLearners(t *testing.T, children ...learner) *tour {
	m := bootFullHD(t)
	putStore(t, m, func(data *store.Store) {
		school, station := data.School(), data.Station()
		class := school.AddClass("Reef", profiles.DefaultSettings())
		for _, child := range children {
			keys, err := layout.Load(layout.Usual(child.language))
			require.NoError(t, err)
			own, err := course.New(child.language, keys)
			require.NoError(t, err)
			pupil := school.AddPupil(class.ID, child.name, "Kelp", "")
			if child.language != "en" {
				school.SetSupport(pupil.ID, profiles.Support{Language: child.language})
			}
			progress, records, lessons := profiles.NewProgress(pupil.ID), school.TakeUnsaved(), own.Lessons()
			for _, lesson := range lessons[:slices.IndexFunc(lessons, child.at)] {
				tally := engine.Tally{Finished: true, Characters: 40, Duration: time.Minute}
				records = append(records, progress.Add(profiles.Run{Activity: profiles.LessonRun, Subject: lesson.ID, Tally: tally}))
			}
			require.NoError(t, data.Put(records...))
		}
		station.SetPIN(demoPIN)
		require.NoError(t, data.SetStation(station))
	})
	var tour tour
	tour.start(t, m, vm.DataFolder)
	tour.waitFor(loginTitle)
	return &tour
}
