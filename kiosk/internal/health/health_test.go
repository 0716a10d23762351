package health

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/messages"
	"keyreef/profiles"
	"keyreef/profiles/store"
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

func TestClassesWithoutAPINAreNoted(t *testing.T) {
	data, err := store.Open(t.TempDir())
	require.NoError(t, err)
	defer data.Close()
	checks := func() []Check {
		e := examination{text: messages.For("en")}
		e.school(data)
		return e.checks
	}
	assert.Empty(t, checks())

	school := data.School()
	school.AddClass("2b", profiles.DefaultSettings())
	require.NoError(t, data.Put(school.TakeUnsaved()...))
	require.Len(t, checks(), 1)
	assert.Contains(t, checks()[0].Detail, "no PIN")

	own := data.Station()
	own.SetPIN("2468")
	require.NoError(t, data.SetStation(own))
	assert.Empty(t, checks())
}

func TestOpenQuestionsAreNoted(t *testing.T) {
	data, err := store.Open(t.TempDir())
	require.NoError(t, err)
	defer data.Close()
	for _, last := range []string{"Stone", "Stane"} {
		elsewhere := profiles.NewSchool(nil)
		elsewhere.AddPupil(elsewhere.AddClass("2b", profiles.DefaultSettings()).ID, "Ben", last, "A-1017")
		require.NoError(t, data.Merge(elsewhere.TakeUnsaved()...))
	}
	e := examination{text: messages.For("en")}
	e.school(data)
	assert.Contains(t, e.checks[len(e.checks)-1].Detail, "1 question waits")
}
