package grading

const (
	// A child who keeps nearly passing moves on, rather than being held back.
	oneStarRunsToOpen = 3
	triesUntilStuck   = 5
	// Steps are short, so it takes more of them to be stuck.
	runsUntilStuck = 12
)

// PassMark is what opens the next lesson for one child. Stars keep their meaning.
type PassMark uint8

// The pass marks. Their numbers are stored.
const (
	UsualMark  PassMark = iota // two stars, or three runs with one
	OneStar                    // one star is enough
	FinishOnly                 // finishing is enough
)

// Cards returns a child's cards as they count under the mark.
func (m PassMark) Cards(card func(id string) Card) func(id string) Card {
	return func(id string) Card {
		c := card(id)
		c.mark = m
		return c
	}
}

// Card is what a child has done on one lesson. Nothing on it ever falls, and the
// order of the runs does not matter.
type Card struct {
	Tries  int
	Stars  int    // the most of any run
	Animal Animal // the highest of any run with a star
	Best   Result // the run to race; not Finished until there is one

	oneStarRuns int // and steps with a star
	steps       int
	mark        PassMark
}

// With returns the card after one more run.
func (c Card) With(result Result) Card {
	c.Tries++
	if result.Stars == 1 {
		c.oneStarRuns++
	}
	if result.Stars > 0 {
		c.Stars = max(c.Stars, result.Stars)
		c.Animal = max(c.Animal, result.Animal)
	}
	if result.Beats(c.Best) {
		c.Best = result
	}
	return c
}

// WithStep returns the card after a step: a shortened text, which earns the
// lesson no stars. With a star of its own it counts like a one-star run.
func (c Card) WithStep(result Result) Card {
	c.steps++
	if result.Stars > 0 {
		c.oneStarRuns++
	}
	return c
}

// WayOn returns how many runs with a star the child has, and how many open the
// next lesson without a pass.
func (c Card) WayOn() (have, need int) {
	return min(c.oneStarRuns, oneStarRunsToOpen), oneStarRunsToOpen
}

// HasAnimal reports whether Animal was earned. Mashing earns none.
func (c Card) HasAnimal() bool { return c.Stars > 0 }

// Passed reports whether any run passed.
func (c Card) Passed() bool { return c.Stars >= passingStars }

// OpensNext reports whether the child may go on to the next lesson.
func (c Card) OpensNext() bool {
	return c.Passed() || c.oneStarRuns >= oneStarRunsToOpen ||
		c.mark == OneStar && c.oneStarRuns > 0 || c.mark == FinishOnly && c.Best.Finished
}

// Stuck reports whether the child has tried often with no pass.
func (c Card) Stuck() bool {
	return !c.Passed() && c.Tries >= triesUntilStuck || !c.OpensNext() && c.Tries+c.steps >= runsUntilStuck
}
