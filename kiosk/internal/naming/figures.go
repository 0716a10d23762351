package naming

import (
	"math"
	"strconv"
	"strings"
	"time"

	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/summary"
)

// Nothing stands where there is no figure, which is not the same as a zero.
const Nothing = "–"

// Phrases is a catalogue that can also put a child's figures into its language.
type Phrases struct{ *messages.Catalogue }

// In returns the phrases of a catalogue's language.
func In(text *messages.Catalogue) Phrases { return Phrases{text} }

// Number writes a value with the language's decimal mark.
func (p Phrases) Number(value float64, decimals int) string {
	return strings.Replace(strconv.FormatFloat(value, 'f', decimals, 64), ".", p.Get("common.decimal-mark"), 1)
}

// WholePercent rounds down, so that no figure seems to reach a bound that it misses.
func WholePercent(share float64) float64 {
	const floatError = 1e-9
	return math.Floor(100*share + floatError)
}

// Percent writes a share as a WholePercent.
func (p Phrases) Percent(share float64) string {
	return p.Get("report.percent", "Number", p.Number(WholePercent(share), 0))
}

// Seconds writes a short time to a tenth of a second.
func (p Phrases) Seconds(d time.Duration) string { return p.Number(d.Seconds(), 1) + " s" }

// Speed returns the characters a minute, or Nothing without a run.
func (p Phrases) Speed(pace summary.Pace) string {
	if pace.Runs == 0 {
		return Nothing
	}
	return p.Number(pace.Speed, 0)
}

// Accuracy returns a percentage, or Nothing without a run.
func (p Phrases) Accuracy(pace summary.Pace) string {
	if pace.Runs == 0 {
		return Nothing
	}
	return p.Percent(pace.Accuracy)
}

// Key returns a character, or the word for the space bar.
func (p Phrases) Key(r rune) string {
	if r == ' ' {
		return p.Get("report.space")
	}
	return string(r)
}

// Keys returns each Key, with spaces between them.
func (p Phrases) Keys(keys []rune) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = p.Key(key)
	}
	return strings.Join(names, " ")
}

// Need says why a child needs the teacher, or returns "".
func (p Phrases) Need(need summary.Need) string {
	if need == summary.NoNeed {
		return ""
	}
	return p.Get("report.need-" + strings.ReplaceAll(need.String(), "_", "-"))
}
