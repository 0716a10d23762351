//go:build image

package imagetest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/input"
)

func TestImageKioskAlwaysComesBack(t *testing.T) {
	card := newCard(t)
	card.put("keyreef.toml", "screen_rest_minutes = 1")
	s := card.boot()
	s.waitFor("the screen to rest", func() bool { return strings.TrimSpace(s.text()) == "" })
	s.press(input.KeyEnter)
	s.sees("station.set-up") // and not the guest's lesson, where Enter leads

	for _, signal := range []string{"KILL", "STOP"} {
		s.restartedBy(func() { s.sh("kill -" + signal + " " + s.kiosk()) })
		s.sees("station.set-up")
	}
	assert.Contains(t, s.sh("journalctl -u keyreef"), "Watchdog timeout")

	kiosk := s.kiosk()
	s.waitForKeyboard()
	s.pressEveryEscape()
	assert.Equal(t, kiosk, s.kiosk())

	// Stretch the gap between two kiosks, when nothing has grabbed the keyboard.
	s.sh(`cd /run/systemd/system; mkdir keyreef.service.d; printf '[Service]\nRestartSec=1h\n' >keyreef.service.d/gap.conf
		systemctl daemon-reload; kill -KILL ` + kiosk)
	s.waitUntil("systemctl show -p SubState keyreef | grep auto-restart")
	s.pressEveryEscape()
	assert.NotContains(t, s.sh("journalctl -b _PID=1"), "ctrl-alt-del")

	// Those keys did arrive: with the keymap back, the same ones leave the kiosk's console.
	s.sh("loadkeys /run/keyreef-keys/keymap")
	s.press(input.KeyLeftAlt, input.KeyF3)
	s.waitUntil("grep tty3 /sys/class/tty/tty0/active")
}

// pressEveryEscape tries the keys that leave, stop or reboot a Linux console.
// A reboot would end QEMU, and fail the next look inside.
func (s *station) pressEveryEscape() {
	const c, z, letterS, b, backslash, scrollLock = 46, 44, 31, 48, 43, 70
	const ctrl, alt = input.KeyLeftCtrl, input.KeyLeftAlt
	for _, chord := range [][]input.Code{
		{ctrl, c}, {ctrl, z}, {ctrl, letterS}, {ctrl, backslash}, {scrollLock}, {alt, input.KeySysRq, b},
		{alt, input.KeyF2}, {alt, input.KeyRight}, {ctrl, alt, input.KeyF2}, {ctrl, alt, input.KeyF3},
	} {
		s.press(chord...)
		assert.Equal(s.t, "tty1", s.sh("cat /sys/class/tty/tty0/active"), chord)
	}
	for range 10 {
		s.press(ctrl, alt, input.KeyDelete)
	}
	s.assertNoPrompt()
}
