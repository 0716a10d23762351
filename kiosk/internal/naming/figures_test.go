package naming

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/summary"
)

func TestAPercentageNeverReachesABoundThatItMisses(t *testing.T) {
	english := In(messages.For("en"))
	for share, want := range map[float64]string{0: "0", 0.29: "29", 0.9299: "92", 0.93: "93", 0.9999: "99", 1: "100"} {
		assert.Equal(t, english.Get("report.percent", "Number", want), english.Percent(share), share)
	}
}

func TestFiguresTakeTheDecimalMarkAndNoRunIsNotAZero(t *testing.T) {
	german := In(messages.For("de"))
	assert.Equal(t, "1,5 s", german.Seconds(1500*time.Millisecond))
	assert.Equal(t, []string{Nothing, Nothing}, []string{german.Speed(summary.Pace{}), german.Accuracy(summary.Pace{})})
	assert.Equal(t, "0", german.Speed(summary.Pace{Runs: 1}))
}
