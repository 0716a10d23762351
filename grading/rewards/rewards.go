// Package rewards says what a child has earned for their reef.
//
// Careful typing earns shells, and shells bring finds: the creatures and things
// that move into the reef. Shells come for time and for lessons done, never for
// characters, so haste adds nothing to a run. Stars buy plants.
//
// All of it is a sum over runs. Their order does not matter, another run never
// takes anything away, and nothing has to be stored.
package rewards

import (
	"time"

	"keyreef/grading"
)

const (
	// Finds is how many different creatures and things a reef can hold.
	Finds = 64
	// MostPlants is how many plants it has room for.
	MostPlants = 40

	// carefulFrom is the accuracy, in per cent, that earns shells. It is well below
	// the first star's. Mashing misses nearly every position, which makes 50 %.
	carefulFrom = 72
	// A slow beginner has few runs in a turn, so unlucky ones must not leave it empty.
	// Mashing three keys makes 60 % and is fast, so luck must not carry it over.
	slowSpeed, carefulIfSlow = 40, 64
	fastSpeed, carefulIfFast = 80, 76

	shellTime = 30 * time.Second
	// longestRun is all that one run counts for, so dawdling does not pay.
	longestRun = 5 * time.Minute
	// lessonShells brings a find every few lessons, however short they were.
	lessonShells = 4
)

// The first find comes within the first turn. The later ones take five lessons at
// most, and with their crowns they last a school year at twenty minutes a week.
var (
	findPrices  = prices{first: 3, step: 2, highest: 24} // in shells
	plantPrices = prices{first: 3, step: 1, highest: 15} // in stars
)

// Effort is a child's careful typing so far. The zero value is none.
type Effort struct {
	time    time.Duration
	lessons int
}

// With returns the effort after one more run. A run that is finished with care
// always adds a shell at least.
func (e Effort) With(run grading.Attempt) Effort {
	if run.Finished && careful(run) {
		e.time += min(max(run.Duration, shellTime), longestRun)
	}
	return e
}

// WithLesson returns the effort after one more lesson is done.
func (e Effort) WithLesson() Effort {
	e.lessons++
	return e
}

func careful(run grading.Attempt) bool {
	switch {
	case run.Characters == 0 || run.Mashed():
		return false
	case run.Speed < slowSpeed:
		return accurate(run, carefulIfSlow) || mostlyRightKeys(run)
	case run.Speed < fastSpeed:
		return accurate(run, carefulFrom)
	}
	return accurate(run, carefulIfFast)
}

func accurate(run grading.Attempt, percent int) bool {
	return 100*run.Characters >= percent*(run.Characters+run.Errors)
}

// mostlyRightKeys tells a child who misses often, and then finds the key, from a masher,
// who needs several tries at each. Runs of the first release do not count wrong keys.
func mostlyRightKeys(run grading.Attempt) bool {
	return run.WrongKeys > 0 && run.WrongKeys < run.Characters
}

// Shells returns all the shells ever earned.
func (e Effort) Shells() int { return int(e.time/shellTime) + e.lessons*lessonShells }

// Found returns how many of the [Finds] the child has.
func (e Effort) Found() int { return min(findPrices.spend(e.Shells()).bought, Finds) }

// Crowned returns how many finds wear a crown. Once all are found, shells bring
// a crown for each in turn.
func (e Effort) Crowned() int { return min(findPrices.spend(e.Shells()).bought-e.Found(), Finds) }

// Next returns the shells gathered towards the next find or crown, and its price.
func (e Effort) Next() (have, price int) {
	s := findPrices.spend(e.Shells())
	return s.left, s.next
}

// Plants returns how many plants a child's stars pay for. The stars are not used up.
func Plants(stars int) int { return min(plantPrices.spend(stars).bought, MostPlants) }

// NextPlant returns the stars gathered towards the next plant, and its price.
func NextPlant(stars int) (have, price int) {
	s := plantPrices.spend(stars)
	return s.left, s.next
}

// prices rise by a step with each purchase, up to the highest.
type prices struct{ first, step, highest int }

type spending struct{ bought, left, next int }

func (p prices) spend(amount int) spending {
	s := spending{left: max(amount, 0), next: p.first}
	for s.left >= s.next {
		s = spending{s.bought + 1, s.left - s.next, min(s.next+p.step, p.highest)}
	}
	return s
}
