//go:build image

package imagetest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
)

// One card's life: its class comes from a stick, it is checked, and it is wiped.
func TestImageIsCheckedAndWiped(t *testing.T) {
	const data, laterYear = "/var/lib/keyreef", "2039"
	office, folder := t.TempDir(), t.TempDir()
	keyreef(t, "--data", office, "class", "import", "--class", "3b", tempFile(t, "3b.csv", roster))
	keyreef(t, "--data", office, "sync", folder)
	stick := newStick(t)
	run(t, "sh", "-c", `touch -d "$2-06-01" "$1"/*/* && mcopy -s -m -i "$0" "$1"/* ::`, stick.volume, folder, laterYear)

	card := newCard(t)
	card.put("keyreef.toml", "pin = "+firstPIN+"\r\nclass = 3b\r\n"+cellsOnly)
	s := card.boot()
	s.sees("admin.first-plug-in")
	s.photograph("first-boot")
	s.plug(stick)
	s.waitForText("Zoë")
	assert.Equal(t, laterYear, s.sh("date +%Y"), "a clock that was never set takes the stick's date")

	s.openTeachersMenu(firstPIN)
	s.choose("teacher.station")
	s.sees("hardware.check")
	s.photograph("menu")
	s.checkHardware()

	s.choose("admin.support")
	s.sees("stick.pull-out")
	s.photograph("support")
	support := s.sh("cat /run/keyreef/sticks/*/keyreef-support-*.txt")
	for _, fact := range []string{"Debian", "The tune was heard", "keyreef.service", "Linux version"} {
		assert.Contains(t, support, fact)
	}
	assert.NotContains(t, support, "Zoë")
	s.press(input.KeyEnter)

	s.choose("admin.wipe")
	s.sees("admin.wipe-question")
	s.photograph("wipe")
	s.choose("admin.wipe-yes")
	s.sees("teacher.pin-ask")
	s.restartedBy(func() { s.enter(firstPIN) })
	s.sees("station.welcome")
	s.sh("sleep 3; ! grep -r Zoë " + data) // though the stick is still in
	assert.NotContains(t, s.sh("journalctl -u keyreef"), "trim:")

	s.pull(stick)
	stick.assertClean()
	assert.Len(t, stick.list(), 4, "the sign, the folder, its one pack and the support file: %s", strings.Join(stick.list(), " "))
}

// checkHardware starts and ends in the menu "This station".
func (s *station) checkHardware() {
	s.choose("hardware.check")
	s.sees("hardware.edges-ask")
	s.press(input.KeyRight)
	s.waitForText("Margin 1")
	s.photograph("edges")
	s.press(input.KeyEnter)
	s.sees("hardware.keys-ask")
	s.typeText("asdfjk")
	s.waitForText("6 / ")
	s.photograph("keys")
	require.Zero(s.t, s.loudest())
	s.press(input.KeyEsc)
	s.waitFor("the tune", func() bool { return s.loudest() > 0.05 })
	s.photograph("sound")
	s.choose("hardware.hear")
	s.sees("hardware.stick-intro")
	s.photograph("stick")
	s.press(input.KeyEnter)
	s.sees("hardware.stick-good")
	s.photograph("findings")
	s.press(input.KeyEnter)
}
