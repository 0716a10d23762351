package systemd_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/systemd"
	"keyreef/systemd/stationtest"
)

func reason(t *testing.T, err error) systemd.Reason {
	t.Helper()
	var problem *systemd.Error
	require.ErrorAs(t, err, &problem)
	return problem.Reason
}

func TestRequestsReachRoot(t *testing.T) {
	station := stationtest.New(t)
	require.NoError(t, station.Host.SetDate(time.Unix(1900000000, 0)))
	for _, year := range []int{2024, 2041} {
		assert.Equal(t, systemd.BadDate, reason(t, station.Host.SetDate(time.Date(year, 6, 1, 0, 0, 0, 0, time.UTC))))
	}
	require.NoError(t, station.Host.PowerOff())
	assert.Equal(t, []string{"date-1900000000", "power-off"}, station.Requests())
}

func TestRequestsThatRootDoesNotFulfil(t *testing.T) {
	for name, answer := range map[string]func(requests string) error{
		"silence": func(string) error { return nil },
		"refusal": func(requests string) error {
			return os.Rename(filepath.Join(requests, "power-off"), filepath.Join(requests, ".failed-power-off"))
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			root := t.TempDir()
			requests := filepath.Join(root, "run/keyreef/requests")
			require.NoError(t, os.MkdirAll(requests, 0o755))
			time.AfterFunc(time.Second, func() { assert.NoError(t, answer(requests)) })
			assert.Equal(t, systemd.NoAnswer, reason(t, systemd.NewHost(root).PowerOff()), name)
			left, err := os.ReadDir(requests)
			require.NoError(t, err)
			assert.Empty(t, left, name)
		})
	}
}

func TestALaptopIsNoStation(t *testing.T) {
	laptop := stationtest.New(t)
	require.NoError(t, os.Rename(filepath.Join(laptop.Root, "run"), filepath.Join(laptop.Root, "elsewhere")))
	laptop.WriteFile("boot/firmware/reset-pin.txt", "")
	laptop.WriteFile("proc/asound/card0/pcm0p", "")
	laptop.WriteFile("media/kim/MY STICK/roster.csv", "")
	laptop.WriteFile("proc/self/mounts", `/dev/sda1 / ext4 rw 0 0
/dev/sdb1 /media/kim/MY\040STICK vfat rw 0 0
/dev/sdc1 /media/other/UNREACHABLE vfat rw 0 0
tmpfs /media/kim tmpfs rw 0 0`)

	host := systemd.NewHost(laptop.Root)
	assert.False(t, host.IsStation())
	assert.False(t, host.PINResetRequested())
	assert.Empty(t, host.SoundCard(""))
	assert.Equal(t, systemd.NotAStation, reason(t, host.PowerOff()))
	assert.Equal(t, systemd.NotAStation, reason(t, host.InstallUpdate(systemd.Update{})))
	assert.Equal(t, []systemd.Stick{{Label: "MY STICK", Path: filepath.Join(laptop.Root, "media/kim/MY STICK")}}, host.Sticks())
}

func TestSticksOnAStation(t *testing.T) {
	station := stationtest.New(t)
	first, second := station.PlugStick("3B\x1b\xff\n"), station.PlugStick("")
	assert.Equal(t, []systemd.Stick{{Label: "3B", Path: first}, {Path: second}}, station.Host.Sticks())

	station.WriteFile("proc/self/mounts", `/dev/mmcblk0p1 /boot/firmware vfat ro 0 0
/dev/sda /run/keyreef/sticks/sda vfat ro 0 0
/dev/sda /run/keyreef/sticks/sda vfat rw,errors=remount-ro 0 0
/dev/sdb /run/keyreef/sticks/sdb vfat ro,noexec 0 0`)
	assert.Equal(t, []systemd.Stick{{Label: "3B", Path: first}, {Path: second, ReadOnly: true}}, station.Host.Sticks())

	station.PullSticks()
	assert.Empty(t, station.Host.Sticks())
}

func TestVoltage(t *testing.T) {
	station := stationtest.New(t)
	for _, step := range []struct {
		file, content string
		want          systemd.Voltage
	}{
		{"sys/class/hwmon/hwmon0/name", "cpu_thermal\n", systemd.VoltageUnknown},
		{"sys/class/hwmon/hwmon1/name", "rpi_volt\n", systemd.VoltageGood},
		{"run/keyreef-under-voltage", "", systemd.VoltageWasLow},
		{"sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n", systemd.VoltageLow},
	} {
		station.WriteFile(step.file, step.content)
		assert.Equal(t, step.want, station.Host.Voltage(), step.file)
	}
}

func TestSoundGoesWhereItIsHeard(t *testing.T) {
	station := stationtest.New(t)
	for _, step := range []struct {
		what  string
		files map[string]string
		want  string
	}{
		{"a screen without speakers", map[string]string{"card0/id": "vc4hdmi0", "card0/pcm0p": "", "card0/eld#0": "sad_count 0"}, ""},
		{"the socket", map[string]string{"card1/id": "Headphones", "card1/pcm0p": ""}, "1"},
		{"a screen with speakers", map[string]string{"card0/eld#0": "sad0_coding_type LPCM"}, "0"},
		{"a USB microphone", map[string]string{"card2/usbid": ""}, "0"},
		{"a USB headset", map[string]string{"card3/usbid": "", "card3/pcm0p": ""}, "3"},
	} {
		for file, content := range step.files {
			station.WriteFile("proc/asound/"+file, content)
		}
		assert.Equal(t, step.want, station.Host.SoundCard(""), step.what)
	}
	assert.Equal(t, "1", station.Host.SoundCard(systemd.SoundHeadphones))
}

func TestFreeSpace(t *testing.T) {
	free, err := systemd.FreeSpace(t.TempDir())
	require.NoError(t, err)
	assert.Positive(t, free)
	_, err = systemd.FreeSpace(filepath.Join(t.TempDir(), "missing"))
	assert.ErrorIs(t, err, os.ErrNotExist)
}

func TestTheWatchdogIsFedWellInTime(t *testing.T) {
	t.Setenv("WATCHDOG_PID", "")
	t.Setenv("WATCHDOG_USEC", "")
	assert.Zero(t, systemd.WatchdogInterval())
	t.Setenv("WATCHDOG_USEC", "21000000")
	assert.Equal(t, 7*time.Second, systemd.WatchdogInterval())
}
