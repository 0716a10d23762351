// Package demo makes up classes, so that a teacher can look round and a
// developer can measure. No child in them exists.
//
// Nothing is written down as a result. Each simulated child types the course's
// own texts into the engine, stroke by stroke, and earns what grading gives. A
// seed settles every name and stroke; only the ids are new each time.
package demo

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"keyreef/engine/course"
	"keyreef/input/layout"
	"keyreef/profiles"
)

// Options sizes a demo.
type Options struct {
	Classes int
	Pupils  int // in each class
	Runs    int // of each pupil
	// Uneven makes Runs the usual number and not everyone's: as in a real class,
	// some children have had few turns, or none.
	Uneven           bool
	Seed             uint64
	Language, Layout string // "" for English on a US keyboard
	// Weeks spreads the runs over a term of so many weeks, with tasks. With 0 there is neither.
	Weeks int
}

// Defaults returns one class, some weeks into the year.
func Defaults() Options { return Options{Classes: 1, Pupils: 28, Runs: 120, Uneven: true, Seed: 1} }

// The limits are far above a real school, and catch a slip of the hand.
const (
	mostClasses = 200
	mostPupils  = 200
	mostRuns    = 20_000
	mostWeeks   = 100
)

func (o Options) check() error {
	for _, size := range []struct {
		what             string
		has, least, most int
	}{{"classes", o.Classes, 1, mostClasses}, {"pupils", o.Pupils, 1, mostPupils}, {"runs", o.Runs, 0, mostRuns}, {"weeks", o.Weeks, 0, mostWeeks}} {
		if size.has < size.least || size.has > size.most {
			return fmt.Errorf("a demo takes %d to %d %s, not %d", size.least, size.most, size.what, size.has)
		}
	}
	return nil
}

// Records simulates a school and hands it to put, once for each pupil and with
// all that those records refer to. It stops at put's first error.
func Records(options Options, put func([]profiles.Record) error) error {
	if err := options.check(); err != nil {
		return err
	}
	settings := profiles.DefaultSettings()
	settings.Language, settings.Layout = cmp.Or(options.Language, "en"), cmp.Or(options.Layout, "us")
	keyboard, err := layout.Load(settings.Layout)
	if err != nil {
		return err
	}
	lessons, err := course.New(settings.Language, keyboard)
	if err != nil {
		return err
	}
	texts := &library{lessons, map[edition]string{}}
	term := newTerm(options.Weeks)
	shared := term.records // they go with the first pupil
	for number := 1; number <= options.Classes; number++ {
		// A School is rebuilt at each change, so each class is made in a small one.
		school := profiles.NewSchool(term.opening)
		class := school.AddClass(fmt.Sprintf("Demo %d", number), settings)
		rng := rand.New(rand.NewPCG(options.Seed, uint64(number)))
		plan := term.plan(school, class.ID, texts, rand.New(rand.NewPCG(options.Seed, 0)))
		for i, name := range madeUpNames(options.Pupils, rng) {
			pupil := school.AddPupil(class.ID, name.first, name.last, "")
			role := cast[i%len(cast)]
			runs := options.Runs
			if options.Uneven {
				runs = int(float64(runs) * role.turns * between(rng, 0.8, 1.2))
			}
			typed := newChild(pupil.ID, role, texts, rng).schoolYear(runs, term, plan)
			if err := put(slices.Concat(shared, school.TakeUnsaved(), typed)); err != nil {
				return err
			}
			shared = nil
		}
	}
	return nil
}

func between(rng *rand.Rand, low, high float64) float64 { return low + (high-low)*rng.Float64() }
