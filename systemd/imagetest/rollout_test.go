//go:build image

package imagetest

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/input"
)

func TestImageSetsItselfUp(t *testing.T) {
	office, folder := t.TempDir(), t.TempDir()
	keyreef(t, "--data", office, "class", "import", "--class", "3b", tempFile(t, "3b.csv", roster))
	keyreef(t, "--data", office, "sync", folder)
	classStick := newStick(t)
	run(t, "sh", "-c", `mcopy -s -i "$0" "$1"/* ::`, classStick.volume, folder)

	card := newCard(t)
	card.put("keyreef.toml", "language = \"de\"\r\nlayout = \"de\"\r\npin = \""+firstPIN+"\"\r\nclass = \"3b\"\r\n")
	card.alsoPlugged = classStick
	s := card.boot()
	s.language = "de"
	s.sees("login.title")
	s.waitForText("Zoë")
	s.seesSharpPictures()
	s.photograph("login")
	s.waitUntil("! grep " + firstPIN + " /boot/firmware/keyreef.toml")
	s.waitUntil("findmnt -no OPTIONS /boot/firmware | grep ^ro,")
	s.openTeachersMenu(firstPIN)

	s.cutPower()
	classStick.assertClean()
	assert.Contains(t, card.read("keyreef.toml"), `class = "3b"`)
	assert.Equal(t, "0", run(t, "sh", "-c", `head -c 260M "$0" | grep -ac "pin = .$1" || true`, card.file, firstPIN),
		"the PIN is still in a sector of the boot partition")
}

func TestImageWornCardGivesUpItsData(t *testing.T) {
	card := newCard(t)
	s := card.boot()
	s.pull(s.setUpWithAClass())
	s.typeALesson()
	s.cutPower()
	assert.Contains(t, card.superblock(), "needs_recovery")

	card.worn = true
	s = card.boot()
	assert.Regexp(t, `keyreef-worn +ro,`, s.sh("findmnt -no SOURCE,OPTIONS /var"))
	assert.Equal(t, "running", s.sh("systemctl is-system-running --wait || systemctl --failed"))
	s.sees("admin.worn-notice")
	s.photograph("login")
	s.waitForKeyboard()
	s.press(input.KeyTab)
	s.sees("teacher.pin-ask")
	s.enter(firstPIN)
	s.sees("admin.worn-title")
	s.photograph("rescue")
	stick := newStick(t)
	s.plug(stick)
	s.press(input.KeyEnter)
	s.sees("stick.pull-out")
	s.pull(stick)
	stick.assertClean()

	elsewhere, folder := t.TempDir(), t.TempDir()
	run(t, "mcopy", "-s", "-i", stick.volume, "::*", folder)
	keyreef(t, "--data", elsewhere, "sync", folder)
	assertChildAndRun(t, keyreef(t, "--data", elsewhere, "class", "list", "--json"))
}

// keyreef runs the program on this machine, as a teacher's laptop might.
func keyreef(t *testing.T, arguments ...string) string {
	program := filepath.Join(shared, "keyreef")
	run(t, "go", "build", "-o", program, "keyreef/cmd/keyreef")
	return run(t, program, arguments...)
}
