package grading

const (
	// A child who keeps nearly passing moves on, rather than being held back.
	oneStarRunsToOpen = 3
	triesUntilStuck   = 5
)

// Card is what a child has done on one lesson. Nothing on it ever falls, and the
// order of the runs does not matter.
type Card struct {
	Tries  int
	Stars  int    // the most of any run
	Animal Animal // the highest of any run with a star
	Best   Result // the run to race; not Finished until there is one

	oneStarRuns int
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

// HasAnimal reports whether Animal was earned. Mashing earns none.
func (c Card) HasAnimal() bool { return c.Stars > 0 }

// Passed reports whether any run passed.
func (c Card) Passed() bool { return c.Stars >= passingStars }

// OpensNext reports whether the child may go on to the next lesson.
func (c Card) OpensNext() bool { return c.Passed() || c.oneStarRuns >= oneStarRunsToOpen }

// Stuck reports whether the child has tried often with no pass.
func (c Card) Stuck() bool { return !c.Passed() && c.Tries >= triesUntilStuck }
