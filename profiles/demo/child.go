package demo

import (
	"math/rand/v2"
	"slices"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles"
)

// role is a kind of child.
type role struct {
	speed    float64 // characters a minute on the first day
	missRate float64
	daring   float64 // the chance of trying the newest lesson rather than an old one
	turns    float64 // runs beside the class's usual, in an uneven demo
	endStuck bool
}

var (
	steady   = role{speed: 30, missRate: 0.022, daring: 0.18, turns: 1}
	careful  = role{speed: 18, missRate: 0.010, daring: 0.13, turns: 0.8}
	hasty    = role{speed: 46, missRate: 0.040, daring: 0.20, turns: 1.1}
	fast     = role{speed: 72, missRate: 0.012, daring: 0.35, turns: 1.3}
	stuck    = role{speed: 20, missRate: 0.035, daring: 0.08, turns: 0.9, endStuck: true}
	seldomIn = role{speed: 26, missRate: 0.025, daring: 0.30, turns: 0.12}
	neverIn  = role{speed: 30, missRate: 0.020, daring: 0.18}

	// cast is dealt out in order, so even a small class has a child of each need.
	cast = []role{steady, stuck, fast, neverIn, careful, seldomIn, hasty, steady, steady, careful, steady, hasty, steady, careful}
)

const (
	// strugglingRuns end a stuck child's year: a few more than the teacher's mark needs.
	strugglingRuns = 7
	runsInATurn    = 4

	practiceShare = 0.10
	gameShare     = 0.12
)

// child is a simulated pupil, who chooses what to type.
type child struct {
	role     role
	hands    hands
	course   *library
	progress *profiles.Progress
	rng      *rand.Rand
}

func newChild(id profiles.ID, role role, lessons *library, seeds *rand.Rand) *child {
	rng := rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64()))
	return &child{role, newHands(role, lessons.Course, rng), lessons, profiles.NewProgress(id), rng}
}

// schoolYear returns the records of so many runs. They have no dates, like
// those of a station that has never been told the time.
func (c *child) schoolYear(runs int, term *term, plan [][]homework) []profiles.Record {
	weeks := len(term.marks)
	if weeks > 1 && !c.role.endStuck && c.rng.Float64() < absentShare {
		weeks--
	}
	records := make([]profiles.Record, runs)
	var station, mark profiles.ID
	var due []homework
	for i := range records {
		week := i * weeks / runs
		newWeek := weeks > 0 && term.marks[week] != mark
		if newWeek {
			mark, due = term.marks[week], slices.DeleteFunc(slices.Clone(plan[week]), func(homework) bool { return c.rng.Float64() > doneShare })
		}
		if i%runsInATurn == 0 || newWeek {
			stations := term.heardIn(week, len(term.marks))
			station = stations[c.rng.IntN(len(stations))]
		}
		var run profiles.Run
		if struggling := c.role.endStuck && runs-i <= strugglingRuns; struggling || len(due) == 0 {
			run = c.next(struggling)
		} else {
			run = due[0].run(c)
			run.Task, due = due[0].task, due[1:]
		}
		run.Station, run.Mark = station, mark
		records[i] = c.progress.Add(run)
	}
	return records
}

func (c *child) next(struggling bool) profiles.Run {
	lesson := c.course.Reached(c.progress.Card, nil)
	card := c.progress.Card(c.course.Lessons()[lesson].ID)
	switch chance := c.rng.Float64(); {
	case struggling:
		c.hands.struggleWith(c.course.text(lesson, c.rng))
	case card.Tries > 0 && !card.Passed() || lesson == 0 || chance < c.role.daring:
	case chance > 1-gameShare:
		return c.game(lesson)
	case chance > 1-gameShare-practiceShare:
		text, _ := c.course.Practice(lesson, c.progress.Keys(), c.rng)
		return stored(profiles.PracticeRun, "", c.hands.typeText(text))
	default:
		lesson = max(lesson-1-c.rng.IntN(3), 0)
	}
	return stored(profiles.LessonRun, c.course.Lessons()[lesson].ID, c.hands.typeText(c.course.text(lesson, c.rng)))
}

func stored(activity profiles.Activity, subject string, run *engine.Run) profiles.Run {
	return profiles.Run{
		Activity: activity, Subject: subject, Tally: run.Tally(), Keys: grading.TotalKeys(run),
		Text: string(run.Text()), Strokes: run.Strokes(),
	}
}
