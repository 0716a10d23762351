//go:build image

package imagetest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/input"
)

func TestImagePowerCutsAndAForgottenPIN(t *testing.T) {
	card := newCard(t)
	s := card.switchOn()
	identity := s.sh("cat /etc/machine-id")
	s.sh("until read size </sys/block/vda/vda3/size && [ $size -gt 1000000 ]; do sleep 0.2; done")
	s.cutPower() // the partition has grown, and its file system is about to

	s = card.boot()
	s.assertDataFillsTheCard()
	assert.Equal(t, identity, s.sh("cat /etc/machine-id"))
	s.setUpWithAClass()
	s.openTeachersMenu(firstPIN)
	s.choose("teacher.station")
	for _, year := range []string{"2035", "2031"} { // a teacher may correct the date backwards
		s.choose("machine.date")
		s.enter("2", "3", year, "8:00")
		s.waitForText(year + "-03-02")
	}
	s.logOut()
	s.typeALesson()
	before := s.number("date +%s")
	s.cutPower()

	card.put("Reset-PIN.txt.txt", "")
	s = card.boot()
	s.logBootTime()
	assert.Greater(t, s.number(`date -d "$(systemctl show --value -p ActiveEnterTimestamp keyreef-clock)" +%s`), before)
	assert.Equal(t, "2031", s.sh("date +%Y"))
	assert.NotContains(t, s.sh("ls /boot/firmware"), "Reset-PIN")
	assert.Regexp(t, "^ro,", s.sh("findmnt -no OPTIONS /boot/firmware"))
	s.sees("setup.pin-choose")
	s.waitForKeyboard()
	s.enter("1357", "1357")
	s.sees("teacher.overview")
	s.restartedBy(func() { s.sh("systemctl restart keyreef") })
	s.openTeachersMenu("1357")
	s.assertClassKept()

	s.choose("machine.shut-down")
	s.sees("teacher.cancel")
	require.NoError(t, s.qmp.SendKeys("", input.Event{Code: input.KeyEnter, Action: input.Down}))
	s.waitForPowerOff()
	assert.NotContains(t, card.list(), "Reset-PIN.txt.txt")
}
