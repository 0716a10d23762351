// Package play is what the three games have in common.
package play

import (
	"math/rand/v2"
	"slices"
	"time"

	"keyreef/engine"
)

// BeginnerSpeed stands in for a child not yet measured. It is in characters a minute.
const BeginnerSpeed = 20

// Typing returns how long some characters take at a speed in characters a minute.
func Typing(characters, speed float64) time.Duration {
	return time.Duration(characters * float64(time.Minute) / speed)
}

// Tally adds up a game's runs. Their own durations leave out the search for each
// first key, so the game says how long it took.
func Tally(runs []*engine.Run, took time.Duration, over bool) engine.Tally {
	sum := engine.Tally{Finished: over, Duration: took}
	for _, run := range runs {
		sum.Characters += run.Tally().Characters
		sum.Errors += run.Tally().Errors
	}
	return sum
}

// Bag deals every item once before it deals any again.
type Bag[T any] struct {
	items []T
	left  int
	rng   *rand.Rand
}

// NewBag returns a bag of at least one item.
func NewBag[T any](items []T, rng *rand.Rand) *Bag[T] {
	return &Bag[T]{items: slices.Clone(items), left: len(items), rng: rng}
}

// Draw returns the next item. It is not the last one again, unless there are only
// two: those would simply take turns.
func (b *Bag[T]) Draw() T {
	from := 0
	if b.left == 0 {
		b.left = len(b.items)
		if b.left > 2 {
			from = 1 // the last item dealt lies in front
		}
	}
	pick := from + b.rng.IntN(b.left-from)
	b.left--
	b.items[pick], b.items[b.left] = b.items[b.left], b.items[pick]
	return b.items[b.left]
}
