package teacher_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/story/pdftext"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/exchange"
)

func TestALockedStickAsksANewStationForThePhraseOnce(t *testing.T) {
	door, _ := owls(t)
	stick := door.stick()
	door.keys("4 ↵ 9")
	door.pick("Lock the sticks")
	door.Sees("Anyone who finds the class stick")
	door.Picture("lock-menu")
	door.keys("1")
	phrase, err := exchange.Phrase(door.Store)
	require.NoError(t, err)
	door.Sees(append(strings.Fields(phrase), "Copy these nine words", "SD card")...)
	door.Picture("lock-sheet")
	door.keys("↵ ⎋ 4")
	door.Sees("take a fresh stick")

	window := blank(t)
	door.carry(stick, window)
	window.keys(toClassStep + "3")
	window.Sees("This stick is locked")
	window.lines("open sesame")
	window.Sees("nine words of four letters")
	window.Picture("lock-phrase")
	window.keys(strings.Repeat("⌫", len("open sesame")))
	window.lines(strings.ToUpper(phrase))
	window.Sees("You can pull the stick out now")
	assert.Len(t, window.names("Owls"), 3)
	window.keys("↵")
	window.Sees("The station is ready")
	window.SeesNo("Lock the sticks")
}

func TestSetUpRecommendsTheLockToANewSchool(t *testing.T) {
	r := blank(t)
	r.keys(toClassStep + "1")
	r.lines("2b", "Ada Reed", "")
	r.keys("↵↵")
	r.Sees("Lock the sticks")
}

func TestAnotherSchoolsPhraseChangesNothing(t *testing.T) {
	door, _ := owls(t)
	_, err := exchange.Lock(door.Store)
	require.NoError(t, err)
	stick := door.stick()
	door.keys("4 ↵")

	window, _ := owls(t)
	door.carry(stick, window)
	window.keys("4")
	window.lines("crab fish frog moon rock sand star wave wind")
	window.Sees("not this stick's recovery phrase")
	phrase, err := exchange.Phrase(window.Store)
	require.NoError(t, err)
	assert.Empty(t, phrase)
}

func TestALinkedStationThatLacksTheKeyAsksForIt(t *testing.T) {
	door, _ := owls(t)
	phrase, err := exchange.Lock(door.Store)
	require.NoError(t, err)
	folder := t.TempDir()
	door.Keeper.Follow(folder)
	door.Wait(time.Second)

	window := blank(t)
	window.keys(toClassStep + "4 ↵")
	window.Keeper.Follow(folder)
	window.Wait(time.Second)
	window.Sees("recovery phrase")
	window.unlock()
	window.keys("9")
	window.pick("Lock the sticks")
	window.keys("2")
	window.lines(phrase)
	window.Wait(time.Second)
	assert.Len(t, window.names("Owls"), 3)
	assert.NoError(t, window.Keeper.LinkTrouble())
}

func TestTheRecoverySheetAndTheClassStickNeverMeet(t *testing.T) {
	r, _ := owls(t)
	classStick := r.stick()
	r.keys("4 ↵ 9")
	r.pick("Lock the sticks")
	before := exchange.Listing(classStick)
	r.keys("1 ⇥")
	r.Sees("This is a class stick")
	assert.NoFileExists(t, filepath.Join(classStick, exchange.SheetName+".pdf"))
	assert.Equal(t, before, exchange.Listing(classStick))

	r.Machine.PullSticks()
	other := r.stick()
	r.keys("↵ ⇥")
	r.Sees("then delete it")
	phrase, err := exchange.Phrase(r.Store)
	require.NoError(t, err)
	sheet, err := os.ReadFile(filepath.Join(other, exchange.SheetName+".pdf"))
	require.NoError(t, err)
	assert.Regexp(t, "(?s)"+strings.ReplaceAll(phrase, " ", ".*"), pdftext.Of(t, sheet))

	r.keys("↵ ↵ ⎋ 4")
	r.Sees("would undo the lock")
	assert.False(t, exchange.IsClassStick(other))
}

func TestSetUpRecommendsTheLockOnlyWhereItIsOff(t *testing.T) {
	open, locked := blank(t), blank(t)
	_, err := exchange.Lock(locked.Store)
	require.NoError(t, err)
	open.keys(toClassStep + "4")
	open.Sees("Lock the sticks")
	locked.keys(toClassStep + "4")
	locked.Sees("The station is ready")
	locked.SeesNo("Lock the sticks")
}

func TestAPhraseCanBeTypedOnEveryLayout(t *testing.T) {
	const letters = "abcdefghijklmnopqrstuvwxyz" // the package lock tests that its words have no others
	r, _ := owls(t)
	for _, name := range layout.Names() {
		t.Log(name)
		r.Keeper.ChangeStation(func(s *profiles.Station) { s.Layout = name })
		r.Start()
		r.unlock()
		r.keys("9")
		r.pick("Lock the sticks")
		r.keys("2")
		keys, err := layout.Load(name)
		require.NoError(t, err)
		if !ui.HasLatin(keys) {
			keys = ui.LatinBeside(keys) // which the prompt draws
		}
		for _, letter := range letters {
			for _, e := range input.Typing(keys, letter, r.Now) {
				r.Station.Press(r.Keyboard, e)
			}
			r.Now += r.Pace
		}
		r.Frame()
		r.Sees(letters)
	}
}
