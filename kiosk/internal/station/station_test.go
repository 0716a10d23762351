package station_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/station"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

const (
	enter, esc, space = input.KeyEnter, input.KeyEsc, input.KeySpace
	right, down       = input.KeyRight, input.KeyDown
)

// madeUp are the children of these stories, in the order of the login screen.
var madeUp = []string{"Ada Reed", "Ben Moss", "Łucja Kelp", "Şükrü Tide"}

func classOfFour(t *testing.T) (*classroom.Room, []profiles.Pupil) {
	r := classroom.New(t)
	return r, r.Enrol("2b", profiles.DefaultSettings(), madeUp...)
}

// startFirstLesson logs in a child with no runs, by place on the login screen.
func startFirstLesson(r *classroom.Room, place int) {
	for range place {
		r.Press(right)
	}
	r.Press(enter, enter, enter)
	r.PassGuide()
	r.Sees("cursor:")
}

func typeOn(r *classroom.Room, count int) {
	for range count {
		next, _ := r.Next()
		r.Type(next)
	}
}

func TestAGuestTriesABlankStationAndNothingIsStored(t *testing.T) {
	r := classroom.New(t)
	r.Sees("Try it now", "Set up")
	r.Picture("welcome")
	startFirstLesson(r, 0)
	r.Finish(0)
	r.Press(enter)
	r.Sees("Wonderful!")
	r.SeesNo("Saved")
	assert.Zero(t, r.Store.RunsNotOnStick())
}

func TestALessonIsSavedAndThereAfterTheNight(t *testing.T) {
	r, pupils := classOfFour(t)
	startFirstLesson(r, 2)
	r.Finish(1)
	r.Press(enter)
	r.Sees("✓ Saved")

	r.Start()
	r.Press(right, right, enter)
	r.PassGuide()
	r.Sees("Łucja", "★ 3", "2 · ")
	run := r.Progress(pupils[2]).Runs()[0]
	assert.Equal(t, r.Keeper.Station().ID, run.Station)
	assert.Equal(t, 1, run.Tally.Errors)
	assert.Zero(t, r.Progress(pupils[0]).RunCount())
}

func TestWalkingAwayLogsOutAndKeepsTheRun(t *testing.T) {
	r, pupils := classOfFour(t)
	startFirstLesson(r, 0)
	typeOn(r, 12)
	r.Wait(119 * time.Second)
	r.Sees("cursor:")
	r.Wait(2 * time.Second)
	r.Sees("Who are you?")
	assert.Equal(t, 1, r.Progress(pupils[0]).RunCount())
}

func TestAnIdleStationAsksForNoFrames(t *testing.T) {
	r, _ := classOfFour(t)
	startFirstLesson(r, 0)
	r.Wait(30 * time.Second)
	wake, _ := r.Station.Booked()
	assert.Equal(t, 90*time.Second, wake-r.Now, "nothing before walking away")
	r.Wait(10 * time.Minute)
	_, booked := r.Station.Booked()
	assert.False(t, booked)
}

func TestTheKeyThatWakesTheScreenIsNotScored(t *testing.T) {
	r := classroom.New(t)
	r.Config.Settings.ScreenRest = new(time.Minute)
	r.Enrol("2b", profiles.DefaultSettings(), madeUp...)
	startFirstLesson(r, 0)
	r.Wait(61 * time.Second)
	assert.Empty(t, r.Seen())
	r.Type("x")
	r.Finish(0)
	r.Press(enter)
	r.Sees("100% right")
}

func TestAFailedSaveIsShownRetriedAndNeverDropped(t *testing.T) {
	r, pupils := classOfFour(t)
	startFirstLesson(r, 0)
	r.Fail(keeper.Card, &store.Error{Reason: store.Full})
	r.Finish(0)
	r.Press(enter)
	r.Sees("Not saved yet")
	r.SeesNo("✓ Saved")
	r.Press(esc)
	r.Wait(2 * time.Second)
	r.Sees("My reef") // the first find
	r.Press(esc, esc, enter)
	r.PassGuide()
	r.Sees("★ ★ ★", "Not saved yet") // the next login still has the run

	r.Fail(keeper.Card, nil)
	r.Wait(6 * time.Second)
	r.SeesNo("Not saved yet")
	assert.Equal(t, 1, r.Progress(pupils[0]).RunCount())
}

func TestWithoutAStoreChildrenTypeAsGuests(t *testing.T) {
	r := classroom.New(t)
	r.Config.Keeper = keeper.Without(&store.Error{Reason: store.ReadOnly})
	r.Station = station.New(r.Config, r.Now)
	r.Station.Plug(r.Keyboard)
	r.Frame()
	r.Sees("the card is read-only")
	r.SeesNo("Set up")
	startFirstLesson(r, 0)
}

func TestADamagedStoreIsAnnouncedAtTheLogin(t *testing.T) {
	r, _ := classOfFour(t)
	require.NoError(t, r.Store.Backup())
	health, err := r.Store.Verify()
	require.NoError(t, err)
	r.Stop()
	require.Equal(t, r.Dir, filepath.Dir(health.Path))
	require.NoError(t, os.Truncate(health.Path, 0))
	r.Start()
	r.Sees("Şükrü", "has been repaired")
}

func TestAPicturePasswordCannotBeLocked(t *testing.T) {
	r := classroom.New(t)
	settings := profiles.DefaultSettings()
	settings.PicturePasswords = true
	ada := r.Enrol("2b", settings, madeUp...)[0]
	ada.Password = []int{0, 1, 1}
	r.Keeper.Change(func(s *profiles.School) { s.UpdatePupil(ada) })
	r.Start()

	r.Press(enter)
	for range 30 {
		r.Press(enter, enter, enter)
		r.Sees("once more")
	}
	r.Press(enter, right)
	r.Picture("password")
	r.Press(enter, enter)
	r.Sees("Hello, Ada!")
}

func TestKeyboardTroubleIsNamed(t *testing.T) {
	r, _ := classOfFour(t)
	r.Station.Unplug(r.Keyboard)
	r.Wait(time.Second)
	r.Sees("No keyboard found")
	r.Station.KeyboardsDenied()
	r.Frame()
	r.SeesNo("No permission") // a station's udev is only slow

	r.Config.Host = systemd.NewHost(t.TempDir())
	r.Start()
	r.Station.KeyboardsDenied()
	r.Frame()
	r.Sees("No permission to read /dev/input")
	r.Station.Plug(r.Keyboard)
	r.Frame()
	r.SeesNo("No keyboard", "No permission")
}

func TestASmallWindowAsksForRoomAndTakesNoKeys(t *testing.T) {
	r, _ := classOfFour(t)
	for _, size := range [][2]int{{79, 24}, {80, 23}, {1, 1}, {0, 0}} {
		r.Resize(size[0], size[1])
		r.Press(enter)
		assert.Equal(t, size[0] > 1, strings.Contains(r.Grid.String(), "bigger"))
	}
	r.Resize(80, 24)
	r.Sees("Who are you?")
}

func TestSettingsComeFromFlagsThenClassThenFileThenSetUp(t *testing.T) {
	config := station.Config{SystemLanguage: "es"}
	own, class := profiles.Station{}, profiles.Class{}
	expect := func(language, keys string) {
		t.Helper()
		gotLanguage, gotKeys := config.Locale(own, class)
		assert.Equal(t, [2]string{language, keys}, [2]string{gotLanguage, gotKeys.Name()})
	}
	expect("es", "es")
	own.Language = "en"
	expect("en", "us")
	config.Settings = systemd.Settings{Language: "fr", Layout: "be"}
	expect("fr", "be")
	class.Settings = profiles.ClassSettings{Language: "de", Layout: "from-a-later-release"}
	expect("de", "be")
	config.Language, config.Layout = "en", "gb"
	expect("en", "gb")
}

func TestALayoutThatLacksTheLanguageFallsBackToEnglishAndSaysSo(t *testing.T) {
	for _, name := range layout.Names() {
		keys, err := layout.Load(name)
		require.NoError(t, err)
		assert.NotEmpty(t, player.CourseFor("de", keys).Lessons(), name)
	}
	r := classroom.New(t)
	r.Enrol("2b", profiles.ClassSettings{Language: "de", Layout: "us"}, madeUp...)
	r.Sees("Lektionen: English")
	startFirstLesson(r, 0)
}

func TestADirectStartEndsWhenItIsLeft(t *testing.T) {
	r := classroom.New(t)
	r.Config.Direct = func(p *player.Player) { p.Desk.Push(child.OwnText(p, "hi there")) }
	r.Start()
	r.Wait(5 * time.Minute)
	r.Finish(0)
	r.Sees("Wonderful!")
	assert.False(t, r.Station.Done())
	r.Press(esc)
	assert.True(t, r.Station.Done())
}

func TestTheStationsOwnScreensFitInEveryLanguageAndSize(t *testing.T) {
	names := []string{"Maximiliane-Josephine von Langenau"}
	for i := range 27 {
		names = append(names, fmt.Sprintf("%s%c", madeUp[i%4][:len(madeUp[i%4])-4], 'A'+i))
	}
	for _, language := range story.Languages {
		r := classroom.New(t)
		look := func(name string) {
			for _, size := range story.Sizes {
				r.Resize(size[0], size[1])
				r.Picture(fmt.Sprintf("%s-%s-%dx%d", language[0], name, size[0], size[1]))
			}
		}
		r.Config.Language, r.Config.Terminal = language[0], true
		r.Start()
		look("welcome")
		r.Enrol("Klasse 2b", profiles.DefaultSettings(), names...)
		look("login")
		r.Sees(messages.For(language[0]).Get("station.one-seat-short"))
		for _, reason := range []systemd.Reason{systemd.UnreadableSettings, systemd.NotASetting, systemd.UnknownSetting, systemd.BadValue, systemd.RepeatedSetting} {
			r.Config.Mistakes = []systemd.Mistake{{Line: 12, Reason: reason, Key: "layout", Value: "qwertz", Allowed: layout.Names()}}
			r.Start()
			look("mistake")
			r.Sees("keyreef.toml")
		}
	}
}

func TestEnterPressedOnAndOnAfterATurnLogsNobodyIn(t *testing.T) {
	r := classroom.New(t)
	r.Enrol("2b", profiles.ClassSettings{TurnMinutes: 1}, madeUp...)
	r.Pace = 3 * time.Second
	startFirstLesson(r, 2)
	r.Finish(0)
	r.Pace = 300 * time.Millisecond
	for range 30 {
		r.Press(enter)
	}
	r.Sees("Who are you?")
	r.Press(right, enter)
	r.Sees("Hello, Ben!")
}

func TestALoginKeepsItsChoiceWhileAChildAsks(t *testing.T) {
	r := classroom.New(t)
	r.Enrol("2b", profiles.DefaultSettings(), "Ben Moss", "Élodie Reed", "Emma Tide")
	r.Type("e")
	r.Wait(3 * time.Minute)
	r.Press(enter)
	r.Sees("Hello, Élodie!")
}

func TestAClassKeepsTheLanguageThatItWasTaughtIn(t *testing.T) {
	r, _ := classOfFour(t)
	r.Config.Language = "de"
	r.Start()
	startFirstLesson(r, 0)
	r.Finish(0)
	r.Config.Language = ""
	r.Start()
	r.Press(enter)
	r.PassGuide()
	r.Sees("2 · Wiederholung")
}

func TestACopiedCardWithANewNameIsAnotherStation(t *testing.T) {
	r := classroom.New(t)
	for _, name := range []string{"Window", "Window", "Door"} {
		r.Config.Settings.Name = name
		r.Start()
	}
	stations := r.Store.School().Stations()
	require.Len(t, stations, 2)
	assert.Equal(t, profiles.NamedStation{ID: r.Store.Station().ID, Name: "Door"}, stations[0])
}
