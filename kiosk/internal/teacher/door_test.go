package teacher_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"keyreef/input"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
)

const wrongPIN = "1111↵"

func locked(t *testing.T) room {
	r, _ := owls(t)
	r.keys("⎋")
	return r
}

func TestWrongPINsBringALongerAndLongerWait(t *testing.T) {
	r := locked(t)
	r.keys("⇥ 12↵ 3↵ 456↵" + wrongPIN + wrongPIN)
	r.Sees("That is not the PIN")
	r.keys(wrongPIN)
	for _, wait := range []string{"5", "10", "20", "40", "60", "60"} {
		r.Sees("Next try in " + wait + " seconds")
		r.keys(classroom.PIN + "↵")
		r.SeesNo("Teacher's menu")
		r.Wait(time.Minute)
		r.keys(wrongPIN)
	}
	r.Wait(time.Minute)
	r.keys(classroom.PIN + "↵")
	r.Sees("Teacher's menu")
	assert.Zero(t, r.Store.Station().FailedPINs)
}

func TestAChildsTriesDoNotHoldUpATeacherWhoComesLater(t *testing.T) {
	r := locked(t)
	r.keys("⇥" + wrongPIN + wrongPIN + wrongPIN + "⎋")
	r.Wait(time.Minute)
	r.unlock()
	r.Sees("Teacher's menu")
}

func TestNeitherARestartNorADateEndsTheWait(t *testing.T) {
	r := locked(t)
	r.keys("⇥" + wrongPIN + wrongPIN + wrongPIN)
	r.Config.Date = func() time.Time { return time.Date(2039, time.May, 1, 0, 0, 0, 0, time.UTC) }
	r.Start()
	r.unlock()
	r.Sees("Next try in")
	r.keys("⎋")
	r.unlock()
	r.Sees("Next try in")
}

func TestThePINIsReadByKeyPositionAndOnTheKeypad(t *testing.T) {
	r := blank(t)
	settings := profiles.DefaultSettings()
	settings.Language, settings.Layout = "fr", "fr"
	r.Enrol("CE1", settings, "Léa Roy")
	r.keys("⇥")
	r.Type(`é'`) // the keys of 2 and 4
	r.Press(77, 72, input.KeyKPEnter)
	r.Sees("Menu de l’enseignant")
}

func TestTheDoorWorksInALaneAndOnlyItsKeyboardDrivesTheMenu(t *testing.T) {
	inEveryLanguage(t, func(t tour) {
		t.Enrol("Owls", profiles.DefaultSettings(), "Ada Reed")
		t.Resize(100, 30)
		t.keys("→")
		for _, t.Keyboard = range []string{"second", "third", "fourth"} {
			t.Press(input.KeySpace)
		}
		t.keys("⇥" + wrongPIN + wrongPIN + wrongPIN)
		t.Picture("teacher-" + t.language + "-lanes-100")
		t.Sees("icons/lock", "Ada")
		t.Wait(10 * time.Second)
		t.keys(classroom.PIN + "↵")
		t.SeesNo("Ada")
		menu := t.Seen()
		t.Keyboard = "first"
		t.keys("1")
		assert.Equal(t.T, menu, t.Seen())
	})
}

func TestTheMenuTimesOutEvenWhileItWaitsForAStick(t *testing.T) {
	r, _ := owls(t)
	r.keys("4")
	r.Wait(5 * time.Minute)
	r.Sees("Who are you?")
}
