package teacher_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/art"
	"keyreef/profiles"
)

// twoClasses has the Owls active, and the Larks as well.
func twoClasses(t *testing.T) room {
	r := blank(t)
	r.Enrol("Larks", profiles.DefaultSettings(), "Cleo Marsh")
	r.Enrol("Owls", profiles.DefaultSettings(), "Ada Reed", "Ben Stone")
	r.unlock()
	return r
}

func TestAnotherClassIsOnTheLoginWithinThreeKeysOfThePIN(t *testing.T) {
	for _, keys := range []string{"2 1", "→ 2 ↵"} {
		r := twoClasses(t)
		r.keys(keys)
		r.Sees("Who are you?", "Cleo")
		r.Start()
		r.Sees("Cleo")
	}
}

func TestLookingAtAnotherClassLeavesTheLoginScreenAlone(t *testing.T) {
	r := twoClasses(t)
	r.keys("→")
	r.Sees("Larks · 1 child · Login screen: Owls")
	r.keys("1")
	r.Sees("Cleo")
	r.keys("⎋ 7 4")
	r.lines("Dev Hill", "", "", "")
	r.keys("⎋⎋")
	r.Sees("Who are you?", "Ada", "Ben")
	assert.Len(t, r.names("Larks"), 2)
	r.unlock()
	r.Sees("Owls · 2 children")
}

func TestMovingToAnotherLanguageWarnsThatTheCourseDiffers(t *testing.T) {
	r, german := blank(t), profiles.DefaultSettings()
	german.Language = "de"
	r.Enrol("Larks", german)
	r.Enrol("Owls", profiles.DefaultSettings(), "Ada Reed")
	r.unlock()
	r.keys("7 1 ↵ 7 1")
	r.Sees("another course: Deutsch instead of English", "All runs are kept")
	r.Picture("teacher-other-course")
	r.keys("↵")
	assert.Empty(t, r.names("Larks"))
	r.keys("1 2")
	assert.Equal(t, []string{"Ada/Reed"}, r.names("Larks"))
}

func TestAChildOfAnyClassCanBeLoggedIn(t *testing.T) {
	r := twoClasses(t)
	r.keys("3")
	r.Type("c")
	r.keys("↵↵↵")
	r.Finish(0)
	cleo := r.Keeper.School().Pupils(r.class("Larks").ID)[0]
	assert.Equal(t, 1, r.Store.RunCount(cleo.ID))
}

func TestWithNoClassEveryErrandOffersToMakeOne(t *testing.T) {
	r := blank(t)
	r.keys(toClassStep + "4 ↵")
	r.unlock()
	r.Sees("no class yet")
	for _, key := range []string{"1", "5", "6", "7", "8", "2↵"} {
		r.keys(key)
		r.Sees("Where do the children's names come from?")
		r.keys("⎋")
	}
}

func TestAddRenameAndMoveKeepAChildsProgress(t *testing.T) {
	r := twoClasses(t)
	r.keys("7 2")
	r.lines("Dev", "Hil")
	r.Sees("Dev Hil is now in the class")
	r.keys("↵ 1 ↑↵ 2 ↵↵")
	r.Finish(0)
	r.Start()
	r.unlock()
	r.keys("7 1 ↑↵ 5 ↵→")
	r.lines("l")
	r.keys("7 1")
	r.Sees("Dev Hill is now in Larks")
	assert.Equal(t, []string{"Ada/Reed", "Ben/Stone"}, r.names("Owls"))
	assert.Equal(t, []string{"Cleo/Marsh", "Dev/Hill"}, r.names("Larks"))
	dev := r.Keeper.School().Pupils(r.class("Larks").ID)[1]
	assert.Equal(t, 1, r.Progress(dev).RunCount())
}

func TestNoTwoClassmatesEndUpWithOnePicture(t *testing.T) {
	r, pupils := owls(t)
	r.keys("7 1 ↵ 6 →↵")
	assert.Equal(t, []int{1, 0}, []int{r.stored(pupils[0]).Avatar, r.stored(pupils[1]).Avatar})

	r = twoClasses(t)
	r.keys("7 1 ↵ 7 1")
	larks := r.Store.School().Pupils(r.class("Larks").ID)
	assert.NotEqual(t, larks[0].Avatar, larks[1].Avatar)
}

func TestAClassIsRenamedButNotToATakenName(t *testing.T) {
	r := twoClasses(t)
	r.keys("7 5")
	r.lines("larks")
	r.Sees("already a class of that name")
	r.keys("⌫⌫⌫⌫⌫")
	r.lines("3b")
	assert.Len(t, r.names("3b"), 2)
}

func TestEachSettingIsStoredAsItChanges(t *testing.T) {
	r, _ := owls(t)
	r.Keeper.ChangeStation(func(s *profiles.Station) { s.Layout = "us" })
	want := profiles.DefaultSettings()
	want.TurnMinutes, want.Games, want.Sound, want.PicturePasswords = 5, false, true, true
	want.Keyboard, want.Slips = profiles.KeyboardNever, false
	r.keys("8 →→ 2 3 4 ↓← 6")
	assert.Equal(t, want, r.class("Owls").Settings)

	r.keys("7 1")
	r.Sees("cannot type Deutsch")
	r.keys("↵↵↵")
	r.Sees("Class settings", "Germany")
	want.Language, want.Layout = "de", "de"
	assert.Equal(t, want, r.class("Owls").Settings)
}

func TestTheSoundSettingSaysWhenTheAdminsFileOverrulesIt(t *testing.T) {
	r, _ := owls(t)
	r.keys("8 ↓↓")
	r.Sees("headphones")
	r.SeesNo("keyreef.toml")

	r.Config.Settings.Sound = new(false)
	r.Start()
	r.unlock()
	r.keys("8 ↓↓")
	r.Sees("keyreef.toml decides")
}

func TestSecretPicturesAreIssuedShownAndRenewed(t *testing.T) {
	r, pupils := owls(t)
	r.keys("7 1 ↵ 3")
	r.Sees("without secret pictures")
	r.keys("↵⎋⎋⎋ 8 4")
	first := r.stored(pupils[0]).Password
	require.Len(t, first, 3)
	r.keys("⎋ 7 1 ↵ 3 ⇥")
	renewed := r.stored(pupils[0]).Password
	assert.NotEqual(t, first, renewed)
	for _, number := range renewed {
		r.Sees("avatars/" + art.AvatarID(number))
	}
}

// holds reports whether a text is in any file below a folder.
func holds(t *testing.T, folder, text string) (found bool) {
	require.NoError(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		found = found || bytes.Contains(data, []byte(text))
		return err
	}))
	return found
}

func TestErasingAChildAsksFirstAndLeavesNoName(t *testing.T) {
	r, _ := owls(t)
	r.keys("1 ↓↵↵ 9 ↵")
	require.True(t, holds(t, r.Dir, "Stone"))
	r.keys("9")
	r.Sees("Erase this child", "Ben Stone · Owls · 0\u00a0runs", "printed or exported")
	r.keys("2 ↵")
	r.Sees("Overview", "2 children")
	assert.False(t, holds(t, r.Dir, "Stone"))
}

func TestErasingAClassNeedsAWordTyped(t *testing.T) {
	r := twoClasses(t)
	r.keys("7 8")
	r.Sees("Only these children go", "Ada Reed", "Ben Stone")
	r.SeesNo("Cleo")
	r.keys("↵↵")
	r.Sees("Nothing was erased")
	r.lines("erase", "")
	r.Sees("Larks · 1 child")
	assert.False(t, holds(t, r.Dir, "Reed"))
}

func TestAChangeThatTheCardRefusesIsNotCalledDone(t *testing.T) {
	r, _ := owls(t)
	r.keys("7 2")
	require.NoError(t, r.Store.Close())
	r.lines("Dev", "Hill")
	r.Sees("Not saved yet", "lost if it is switched off")
	r.SeesNo("is now in the class")
}
