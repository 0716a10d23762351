package systemd_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"keyreef/profiles"
	"keyreef/systemd/stationtest"
)

// linked is a station whose link runs, with one file in the folder.
type linked struct {
	*stationtest.Station
	t            *testing.T
	station      profiles.ID
	id, dir, mia string
}

func newLinked(t *testing.T) *linked {
	l := &linked{Station: stationtest.New(t), t: t, station: profiles.NewID()}
	l.InstallLink()
	l.dir = filepath.Join(l.Root, "var/lib/keyreef-link")
	l.setCard("03534453433332478012345678013c00")
	l.id = l.linkID()
	folder, err := l.Host.StartLink([]string{l.id})
	require.NoError(t, err)
	l.mia = filepath.Join(folder, "pack")
	require.NoError(t, os.WriteFile(l.mia, []byte("Mia"), 0o600))
	return l
}

// setCard lays out an SD card as the kernel's sysfs does.
func (l *linked) setCard(cid string) {
	const disk = "sys/devices/mmc0:aaaa/block/mmcblk0"
	l.WriteFile(disk+"/device/cid", cid+"\n")
	l.WriteFile(disk+"/mmcblk0p3/partition", "3\n")
	var info unix.Stat_t
	require.NoError(l.t, unix.Stat(l.dir, &info))
	number := filepath.Join(l.Root, "sys/dev/block", fmt.Sprintf("%d:%d", unix.Major(info.Dev), unix.Minor(info.Dev)))
	require.NoError(l.t, os.MkdirAll(filepath.Dir(number), 0o755))
	require.NoError(l.t, os.RemoveAll(number))
	require.NoError(l.t, os.Symlink(filepath.Join(l.Root, disk, "mmcblk0p3"), number))
}

func (l *linked) linkID() string {
	id, err := l.Host.LinkID(l.station)
	require.NoError(l.t, err)
	return id
}

func TestALinkKeyBelongsToOneStationOnOneCard(t *testing.T) {
	for name, change := range map[string]func(*linked){
		"a copy of the card": func(l *linked) { l.setCard("1b534d454232515430aabbccdd012800") },
		"another station":    func(l *linked) { l.station = profiles.NewID() },
		"a damaged key":      func(l *linked) { l.WriteFile("var/lib/keyreef-link/key.pem", "") },
	} {
		l := newLinked(t)
		require.Equal(t, l.id, l.linkID(), name)
		require.FileExists(t, l.mia, name)

		change(l)
		renewed := l.linkID()
		assert.NotEqual(t, l.id, renewed, name)
		assert.Equal(t, renewed, l.linkID(), name)
		assert.NoFileExists(t, l.mia, name)
		assert.Equal(t, []string{"link-start", "link-stop"}, l.Requests(), name)
	}
}

func TestAStoppedLinkKeepsItsKeyAndNoRecord(t *testing.T) {
	l := newLinked(t)
	blocks := filepath.Join(l.Root, "blocks") // a second name shows what becomes of the bytes
	require.NoError(t, os.Link(l.mia, blocks))
	require.NoError(t, l.Host.StopLink())
	require.NoError(t, l.Host.StopLink())
	assert.Equal(t, []string{"link-start", "link-stop"}, l.Requests())
	left, _ := filepath.Glob(l.dir + "/*")
	assert.Equal(t, []string{l.dir + "/cert.pem", l.dir + "/key.pem", l.dir + "/owner"}, left)
	bytes, err := os.ReadFile(blocks)
	require.NoError(t, err)
	assert.Equal(t, []byte{0, 0, 0}, bytes)
	assert.Equal(t, l.id, l.linkID())
}

func TestAWipeLeavesNothingOfTheLink(t *testing.T) {
	l := newLinked(t)
	require.NoError(t, l.Host.WantLink(true))
	l.WriteFile("var/lib/keyreef/wipe", "")
	require.NoError(t, l.Host.FinishWipe())
	left, _ := filepath.Glob(l.dir + "/*")
	assert.Empty(t, left)
	assert.Contains(t, l.Requests(), "link-stop")
}

// runLinkScript runs the unit's script on a pretend machine with one port. In Syncthing's
// place is a script that pulls the cable. Each sleep plugs it in, until then.
func runLinkScript(t *testing.T, l *linked) error {
	script, err := os.ReadFile("package/usr/lib/keyreef/link")
	require.NoError(t, err)
	l.WriteFile("link", strings.NewReplacer("/proc/", l.Root+"/proc/", "/sys/", l.Root+"/sys/").Replace(string(script)))
	l.WriteFile("proc/net/if_inet6", "00000000000000000000000000000001 01 80 10 80       lo\nfe80000000000000505400fffe000001 02 40 20 80     eth0\n")
	l.WriteFile("sys/class/net/lo/carrier", "1\n")
	l.WriteFile("sys/class/net/eth0/carrier", "0\n")
	for name, body := range map[string]string{
		"sleep":     "[ -e run/cable ] || echo 1 >sys/class/net/eth0/carrier",
		"syncthing": `cat sys/class/net/eth0/carrier "$HOME/config.xml" >started; echo 0 >sys/class/net/eth0/carrier`,
	} {
		l.WriteFile("bin/"+name, "#!/bin/sh\n"+body)
		require.NoError(t, os.Chmod(filepath.Join(l.Root, "bin", name), 0o755))
	}
	command := exec.Command("sh", "link")
	command.Dir = l.Root
	command.Env = []string{"PATH=" + l.Root + "/bin:" + os.Getenv("PATH"), "STATE_DIRECTORY=" + l.dir, "RUNTIME_DIRECTORY=" + l.Root + "/run"}
	_, err = command.CombinedOutput()
	return err
}

func TestSyncthingRunsWhileThereIsACable(t *testing.T) {
	l := newLinked(t)
	leftover := "var/lib/keyreef-link/folder/keyreef-records/.syncthing.000001.keyreef.tmp"
	l.WriteFile(leftover, "Mia")
	require.NoError(t, runLinkScript(t, l))
	started, err := os.ReadFile(filepath.Join(l.Root, "started"))
	require.NoError(t, err)
	assert.Regexp(t, `(?s)^1\n.*`+l.id, string(started))
	assert.NoFileExists(t, filepath.Join(l.Root, leftover))
	assert.FileExists(t, l.mia)
}

func TestSyncthingNeverRunsWithItsOwnSettings(t *testing.T) {
	l := newLinked(t)
	require.NoError(t, l.Host.StopLink())
	require.Error(t, runLinkScript(t, l))
	assert.NoFileExists(t, filepath.Join(l.Root, "started"))
}
