package profiles

// This file keeps timed tests and spelling rounds. What a child typed is in the run,
// so it goes when the child is erased. Such a run's Tally is never finished, because
// the first release gives an animal for any finished run of a kind that it does not know.

import (
	"math"
	"slices"
	"time"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/profiles/internal/record"
)

// Tags of a test's or a spelling round's run.
const (
	tagTest      record.Tag = 15
	tagTryWord   record.Tag = 16 // repeated, each before what was typed for it
	tagTryTyped  record.Tag = 17
	tagRoundDone record.Tag = 18
)

// NewTestRun returns the run of a timed test that lasted to its end.
func NewTestRun(subject string, tally grading.TestTally) Run {
	return Run{Activity: TestRun, Subject: subject, Tally: engine.Tally{Duration: tally.Length}, Test: tally}
}

// NewSpellingRun returns the run of a spelling round, whether or not it is finished.
func NewSpellingRun(subject string, round *engine.Spelling, took time.Duration) Run {
	return Run{
		Activity: SpellingRun, Subject: subject, Tally: engine.Tally{Duration: took},
		Tries: round.FirstTries(), RoundDone: round.Finished(),
	}
}

// IsComplete reports whether the child went on to the end of the text, test or round.
func (r Run) IsComplete() bool { return r.Tally.Finished || r.Test.Length > 0 || r.RoundDone }

func encodeTest(t grading.TestTally) record.Value {
	if t.Length <= 0 {
		return ""
	}
	return record.Numbers(int64(t.Characters), int64(t.Errors), int64(t.Keystrokes), int64(t.Length))
}

func decodeTest(value record.Value) grading.TestTally {
	return grading.TestTally{Characters: count(&value), Errors: count(&value), Keystrokes: count(&value), Length: time.Duration(value.Next())}
}

func withTries(fields record.Fields, tries []engine.SpellingTry) record.Fields {
	for _, try := range tries {
		fields = fields.With(tagTryWord, record.Value(try.Word)).With(tagTryTyped, record.Value(try.Typed))
	}
	return fields
}

func decodeTries(r Record) (tries []engine.SpellingTry) {
	var word string
	for tag, value := range r.Fields() {
		switch tag {
		case tagTryWord:
			word = string(value)
		case tagTryTyped:
			tries = append(tries, engine.SpellingTry{Word: word, Typed: string(value)})
		}
	}
	return tries
}

// assessed is a child's tests and spelling. Only the first go at a task counts,
// since a second, on a station that had not heard of the first, knows the text.
type assessed struct {
	tests []Run
	tries map[ID][]engine.SpellingTry // by task
}

func (a *assessed) count(run Run, r Record) {
	again := func(earlier Run) bool { return earlier.Task == run.Task && !run.Task.IsZero() }
	if run.Test.Length > 0 && !slices.ContainsFunc(a.tests, again) {
		a.tests = append(a.tests, run)
	}
	if run.Activity != SpellingRun {
		return
	}
	if a.tries == nil {
		a.tries = map[ID][]engine.SpellingTry{}
	}
	for _, try := range decodeTries(r) {
		if !slices.ContainsFunc(a.tries[run.Task], func(earlier engine.SpellingTry) bool { return earlier.Word == try.Word }) {
			a.tries[run.Task] = append(a.tries[run.Task], try)
		}
	}
}

// Tests returns the runs of the child's complete tests, the oldest first.
func (p *Progress) Tests() []Run { return slices.Clone(p.assessed.tests) }

// FirstTries returns the child's first try at each word, by spelling task.
func (p *Progress) FirstTries() map[ID][]engine.SpellingTry {
	tries := make(map[ID][]engine.SpellingTry, len(p.assessed.tries))
	for task, some := range p.assessed.tries {
		tries[task] = slices.Clone(some)
	}
	return tries
}

// TestGoal is how a class's tests are read.
type TestGoal struct {
	Unit   grading.SpeedUnit
	Target int // in that unit; 0 for none
}

// IsMetBy reports whether there is a target, and a result reaches it once rounded as it is shown.
func (g TestGoal) IsMetBy(tally grading.TestTally) bool {
	return g.Target > 0 && math.RoundToEven(tally.Net(g.Unit)) >= float64(g.Target)
}

// Tags of a TestGoal, after tagCounter.
const (
	tagUnit   record.Tag = 1
	tagTarget record.Tag = 2
)

// SetTestGoal sets a class's unit and target.
func (s *School) SetTestGoal(class ID, goal TestGoal) {
	if e, ok := s.classes.living(class); ok && goal != s.TestGoal(class) {
		s.change(record.New(record.TestGoal, NewID(), e.id(), record.Fields{}.With(tagCounter, counterAfter(s.testGoals(e))).
			With(tagUnit, number(int(goal.Unit))).With(tagTarget, number(goal.Target))))
	}
}

// TestGoal returns a class's unit and target. A unit from a later release reads as no choice.
func (s *School) TestGoal(class ID) TestGoal {
	goals := s.testGoals(s.classes[class])
	if len(goals) == 0 {
		return TestGoal{}
	}
	latest := goals[len(goals)-1]
	unit := grading.SpeedUnit(latest.Field(tagUnit).Int())
	if unit < grading.Characters || unit > grading.Keystrokes {
		return TestGoal{}
	}
	return TestGoal{unit, max(latest.Field(tagTarget).Int(), 0)}
}

func (s *School) testGoals(class *entity) []Record {
	return s.counted(record.TestGoal, func(owner ID) bool { return class != nil && s.classes[owner] == class })
}
