package systemd_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/systemd"
	"keyreef/systemd/stationtest"
)

// updatable is a pretend station that starts its kiosk through the real script
// "launch". Its packaged version is 1.0.
type updatable struct {
	*stationtest.Station
	t       *testing.T
	updates string
}

func newUpdatable(t *testing.T) updatable {
	station := stationtest.New(t)
	u := updatable{station, t, filepath.Join(station.Root, "var/lib/keyreef/updates")}
	for name, script := range map[string]string{"keyreef": "echo keyreef 1.0", "sleep": `exec test -n "$KEEPS_RUNNING"`} {
		u.WriteFile("bin/"+name, "#!/bin/sh\n"+script)
		require.NoError(t, os.Chmod(filepath.Join(u.Root, "bin", name), 0o755))
	}
	u.reboot()
	return u
}

func (u updatable) reboot() {
	starts := filepath.Join(u.Root, "run/keyreef/starts")
	require.NoError(u.t, os.RemoveAll(starts))
	require.NoError(u.t, os.Mkdir(starts, 0o700))
}

func (u updatable) find(version string) systemd.Update {
	stick := u.t.TempDir()
	u.PutUpdate(stick, version)
	update, err := systemd.FindUpdate(stick)
	require.NoError(u.t, err)
	return update
}

func (u updatable) install(version string) {
	require.NoError(u.t, u.Host.InstallUpdate(u.find(version)))
}

// A kiosk either ends at once or outlasts the trial.
const ends, keepsRunning = "", "yes"

// start returns the version that was started.
func (u updatable) start(fate string) string {
	launch := exec.Command("package/usr/lib/keyreef/launch")
	launch.Env = []string{
		"PATH=" + u.Root + "/bin:" + os.Getenv("PATH"), "KEEPS_RUNNING=" + fate,
		"STATE_DIRECTORY=" + filepath.Dir(u.updates),
		"RUNTIME_DIRECTORY=" + u.Root + "/run/keyreef/requests:" + u.Root + "/run/keyreef/starts",
	}
	output, err := launch.Output() // waits for the trial's timer too, which holds standard error
	require.NoError(u.t, err)
	return strings.TrimSpace(strings.TrimPrefix(string(output), "keyreef"))
}

func (u updatable) assertOutcome(want systemd.Outcome) {
	u.t.Helper()
	outcome, found := u.Host.LastUpdate()
	assert.True(u.t, found)
	assert.Equal(u.t, want, outcome)
}

func TestAnUpdateThatKeepsRunningStays(t *testing.T) {
	u := newUpdatable(t)
	assert.Equal(t, "1.0", u.start(ends))
	_, found := u.Host.LastUpdate()
	assert.False(t, found)

	u.install("2.0")
	assert.Equal(t, []string{"restart"}, u.Requests())
	assert.Equal(t, "2.0", u.start(keepsRunning))
	for range 3 {
		assert.Equal(t, "2.0", u.start(ends))
	}
	u.assertOutcome(systemd.Outcome{Version: "2.0"})
}

func TestAnUpdateThatEndsTwiceFallsBack(t *testing.T) {
	u := newUpdatable(t)
	u.install("2.0")
	assert.Equal(t, []string{"2.0", "2.0", "1.0"}, []string{u.start(ends), u.start(ends), u.start(ends)})
	u.assertOutcome(systemd.Outcome{Version: "2.0", FellBack: true})

	u.install("3.0")
	u.start(keepsRunning)
	u.assertOutcome(systemd.Outcome{Version: "3.0"})
	u.install("4.0")
	assert.Equal(t, []string{"4.0", "4.0", "3.0"}, []string{u.start(ends), u.start(ends), u.start(ends)})
	u.reboot()
	assert.Equal(t, "3.0", u.start(ends))
}

func TestPowerCutsDoNotCountAgainstAnUpdate(t *testing.T) {
	u := newUpdatable(t)
	u.install("2.0")
	for range 4 {
		assert.Equal(t, "2.0", u.start(ends))
		u.reboot()
	}
}

func TestAHalfStoredUpdateIsIgnoredThenCleared(t *testing.T) {
	u := newUpdatable(t)
	u.WriteFile("var/lib/keyreef/updates/2.0_CUT", "#!/bi")
	require.NoError(t, os.Symlink("2.0_CUT", filepath.Join(u.updates, "next")))
	assert.Equal(t, "1.0", u.start(ends))

	u.install("2.0")
	assert.Equal(t, "2.0", u.start(ends))
	assert.NoFileExists(t, filepath.Join(u.updates, "2.0_CUT"))
}

func TestAnUpdateThatCannotBeInstalledChangesNothing(t *testing.T) {
	u := newUpdatable(t)
	pulled := u.find("2.0")
	require.NoError(t, os.Remove(pulled.File))
	assert.Equal(t, systemd.DamagedUpdate, reason(t, u.Host.InstallUpdate(pulled)))

	u.WriteFile("var/lib/keyreef/updates", "a file in the folder's place")
	assert.Equal(t, systemd.CannotStoreUpdate, reason(t, u.Host.InstallUpdate(u.find("2.0"))))
	assert.Empty(t, u.Requests())
	assert.Equal(t, "1.0", u.start(ends))
}
