//go:build image

package imagetest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/input"
	"keyreef/systemd/internal/vm"
)

func TestImageSticksAndReflashing(t *testing.T) {
	s := newCard(t).boot()
	identity := s.sh("cat /etc/machine-id")
	classStick := s.setUpWithAClass()
	s.typeALesson()
	s.restartedBy(func() { s.sh("systemctl restart keyreef") }) // now the stick was there first
	s.openTeachersMenu(firstPIN)
	s.choose("teacher.stick")
	s.sees("stick.is-backup")
	s.pull(classStick)
	classStick.assertClean()
	s.press(input.KeyEnter)

	s.choose("teacher.print", "print.more")
	for _, format := range []string{"vfat", "exfat", "ntfs"} {
		for _, partitioned := range []bool{true, false} {
			t.Log(format, "with a partition table:", partitioned)
			s.choose("print.csv")
			s.sees("stick.plug-in")
			stick := formatStick(t, format, partitioned)
			s.plug(stick)
			s.sees("stick.pull-out")
			s.pull(stick)
			if format != "ntfs" {
				stick.assertClean()
			}
			s.press(input.KeyEnter)

			path := s.plug(stick)
			assert.Contains(t, s.sh("cat "+path+"/*.csv"), "Zoë")
			assert.Contains(t, s.sh("findmnt -no OPTIONS "+path), "nosuid,nodev,noexec")
			s.pull(stick)
		}
	}
	_, wouldMount := s.try("/usr/lib/keyreef/stick check vda1")
	assert.False(t, wouldMount, "the boot disk")
	s.execute("system_powerdown", vm.Arguments{}) // the power button
	s.waitForPowerOff()

	s = newCard(t).boot()
	assert.NotEqual(t, identity, s.sh("cat /etc/machine-id"))
	s.setUp()
	s.plug(classStick)
	s.choose("class.restore")
	s.sees("stick.pull-out")
	s.press(input.KeyEnter)
	s.finishSetUp()
	s.assertClassKept()
}
