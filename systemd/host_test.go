package systemd_test

import (
	"os"
	"path/filepath"
	"runtime"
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
	laptop.PlugHeadset("0")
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

// The names are those of raspberrypi-hwmon.c in Linux 7.3.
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

func TestSticksAreWritableOnlyWhileTheyAreWrittenTo(t *testing.T) {
	station := stationtest.New(t)
	stick := station.PlugStick("")
	err := station.Host.WriteToSticks(func() error {
		assert.Equal(t, []string{"sticks-open"}, station.Requests())
		return os.ErrClosed
	})
	assert.ErrorIs(t, err, os.ErrClosed)
	assert.Equal(t, []string{"sticks-open", "sticks-rest"}, station.Requests())

	station.WriteFile("proc/self/mounts", "/dev/sda /run/keyreef/sticks/sda vfat ro,noexec 0 0\n")
	station.WriteFile("run/keyreef/sticks/sda.resting", "")
	assert.Equal(t, []systemd.Stick{{Path: stick}}, station.Host.Sticks(), "a resting stick is not write-protected")
}

func TestTheClockCatchesUpWithANewerClassStick(t *testing.T) {
	station := stationtest.New(t)
	stick, later := station.PlugStick(""), time.Date(2040, 1, 1, 12, 0, 0, 0, time.UTC)
	put := func(name string, date time.Time) {
		station.WriteFile("run/keyreef/sticks/sda/"+name, "")
		require.NoError(t, os.Chtimes(filepath.Join(stick, name), date, date))
		station.Host.CatchUpWithStick(stick)
	}
	put("old.keyreef", time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC))
	put("wrong.keyreef", later.AddDate(50, 0, 0))
	put("photo.jpg", later)
	assert.Empty(t, station.Requests())
	require.NoError(t, os.Mkdir(filepath.Join(stick, "keyreef-records"), 0o700))
	put("keyreef-records/000001-0123456789abcdef01234567.keyreef", later)
	assert.Equal(t, []string{"catch-up-2209032000"}, station.Requests())
}

// The files are as Linux 7.3 writes them, in of/kobj.c, proc/meminfo.c and fbsysfs.c.
func TestTheMachineDescribesItself(t *testing.T) {
	station := stationtest.New(t)
	station.WriteFile("sys/firmware/devicetree/base/model", "Raspberry Pi 400\x00")
	station.WriteFile("proc/meminfo", "MemTotal:        3884096 kB\nMemFree:         3600000 kB\n")
	station.WriteFile("proc/sys/kernel/osrelease", "7.3.4+deb13-arm64\n")
	station.WriteFile("etc/os-release", "PRETTY_NAME=\"Debian GNU/Linux 13 (trixie)\"\nNAME=\"Debian GNU/Linux\"\n")
	station.WriteFile("sys/class/graphics/fb0/virtual_size", "1920,1080\n")
	assert.Equal(t, systemd.Machine{
		Board: "Raspberry Pi 400", Architecture: runtime.GOARCH, Memory: "3884096 kB",
		System: "Debian GNU/Linux 13 (trixie)", Kernel: "7.3.4+deb13-arm64", Screen: "1920x1080",
	}, station.Host.Machine())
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
