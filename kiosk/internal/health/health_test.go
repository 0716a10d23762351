package health

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/kiosk/internal/messages"
	"keyreef/systemd/stationtest"
)

func TestThePowerSupplyIsGoodOnlyIfASensorSaysSo(t *testing.T) {
	machine := stationtest.New(t)
	state := func() State {
		e := examination{text: messages.For("en")}
		e.power(machine.Host)
		return e.checks[0].State
	}
	assert.Equal(t, Note, state())
	machine.WriteFile("sys/class/hwmon/hwmon0/name", "rpi_volt\n")
	assert.Equal(t, Good, state())
	machine.WriteFile("sys/class/hwmon/hwmon0/in0_lcrit_alarm", "1\n")
	assert.Equal(t, Fault, state())
}
