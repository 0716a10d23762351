//go:build image

package imagetest

import (
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"keyreef/input"
)

func TestImageFirstBoot(t *testing.T) {
	settings, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(
		"name = „Möwe 2“\r\nlanguage = de\r\nlayout = “de”\r\nsound = true\r\nscreen_rest_minutes = nie\r\n" + cellsOnly)
	require.NoError(t, err)
	card := newCard(t)
	card.put("keyreef.toml", settings)
	s := card.boot()
	s.language, s.preset = "de", true
	s.logBootTime()
	s.sees("station.set-up")
	assert.Regexp(t, `keyreef.toml, \pL+ 5`, s.text())
	s.assertLockedDown()
	s.assertFitForAClassroom()
	s.assertDataFillsTheCard()
	s.photograph("welcome")

	stick := s.setUpWithAClass()
	s.photograph("login")
	s.typeALesson()
	s.photograph("result")
	s.waitFor("a sound", func() bool { return s.loudest() > 0.01 })

	s.logOut()
	s.openTeachersMenu(firstPIN)
	assert.Contains(t, s.text(), "Möwe 2")
	s.choose("teacher.print", "print.more", "print.csv")
	s.sees("stick.pull-out")
	s.pull(stick)
	files := stick.list()
	require.Len(t, files, 2)
	assert.Contains(t, stick.read(files[1]), "Zoë")

	s.press(input.KeyEnter)
	s.sees("print.csv")
	s.press(input.KeyEsc)
	s.sees("print.more")
	s.press(input.KeyEsc)
	s.choose("teacher.station", "machine.health")
	s.waitForText("✓")
	s.photograph("health")
	health := s.text()
	assert.Regexp(t, ` ! .*keyreef\.toml, \pL+ 5`, health)
	assert.Len(t, regexp.MustCompile(` ! `).FindAllString(health, -1), 1, "another fault:\n%s", health)
	assert.Equal(t, "0", s.sh("systemctl show --value -p NRestarts keyreef"))
	assert.Empty(t, s.sh("journalctl -b | sed -n '/Zoë/p; /Muster/p'"), "a child's name in the log")

	s.restartedBy(func() {
		s.sh("mount -o remount,rw /boot/firmware; rm /boot/firmware/keyreef.toml; systemctl restart keyreef")
	})
	s.seesSharpPictures()
	s.photograph("sharp")
}

func (s *station) assertLockedDown() {
	t := s.t
	assert.Equal(t, "running", s.sh("systemctl is-system-running --wait || systemctl --failed"))
	process := "/proc/" + s.kiosk()
	assert.Equal(t, "keyreef", s.sh("stat -c %U "+process))
	assert.Regexp(t, `CapBnd:\s+0+\n`, s.sh("cat "+process+"/status"))
	verdict := s.sh("systemd-analyze security keyreef | tail -1")
	t.Log(verdict)
	exposure, err := strconv.ParseFloat(regexp.MustCompile(`\d+\.\d`).FindString(verdict), 64)
	require.NoError(t, err)
	assert.Less(t, exposure, 2.0)

	assert.Equal(t, "ro\nro\nrw", s.sh("for m in / /boot/firmware /var; do findmnt -no OPTIONS $m | cut -d, -f1; done"))
	assert.Contains(t, s.sh("cat /run/keyreef-fsck.log"), "Pass 5")
	assert.Empty(t, s.sh(`sed '/^[^:]*:[*!]/d' /etc/shadow`), "accounts that can log in")
	assert.Empty(t, s.sh("cd /proc/net; sed -n /:/p tcp tcp6 udp udp6"), "network sockets")
	assert.Empty(t, s.sh("grep -lx syncthing /proc/[0-9]*/comm 2>/dev/null || true"))
	s.assertNoPrompt()
}

func (s *station) assertFitForAClassroom() {
	built := s.number("stat -c %Y /usr/lib/clock-epoch")
	assert.GreaterOrEqual(s.t, s.number("date +%s"), built, "a new card's date")
	assert.GreaterOrEqual(s.t, built, s.number("stat -c %Y /usr/bin/keyreef"))
	s.waitUntil("cd /sys/class/watchdog/watchdog0; grep -x active state; grep -x 15 timeout")
}

func (s *station) logBootTime() {
	ready := s.number("systemctl show --value -p ActiveEnterTimestampMonotonic keyreef")
	display := s.sh(`dmesg | sed -n 's/^\[ *\([0-9]*\..\).*Console: switching.*/\1/p' | head -1`)
	s.t.Logf("after the kernel's start: the first screen at %.1f s, the display's driver at %s s", float64(ready)/1e6, display)
}

func (s *station) assertDataFillsTheCard() {
	s.waitUntil("systemctl -q is-active keyreef-grow")
	assert.Greater(s.t, s.number("df --output=size -B1M /var | tail -1"), int64(2700))
}

func (s *station) assertNoPrompt() {
	assert.Empty(s.t, s.sh("grep -lxE 'agetty|login|sulogin' /proc/[0-9]*/comm 2>/dev/null || true"))
	assert.Equal(s.t, "tty1", s.sh("cat /sys/class/tty/tty0/active"))
}
