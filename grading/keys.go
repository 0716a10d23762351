package grading

import (
	"cmp"
	"slices"
	"time"

	"keyreef/engine"
)

// KeyTotal is how one character went in one run or game.
type KeyTotal struct {
	Seen   int           // positions that asked for it and got a stroke
	Missed int           // those of them with a wrong key
	Timed  int           // those whose time says something about the key
	Time   time.Duration // the sum of those times, each from the stroke before
	MixUps map[rune]int  // the first wrong character at each missed position
}

// KeyTotals holds the totals of each character.
type KeyTotals map[rune]KeyTotal

// TotalKeys adds up the runs' steps for each character. A hit is timed unless it
// opens a run, follows a miss, or comes after a break.
func TotalKeys(runs ...*engine.Run) KeyTotals {
	totals := KeyTotals{}
	for _, run := range runs {
		steps := run.Steps()
		for i, step := range steps {
			if i > 0 && !steps[i-1].Right {
				continue // this position is already counted
			}
			key := run.Text()[step.Position]
			total := totals[key]
			total.Seen++
			if !step.Right {
				total.miss(step.Rune)
			} else if i > 0 {
				total.hit(step.Elapsed - steps[i-1].Elapsed)
			}
			totals[key] = total
		}
	}
	return totals
}

// MostMissed returns up to so many keys that were missed, the one to look at first.
// Of two keys missed as often, that is the one which came up less.
func (totals KeyTotals) MostMissed(most int) []rune {
	var missed []rune
	for key, total := range totals {
		if total.Missed > 0 {
			missed = append(missed, key)
		}
	}
	slices.SortFunc(missed, func(a, b rune) int {
		return cmp.Or(cmp.Compare(totals[b].Missed, totals[a].Missed), cmp.Compare(totals[a].Seen, totals[b].Seen), cmp.Compare(a, b))
	})
	return missed[:min(len(missed), most)]
}

func (t *KeyTotal) miss(typed rune) {
	t.Missed++
	if t.MixUps == nil {
		t.MixUps = map[rune]int{}
	}
	t.MixUps[typed]++
}

func (t *KeyTotal) hit(gap time.Duration) {
	if gap < engine.LongestGap {
		t.Timed++
		t.Time += gap
	}
}

// memory is about how many recent uses of a key its statistics reflect: enough
// that one slip changes little, few enough that a week's practice shows.
const memory = 40

// KeyStat is how a child types one character lately.
type KeyStat struct {
	Seen      int
	Timed     int
	ErrorRate float64       // smoothed, 0 to 1
	Time      time.Duration // smoothed, for the whole character; 0 until Timed
}

// TimePerPress returns the time for each key press of a character that takes
// several, so that a capital or an accent is not slow just for being one.
func (s KeyStat) TimePerPress(presses int) time.Duration {
	return s.Time / time.Duration(max(presses, 1))
}

// KeyStats holds the statistics of each character.
type KeyStats map[rune]KeyStat

// Add takes in a newer run's totals.
func (stats KeyStats) Add(totals KeyTotals) {
	for key, total := range totals {
		stat := stats[key]
		stat.ErrorRate = smooth(stat.ErrorRate, stat.Seen, float64(total.Missed), total.Seen)
		stat.Time = time.Duration(smooth(float64(stat.Time), stat.Timed, float64(total.Time), total.Timed))
		stat.Seen += total.Seen
		stat.Timed += total.Timed
		stats[key] = stat
	}
}

// smooth adds samples to a mean that forgets all but the last few it has seen.
func smooth(mean float64, seen int, sum float64, samples int) float64 {
	if samples == 0 {
		return mean
	}
	kept := float64(min(seen, memory))
	return (mean*kept + sum) / (kept + float64(samples))
}
