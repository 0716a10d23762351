package systemd_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"keyreef/systemd"
	"keyreef/systemd/stationtest"
)

var languages, layouts = []string{"en", "de"}, []string{"us", "ch-fr"}

func readSettings(t *testing.T, saved string) (systemd.Settings, []systemd.Mistake) {
	station := stationtest.New(t)
	station.WriteFile("boot/firmware/keyreef.toml", saved)
	return station.Host.ReadSettings(languages, layouts)
}

func TestTheCardsSettingsFile(t *testing.T) {
	shipped, err := os.ReadFile("image/boot/keyreef.toml")
	require.NoError(t, err)
	settings, mistakes := readSettings(t, string(shipped))
	assert.Empty(t, mistakes)
	assert.Zero(t, settings)
	assert.True(t, settings.SharpOn())

	settings, mistakes = readSettings(t, regexp.MustCompile(`(?m)^#(\w)`).ReplaceAllString(string(shipped), "$1"))
	assert.Empty(t, mistakes)
	assert.Equal(t, systemd.Settings{
		Name: "Station 1", Language: "en", Layout: "us", PIN: "1234", Class: "3b", Sharp: new(true), Link: new(true),
		Sound: new(true), SoundOutput: systemd.SoundHeadphones, ScreenRest: new(10 * time.Minute),
	}, settings)
}

var notepadEncodings = map[string]encoding.Encoding{
	"UTF-8":              unicode.UTF8,
	"UTF-8 with BOM":     unicode.UTF8BOM,
	"ANSI":               charmap.Windows1252,
	"UTF-16 LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16 BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	"UTF-16 LE, no mark": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"UTF-16 BE, no mark": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

func TestSettingsInEveryEncodingAndLineEnd(t *testing.T) {
	for name, saveAs := range notepadEncodings {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			saved, err := saveAs.NewEncoder().String("name = “Zoë’s café”" + end + end + "oops" + end)
			require.NoError(t, err)
			settings, mistakes := readSettings(t, saved)
			assert.Equal(t, "Zoë’s café", settings.Name, "%s %q", name, end)
			assert.Equal(t, []systemd.Mistake{{Line: 3, Reason: systemd.NotASetting, Value: "oops"}}, mistakes, "%s %q", name, end)
		}
	}
}

func TestSettingsForgiveWhatIsPlain(t *testing.T) {
	for line, want := range map[string]systemd.Settings{
		`name = "Room #2" # upstairs`:  {Name: "Room #2"},
		`name = „Raum 2“ # oben`:       {Name: "Raum 2"},
		"name\u00a0= « Salle 2 »":      {Name: "Salle 2"},
		`name = Room 2 # upstairs`:     {Name: "Room 2"},
		`name = 2`:                     {Name: "2"},
		"name = 'Zoe\u0308'":           {Name: "Zoë"},
		`name = ""`:                    {},
		`language =`:                   {},
		"\tLanguage=DE ":               {Language: "de"},
		`layout = ‘ch-fr’`:             {Layout: "ch-fr"},
		`pin = 0042`:                   {PIN: "0042"},
		`sharp = off`:                  {Sharp: new(false)},
		`sound = False`:                {Sound: new(false)},
		`sound = "on"`:                 {Sound: new(true)},
		`sound_output = HDMI`:          {SoundOutput: systemd.SoundHDMI},
		`screen_rest_minutes = 0`:      {ScreenRest: new(time.Duration(0))},
		`screen_rest_minutes = "240" `: {ScreenRest: new(4 * time.Hour)},
	} {
		settings, mistakes := readSettings(t, line)
		assert.Empty(t, mistakes, line)
		assert.Equal(t, want, settings, line)
	}
}

func TestAMistakeCostsOnlyItsLine(t *testing.T) {
	for line, want := range map[string]string{
		`language = "xx"`:                   `language cannot be "xx"; it takes [en de]`,
		`sound = maybe`:                     `sound cannot be "maybe"`,
		`screen_rest_minutes = 241`:         `cannot be "241"; it takes [0-240]`,
		`screen_rest_minutes = -1`:          `cannot be "-1"`,
		`screen_rest_minutes = 2.5`:         `cannot be "2.5"`,
		`name = "a\u001b[2J"`:               `name cannot be "a[2J"`,
		"name = " + strings.Repeat("é", 41): `name cannot be`,
		`langauge = "de"`:                   `"langauge" is none of the settings [class language layout link name`,
		`layout = "ch-fr"`:                  `layout is already set`,
		`name = "open`:                      `should look like`,
		`[station]`:                         `"[station]" should look like`,
	} {
		settings, mistakes := readSettings(t, "layout = us\n"+line+"\nsound_output = usb")
		assert.Equal(t, systemd.Settings{Layout: "us", SoundOutput: systemd.SoundUSB}, settings, line)
		require.Len(t, mistakes, 1, line)
		assert.Contains(t, mistakes[0].String(), "keyreef.toml, line 2: ")
		assert.Contains(t, mistakes[0].String(), want)
	}
}

func TestAMistakeNeverShowsThePIN(t *testing.T) {
	for _, line := range []string{`pin = 777`, `pin = 777777777`, `pin = 77x77`, `PIN: 7777`, `teacher_pin = 7777`, `pin = "7777`, "pin = 1234\npin = 7777"} {
		_, mistakes := readSettings(t, line)
		require.Len(t, mistakes, 1, line)
		assert.NotContains(t, mistakes[0].String()+mistakes[0].Value, "7", line)
	}
}

func TestNoSettingsFilePutsControlCharactersOnScreen(t *testing.T) {
	station := stationtest.New(t)
	pieces := []string{"\nname =", "\nsound =", "=", `"`, "“", "#", " ", "\x1b", `\u001b`, "\x00", "\xff", "\xfe", "a"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var saved string
		for range random.IntN(12) {
			saved += pieces[random.IntN(len(pieces))]
		}
		station.WriteFile("boot/firmware/keyreef.toml", saved)
		settings, mistakes := station.Host.ReadSettings(languages, layouts)
		shown := settings.Name
		for _, mistake := range mistakes {
			shown += mistake.Key + mistake.Value
		}
		assert.NotRegexp(t, `\p{Cc}`, shown, "%q", saved)
	}
}

func TestWhichSettingsFileCounts(t *testing.T) {
	station := stationtest.New(t)
	for _, file := range []string{"etc/keyreef/keyreef.toml", "boot/firmware/KEYREEF.TOML", "boot/firmware/keyreef.toml.txt"} {
		station.WriteFile(file, "name = "+file)
		settings, _ := station.Host.ReadSettings(languages, layouts)
		assert.Equal(t, file, settings.Name)
	}
}

func TestUnreadableSettings(t *testing.T) {
	station := stationtest.New(t)
	require.NoError(t, os.MkdirAll(filepath.Join(station.Root, "boot/firmware/keyreef.toml"), 0o755))
	_, mistakes := station.Host.ReadSettings(languages, layouts)
	assert.Equal(t, []systemd.Mistake{{Reason: systemd.UnreadableSettings}}, mistakes)
}

func TestPINResetActsOnce(t *testing.T) {
	station := stationtest.New(t)
	assert.False(t, station.Host.PINResetRequested())
	station.WriteFile("boot/firmware/reset-pin.txt", "")
	assert.True(t, station.Host.PINResetRequested())
	require.NoError(t, station.Host.PINResetDone())
	assert.False(t, station.Host.PINResetRequested())
}

func TestPINResetAsWindowsNamesIt(t *testing.T) {
	for name, want := range map[string]bool{"Reset-PIN.txt.txt": true, "reset-pin": true, "reset-pin.old": false, "reset.txt-pin": false} {
		station := stationtest.New(t)
		station.WriteFile("boot/firmware/"+name, "")
		assert.Equal(t, want, station.Host.PINResetRequested(), name)
	}
}
