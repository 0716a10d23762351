package systemd_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/systemd"
	"keyreef/systemd/stationtest"
)

func TestThePINAndThePhraseLeaveTheFileInEveryEncoding(t *testing.T) {
	station := stationtest.New(t)
	path := filepath.Join(station.Root, "boot/firmware/keyreef.toml")
	for name, saveAs := range notepadEncodings {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			saved, err := saveAs.NewEncoder().String("pin = “7777”" + end + "name = Zoë pin = 3" + end + "phrase = 7" + end + " PIN\u00a0=7777")
			require.NoError(t, err)
			station.WriteFile("boot/firmware/keyreef.toml", saved)
			output, err := exec.Command("package/usr/lib/keyreef/hide-pin", path).CombinedOutput()
			require.NoError(t, err, "%s", output)

			after, err := os.ReadFile(path)
			require.NoError(t, err)
			assert.NotContains(t, string(after), "7", "%s %q", name, end)
			settings, mistakes := station.Host.ReadSettings(languages, layouts)
			assert.Empty(t, mistakes, "%s %q", name, end)
			assert.Equal(t, systemd.Settings{Name: "Zoë pin = 3"}, settings, "%s %q", name, end)
		}
	}
}

func TestAMistypedPhraseIsAMistakeThatDoesNotShowIt(t *testing.T) {
	const phrase = "crab fish frog moon rock sand star wave wind"
	station := stationtest.New(t)
	station.WriteFile("boot/firmware/keyreef.toml", "phrase = "+phrase+"y\nphrase: "+phrase+"\nphrase = "+phrase)
	settings, mistakes := station.Host.ReadSettings(languages, layouts)
	assert.Equal(t, phrase, settings.Phrase)
	require.Len(t, mistakes, 2)
	assert.NotContains(t, fmt.Sprintf("%#v", mistakes), "frog")
}
