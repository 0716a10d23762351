package teacher_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/story/classroom"
	"keyreef/profiles"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// pressEveryKey presses what the hardware check asks for, but for a dead key.
func (r room) pressEveryKey(keyboard string, dead input.Code) {
	own := r.Keyboard
	r.Keyboard = keyboard
	for _, key := range r.Layout.Caps() {
		if key.Code != dead {
			r.Press(key.Code)
		}
	}
	r.Press(input.KeyCapsLock)
	r.keys("←↑↓→")
	r.Keyboard = own
}

func TestTheHardwareCheckTriesEveryPart(t *testing.T) {
	const keyJ = 36
	r, _ := owls(t)
	r.Station.Plug("second")
	r.Station.Plug("third")
	r.Machine.PlugHeadset("1")
	r.Machine.PlugHeadset("2")
	stick := r.stick()
	r.keys("9 8 →")
	r.Sees("orange frame", "Margin 1")
	r.Picture("hardware-edges")
	r.keys("↵")
	r.pressEveryKey(r.Keyboard, 0)
	r.pressEveryKey("second", keyJ)
	r.Picture("hardware-keys")
	r.keys("⎋ ↵")
	r.Sees("USB headset or speaker: do you hear")
	r.Picture("hardware-sound")
	r.keys("2 3")
	assert.Equal(t, []sound.Card{{Name: "1"}, {Name: "1"}, {Name: "2"}}, r.Ear.Tried)
	r.keys("↵")
	r.Sees("✓ Screen", "✓ Keyboard 1", "! Keyboard 2 – These keys did not answer: j", "• Keyboard 3",
		"✓ USB headset or speaker – The tune", "! USB headset or speaker – Nothing", "✓ USB stick")
	r.Picture("hardware-findings")
	left, err := os.ReadDir(stick)
	require.NoError(t, err)
	assert.Empty(t, left)
	r.keys("↵")
	r.Sees("This station")
}

func TestNoPartGetsATickUntried(t *testing.T) {
	r, _ := owls(t)
	r.keys("9 8 ⇥ ⎋ 2")
	r.Sees("! Screen", "• Keyboard 1", "• Sound – No sound device", "• USB stick")
	r.SeesNo("✓")

	broken := r.stick()
	require.NoError(t, errors.Join(os.Remove(broken), os.WriteFile(broken, nil, 0o600)))
	r.keys("↵ 8 ↵ ⎋ 1")
	r.Sees("! USB stick – It does not work")
}

func TestTheMarginLastsAndLeavesTheScreensTheirRoom(t *testing.T) {
	r, _ := owls(t)
	r.keys("9 8 ←← →→→→→→")
	r.Sees("Margin 3")
	r.Start()
	r.Sees("Who are you?")
	assert.Equal(t, canvas.Ink, r.Grid.Cells[2*r.Grid.Width+50].Bg)
	assert.Equal(t, canvas.Navy, r.Grid.Cells[3*r.Grid.Width+50].Bg, "the title bar")
	r.Resize(80, 24)
	r.Sees("Who are you?")
}

func TestTheSupportFileNamesNoChild(t *testing.T) {
	r, _ := owls(t)
	r.Machine.WriteFile("sys/firmware/devicetree/base/model", "Raspberry Pi 400\x00")
	r.Machine.WriteFile("boot/firmware/keyreef.toml", "pin: 2468\nAda Reed")
	r.Machine.WriteFile("run/keyreef/log", "usb 1-1: Product: Ben's adapter\ncannot write S\u0327ükrü_DEMIR.pdf, AdaReed.pdf\nready\n")
	r.keys("9 1")
	r.lines("Stone corner")
	stick := r.stick()
	r.keys("8 ↵ ⎋ 2 ↵ 9")
	r.Sees("You can pull the stick out now", "keyreef-support-")
	assert.Equal(t, []string{"sticks-open", "log", "sticks-rest"}, r.Machine.Requests())

	files, _ := filepath.Glob(stick + "/*.txt")
	require.Len(t, files, 1)
	text, err := os.ReadFile(files[0])
	require.NoError(t, err)
	for _, fact := range []string{"1.0.0", "Raspberry Pi 400", "Store: Every record", "keyreef.toml, line 2", "All four edges show", "adapter", "ready"} {
		assert.Contains(t, string(text), fact)
	}
	assert.NotRegexp(t, `(?i)\bada\b|reed|\bben\b|stone|ükrü|demir|2468`, string(text))
}

func TestAWipeSaysWhatWouldBeLostAndWantsThePIN(t *testing.T) {
	r, _ := owls(t)
	r.Machine.WriteFile("var/lib/keyreef/keyreef.db", "")
	r.keys("⎋ ↵↵↵")
	r.Finish(0)
	r.Start()
	r.unlock()
	r.keys("9 0")
	r.Sees("Children here: 3", "no class stick yet: 1")
	r.Picture("wipe")
	r.keys("↵ 0 2 1111↵")
	assert.Empty(t, r.Machine.Requests())
	r.keys(classroom.PIN + "↵")
	assert.Equal(t, []string{"restart"}, r.Machine.Requests())
	require.NoError(t, r.Machine.Host.FinishWipe())
	assert.NoFileExists(t, r.Machine.Root+"/var/lib/keyreef/keyreef.db")
}

func TestAWornCardGivesUpAlsoWhatItRefused(t *testing.T) {
	r, pupils := owls(t)
	r.keys("⎋ ↵↵↵")
	r.fumble()
	r.Fail(keeper.Card, &store.Error{Reason: store.ReadOnly})
	r.again()
	r.fumble()
	r.Wait(3*time.Minute + time.Second)
	r.Sees("This card is worn out", "press Tab")
	require.Equal(t, 1, r.Store.RunCount(pupils[0].ID))

	// Other jobs work again, and all this is over before the next try to save.
	r.Fail(keeper.Card, nil)
	r.Pace = time.Millisecond
	r.unlock()
	r.Picture("rescue")
	stick := r.stick("class-stick-1.keyreef", "damaged")
	r.keys("↵")
	r.Sees("You can pull the stick out now", "Runs: 2")
	r.keys("↵")
	r.Sees("Teacher's menu")

	replacement := newCard(t, systemd.Settings{Class: "Owls"})
	require.NoError(t, os.Remove(filepath.Join(stick, "class-stick-1.keyreef")))
	r.carry(stick, replacement)
	replacement.Wait(2 * time.Second)
	assert.Equal(t, 2, replacement.Store.RunCount(pupils[0].ID))
}

// newCard switches on a blank station that has a keyreef.toml.
func newCard(t *testing.T, settings systemd.Settings) room {
	r := blank(t)
	r.Config.Settings = settings
	r.Start()
	return r
}

// classStick returns a station, and a stick with its classes Owls and Wrens.
func classStick(t *testing.T) (room, string) {
	r, _ := owls(t)
	r.Enrol("Wrens", profiles.DefaultSettings(), "Mia Hill")
	stick := r.stick()
	r.unlock()
	r.keys("4")
	return r, stick
}

func TestANewCardSetsItselfUpWithNoKey(t *testing.T) {
	from, stick := classStick(t)
	r := newCard(t, systemd.Settings{PIN: classroom.PIN, Class: "wrens"})
	r.Sees("Plug in the class stick")
	r.Picture("first-boot")
	r.stick("holiday.jpg", "")
	r.Wait(2 * time.Second)
	r.Sees("No class could be read")
	from.carry(stick, r)
	r.Wait(2 * time.Second)
	r.Sees("Who are you?", "Mia", "You can pull the stick out now")
	assert.Contains(t, r.Store.Station().Name, "Station ")
	r.keys("⇥")
	r.SeesNo("pull the stick")

	r.Keeper.SetActiveClass(r.class("Owls").ID)
	r.Start()
	r.Sees("Ada")
	r.SeesNo("Mia")
}

func TestASyncBringsTheSticksNewerDate(t *testing.T) {
	r, stick := classStick(t)
	files, _ := filepath.Glob(stick + "/*/*.keyreef")
	later := time.Date(2040, 1, 1, 12, 0, 0, 0, time.UTC)
	require.NoError(t, os.Chtimes(files[0], later, later))
	r.keys("↵ 4")
	assert.Contains(t, r.Machine.Requests(), "catch-up-2209032000")
}

func TestAFirstBootThatGetsOnlyAPartSaysSo(t *testing.T) {
	from, stick := classStick(t)
	files, _ := filepath.Glob(stick + "/*/*.keyreef")
	whole, err := os.ReadFile(files[0])
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(files[0], whole[:len(whole)-1], 0o600))
	r := newCard(t, systemd.Settings{Class: "Owls"})
	from.carry(stick, r)
	r.Wait(time.Minute)
	r.Sees("Ada", "Only a part")
}

func TestAClassThatTheStickLacksIsPointedOut(t *testing.T) {
	from, stick := classStick(t)
	r := newCard(t, systemd.Settings{Class: "Swifts"})
	from.carry(stick, r)
	r.Wait(10 * time.Second)
	r.Sees("Ada", `names the class "Swifts"`)
}

func TestACardWithNoSuchSettingsLeavesSticksAlone(t *testing.T) {
	from, stick := classStick(t)
	r := newCard(t, systemd.Settings{Name: "Window"})
	from.carry(stick, r)
	r.Wait(10 * time.Second)
	assert.Empty(t, r.Store.School().Classes())
}

func TestSetUpAsksOnlyForWhatTheFileLeavesOpen(t *testing.T) {
	for first, settings := range map[string]systemd.Settings{
		"Choose the language":    {Layout: "us"},
		"Which kind of keyboard": {Language: "en"},
		"Choose a PIN":           {Language: "en", Layout: "us"},
	} {
		r := newCard(t, settings)
		r.keys("⇥")
		r.Sees(first)
		if settings.Language == "" {
			r.keys("↵")
			r.Sees("Choose a PIN")
			r.keys("⎋")
		}
		r.keys("⎋")
		r.Sees("Welcome")
	}
}

func TestHealthListsEveryMistakeInTheSettings(t *testing.T) {
	r, _ := owls(t)
	r.Machine.WriteFile("boot/firmware/keyreef.toml", "langauge = de\nsound = loud\npin = 1234")
	r.keys("9 5")
	r.Sees("! Settings – keyreef.toml, line 1", "line 2", "The PIN can still be read")
	r.SeesNo("✓ Sound")
}

// Every frame of a story is checked for clipped text.
func TestTheAdminsScreensFitInEveryLanguage(t *testing.T) {
	for _, locale := range story.Languages {
		r := newCard(t, systemd.Settings{Language: locale[0], Layout: locale[1], Class: "Owls"})
		r.Resize(80, 24)
		r.Enrol("Wrens", profiles.DefaultSettings(), "Ada Reed")
		r.Machine.PlugHeadset("1")
		r.stick()
		r.unlock()
		r.keys("9 8 ↵ ⎋ 3 1")
		r.Sees("✓")
		r.keys("↵ 9 ↵ 0 2 ⎋ ⎋ ⎋")
		r.Fail(keeper.Card, &store.Error{Reason: store.ReadOnly})
		r.Keeper.Save()
		r.Wait(time.Second)
		r.Fail(keeper.Card, nil)
		r.unlock()
		r.keys("↵")
		r.Sees("icons/check")
	}
}
