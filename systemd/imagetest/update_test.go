//go:build image

package imagetest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/systemd/internal/debtest"
)

func TestImageUpdates(t *testing.T) {
	good := run(t, "env", "VERSION=99.3", "../build-deb", "arm64", t.TempDir())
	card := newCard(t)
	s := card.boot()
	stick := s.setUpWithAClass()
	s.typeALesson()
	s.logOut()
	s.pull(stick)

	for _, broken := range []struct{ version, program string }{
		{"99.1", "not a program"},
		{"99.2", "#!/bin/sh\nexec sleep 1000"}, // hangs before its first screen
	} {
		stick.put("keyreef.deb", string(debtest.Package(t, "keyreef", broken.version, "arm64", []byte(broken.program))))
		s.update(stick)
		s.waitUntil("readlink /var/lib/keyreef/updates/failed | grep ^" + broken.version)
		s.waitForKiosk()
		s.assertClassKept()
	}
	s.openTeachersMenu(firstPIN)
	s.choose("teacher.station", "machine.health")
	s.waitForMatch(`! .*99\.2`)
	s.logOut()

	run(t, "mcopy", "-i", stick.volume, good, "::")
	s.update(stick)
	s.waitForKiosk()
	s.restartedBy(func() { s.sh("kill -KILL " + s.kiosk()) })
	s.cutPower() // on the update's last chance, which a power cut must not use up

	s = card.boot()
	s.logBootTime()
	s.openTeachersMenu(firstPIN)
	s.choose("teacher.station")
	s.waitForText("Keyreef 99.3")
	s.assertClassKept()
	assert.Equal(t, "keyreef", s.sh("stat -c %U /proc/"+s.kiosk()))
}

// update installs a stick's package from the login screen, and returns once the old kiosk is gone.
func (s *station) update(stick *stick) {
	s.t.Helper()
	const backups = "find /var/lib/keyreef -path '*/backups/*' -type f -newer /run/before-update"
	s.plug(stick)
	s.openTeachersMenu(firstPIN)
	s.choose("teacher.station", "machine.update")
	old := s.kiosk()
	s.sh("touch /run/before-update")
	s.choose("machine.update-yes")
	s.waitUntil("! test -e /proc/" + old)
	assert.NotEmpty(s.t, s.sh(backups), "a fresh backup")
	s.pull(stick)
}
