package insight

import (
	"strconv"
	"strings"
	"time"

	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/standing"
)

// nothing stands where there is no figure, which is not the same as a zero.
const nothing = "–"

// phrases puts figures into a language.
type phrases struct{ *messages.Catalogue }

func (p phrases) number(value float64, decimals int) string {
	return strings.Replace(strconv.FormatFloat(value, 'f', decimals, 64), ".", p.Get("common.decimal-mark"), 1)
}

func (p phrases) percent(share float64) string {
	return p.Get("report.percent", "Number", p.number(100*share, 0))
}

func (p phrases) seconds(d time.Duration) string { return p.number(d.Seconds(), 1) + " s" }

func (p phrases) speed(pace standing.Pace) string {
	if pace.Runs == 0 {
		return nothing
	}
	return p.number(pace.Speed, 0)
}

func (p phrases) accuracy(pace standing.Pace) string {
	if pace.Runs == 0 {
		return nothing
	}
	return p.percent(pace.Accuracy)
}

func (p phrases) key(r rune) string {
	if r == ' ' {
		return p.Get("report.space")
	}
	return string(r)
}

func (p phrases) keys(keys []rune) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = p.key(key)
	}
	return strings.Join(names, " ")
}

func (p phrases) need(need standing.Need) string {
	return p.Get("report.need-" + strings.ReplaceAll(need.String(), "_", "-"))
}
