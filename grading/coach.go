package grading

import (
	"cmp"
	"maps"
	"slices"
)

// stepLengths are the lengths to which a lesson's text shrinks, the longest first.
var stepLengths = [...]int{25, 15, 10}

// waits are the runs after which a key is due again. Each clean return earns the
// next wait, and a miss starts again at the first.
var waits = [...]int{2, 4, 8, 16, 32}

const (
	// mashedRate is how many keys a minute, most of them wrong, are no longer a search.
	mashedRate = 100
	// A child is struggling after this many whole tries with no pass, less two for each pass.
	strugglingFrom, mostStruggle = 3, 6
	// mostMissed is how many missed keys a step works on.
	mostMissed = 2
	// latestRuns is how many runs make a child's present pace.
	latestRuns = 3
)

// Attempt is a run as the coach looks at it.
type Attempt struct {
	Result
	Keys      KeyTotals
	WrongKeys int // every wrong stroke, not only the first at each position
}

// Coach is what a child needs next. It is worked out from the child's runs in their
// order, so every station that has the same runs gives the same help. It only
// chooses texts and speeds: what a child has earned is on the cards.
type Coach struct {
	lesson   string // the one tried last
	shrunk   int    // 0 for the whole text, or 1 more than a place in stepLengths
	missed   []rune
	struggle int

	runs   int
	visits map[rune]visit
	speeds [latestRuns]float64 // the newest first; 0 for none
}

// visit is a key's place in the schedule.
type visit struct{ wait, due int }

// AddRun takes any run but a game. It moves the schedule and the pace on.
func (c *Coach) AddRun(run Attempt) {
	if run.Mashed() {
		return
	}
	if run.Finished {
		copy(c.speeds[1:], c.speeds[:])
		c.speeds[0] = run.Speed
	}
	if c.visits == nil {
		c.visits = map[rune]visit{}
	}
	c.runs++
	for key, total := range run.Keys {
		v, met := c.visits[key]
		if total.Missed > 0 {
			v.wait = 0
		} else if met && c.runs >= v.due {
			v.wait = min(v.wait+1, len(waits)-1)
		}
		c.visits[key] = visit{v.wait, c.runs + waits[v.wait]}
	}
}

// AddTry takes a whole try at a lesson, after AddRun. One with no star shrinks the text.
func (c *Coach) AddTry(lesson string, run Attempt) {
	if !run.Finished && run.Errors == 0 {
		return // left early, which says nothing
	}
	c.lesson, c.shrunk = lesson, 0
	switch {
	case run.Passed():
		c.struggle = max(c.struggle-2, 0)
	case run.Mashed():
	case run.Finished || !run.starAccuracy():
		c.struggle = min(c.struggle+1, mostStruggle)
		if run.Stars == 0 {
			c.shrunk, c.missed = 2, run.Keys.MostMissed(mostMissed)
		}
	}
}

// AddStep takes a step at a lesson, after AddRun. With a star the text grows
// back by one length, and without it shrinks by one.
func (c *Coach) AddStep(lesson string, run Attempt) {
	if c.lesson != lesson { // its try is still on another station
		c.lesson, c.shrunk, c.missed = lesson, 2, nil
	}
	switch {
	case run.Mashed():
		c.shrunk = 0
	case run.Stars > 0:
		c.shrunk = max(c.shrunk-1, 0)
	case run.Finished:
		c.shrunk = min(c.shrunk+1, len(stepLengths))
	}
	if run.Errors > 0 {
		c.missed = run.Keys.MostMissed(mostMissed)
	}
}

// Step returns the length of the next text at a lesson and the keys to work on.
// The length is 0 if the whole text is due.
func (c Coach) Step(lesson string) (length int, missed []rune) {
	if c.lesson != lesson || c.shrunk == 0 {
		return 0, nil
	}
	return stepLengths[c.shrunk-1], c.missed
}

// Struggling reports whether the child has rarely passed of late.
func (c Coach) Struggling() bool { return c.struggle >= strugglingFrom }

// Due returns the keys that have been away for too long, the longest overdue first.
func (c Coach) Due() []rune {
	due := slices.DeleteFunc(slices.Collect(maps.Keys(c.visits)), func(key rune) bool { return c.visits[key].due > c.runs+1 })
	slices.SortFunc(due, func(a, b rune) int { return cmp.Or(cmp.Compare(c.visits[a].due, c.visits[b].due), cmp.Compare(a, b)) })
	return due
}

// Pace returns the characters a minute that a game on these keys may expect of
// the child now, or 0 if nothing is known. It is the lower of the latest runs'
// speed, with or without stars, and of the speed on the keys themselves. Being
// quick on f and j says nothing of a key that the child has yet to find.
func (c Coach) Pace(keys []rune, stats KeyStats) float64 {
	const unknownKey = 3.0 // seconds: a beginner's search
	latest := slices.DeleteFunc(slices.Sorted(slices.Values(c.speeds[:])), func(speed float64) bool { return speed == 0 })
	if len(latest) == 0 {
		return 0
	}
	pace, seconds := min(latest[(len(latest)-1)/2], c.speeds[0]), 0.0
	for _, key := range keys {
		if stats[key].Timed > 0 {
			seconds += stats[key].Time.Seconds()
		} else {
			seconds += unknownKey
		}
	}
	if seconds > 0 {
		pace = min(pace, 60*float64(len(keys))/seconds)
	}
	return pace
}

// Mashed reports whether keys were hit blindly. That gets no shorter text, on which luck could pay.
func (a Attempt) Mashed() bool {
	return a.WrongKeys > a.Characters && float64(a.Characters+a.WrongKeys) >= mashedRate*a.Duration.Minutes()
}

// starAccuracy reports whether the run is careful enough for a star, finished or not.
func (r Result) starAccuracy() bool { return 100*r.Characters >= starsFrom[0]*(r.Characters+r.Errors) }
