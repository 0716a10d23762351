//go:build linux

package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALinkedKioskOnATerminalKeepsInStepByItself(t *testing.T) {
	kiosk, office, folder := newShell(t), newShell(t), t.TempDir()
	assert.Contains(t, kiosk.refused("--link", folder+"/missing"), "--link")
	kiosk.run("class", "import", kiosk.file("a.txt", "Ada Reed\n"), "--class", "2b")
	term := kiosk.onTerminal("--link", folder)
	term.waitFor("Ada")

	office.run("class", "import", office.file("b.txt", "Benedikt Moss\n"), "--class", "2b")
	office.run("sync", folder)
	term.waitFor("Benedikt")
	office.run("sync", folder)
	assert.Len(t, office.pupils(), 2)
	term.send("\x03")
	term.endsAndGivesTheTerminalBack()
}
