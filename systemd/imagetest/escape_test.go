//go:build image

package imagetest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
)

func TestImageKioskAlwaysComesBack(t *testing.T) {
	card := newCard(t)
	card.put("keyreef.toml", cellsOnly+"screen_rest_minutes = 1")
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

func TestImageNumLockAndPowerKey(t *testing.T) {
	const keypad2, keypad4, keypad6, keypad8, numLock = 80, 75, 77, 72, 69
	const light = "cat /sys/class/leds/*::numlock/brightness"
	s := newCard(t).boot()
	s.sees("station.set-up")
	s.sh("systemctl stop keyreef")
	s.sh("echo 1 | tee /sys/class/leds/*::numlock/brightness") // as a PC's firmware may leave it
	require.Equal(t, "1", s.sh(light))
	s.sh("systemctl start keyreef")
	s.waitUntil(light + " | grep -x 0")

	s.setUpUntilThePIN()
	s.press(numLock)
	for _, key := range []input.Code{keypad2, keypad4, keypad6, keypad8, input.KeyKPEnter} {
		s.press(key)
	}
	s.enter(firstPIN)
	s.sees("class.import")
	assert.Equal(t, "0", s.sh(light))

	// A real keyboard has its Power key on a node that the kiosk never grabs. QEMU's
	// has one node, so the key is also tried while the kiosk is gone.
	s.press(input.KeyPower)
	s.sh("systemctl stop keyreef")
	s.press(input.KeyPower)
	s.sh("sleep 2; journalctl --sync")
	assert.NotContains(t, s.sh("journalctl -b -u systemd-logind"), "Keyboard")

	// The key does arrive: without the rule, it switches the station off.
	s.sh(`mkdir -p /run/udev/rules.d; : >/run/udev/rules.d/69-keyreef-power-key.rules
		udevadm control --reload; udevadm trigger --settle --subsystem-match=input`)
	s.waitUntil("journalctl -b -u systemd-logind | grep 'Watching.*Keyboard'")
	require.NoError(t, s.qmp.SendKeys("", input.Event{Code: input.KeyPower, Action: input.Down}))
	s.waitForPowerOff()
}
