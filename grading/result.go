// Package grading turns runs into what a child earns and a teacher learns:
// stars, an animal, a lesson's card and statistics for each key.
//
// Stars come from accuracy alone and are all that opens a lesson. Speed only
// decides which animal a careful run earns.
package grading

import (
	"time"

	"keyreef/engine"
)

// starsFrom holds the accuracy, in per cent, that earns each star. At 93 % a
// first lesson forgives two misses, which a careful beginner can manage.
var starsFrom = [...]int{85, 93, 97}

const (
	// MostStars is the best that a run can do.
	MostStars = len(starsFrom)

	passingStars = 2

	// shortestRun keeps a text of one or two keys from being infinitely fast.
	shortestRun = time.Second
)

// Result is the grade of one run.
type Result struct {
	engine.Tally
	Speed          float64 // characters a minute
	Accuracy       float64 // 0 to 1
	Points         float64
	Stars          int
	Animal         Animal  // earned only with a star
	AnimalProgress float64 // towards the next rung, 0 to 1
}

// Grade returns the result of a run.
func Grade(tally engine.Tally) Result {
	result := Result{Tally: tally}
	if tally.Characters == 0 {
		return result
	}
	right, all := float64(tally.Characters), float64(tally.Characters+tally.Errors)
	minute, taken := float64(time.Minute), float64(max(tally.Duration, shortestRun))
	result.Speed = right * minute / taken
	result.Accuracy = right / all
	// Speed times accuracy cubed: the cube makes care beat haste. It is one
	// division, so that points exactly on a rung's bound are not rounded below it.
	result.Points = right * right * right * right * minute / (all * all * all * taken)
	result.Animal, result.AnimalProgress = climb(result.Points)
	for _, percent := range starsFrom {
		if tally.Finished && 100*tally.Characters >= percent*(tally.Characters+tally.Errors) {
			result.Stars++
		}
	}
	return result
}

// Passed reports whether the run opens the next lesson by itself.
func (r Result) Passed() bool { return r.Stars >= passingStars }

// Beats reports whether r is the better run: more stars, then more points. An
// unfinished run beats nothing, and any finished run beats it.
func (r Result) Beats(other Result) bool {
	switch {
	case !r.Finished || !other.Finished:
		return r.Finished
	case r.Stars != other.Stars:
		return r.Stars > other.Stars
	default:
		return r.Points > other.Points
	}
}
