package profiles

import (
	"strconv"
	"strings"

	"keyreef/grading"
	"keyreef/grading/rewards"
)

// What a child can do after the course. With [Numbered] they are the subjects of OnwardRuns.
const (
	DailyMix    = "mix"
	Serial      = "serial"
	FluencyGoal = "goal"
)

// Numbered returns the subject of one mix, episode or try at a goal, counted from 0.
func Numbered(series string, number int) string { return series + "/" + strconv.Itoa(number) }

// learning is what a child's runs say about the texts to give them next, and their rewards.
type learning struct {
	coach   grading.Coach
	fluency grading.Fluency
	effort  rewards.Effort
	next    map[string]int // the number that is due, in each series
}

func (l *learning) count(run Run, result grading.Result, keys grading.KeyTotals) {
	attempt := grading.Attempt{Result: result, Keys: keys, WrongKeys: run.WrongKeys}
	if run.Activity.Counts(ForPace) || run.Activity.Counts(ForStep) {
		l.coach.AddRun(attempt)
	}
	if run.Activity.Counts(ForShells) {
		l.effort = l.effort.With(attempt)
	}
	if run.Activity.Counts(ForLesson) {
		l.coach.AddTry(run.Subject, attempt)
	}
	if run.Activity.Counts(ForStep) {
		l.coach.AddStep(run.Subject, attempt)
	}
	if run.Activity.Counts(ForFluency) && result.Finished {
		l.fluency = l.fluency.With(result)
		// The highest, not a count: an episode typed on two stations is still one.
		series, digits, _ := strings.Cut(run.Subject, "/")
		if number, err := strconv.ParseUint(digits, 10, 24); err == nil {
			if l.next == nil {
				l.next = map[string]int{}
			}
			l.next[series] = max(l.next[series], int(number)+1)
		}
	}
}

// Effort returns the child's careful typing and lessons done, which fill their reef.
func (p *Progress) Effort() rewards.Effort { return p.learning.effort }

// Coach returns what the child needs next. It is valid until the next run is added.
func (p *Progress) Coach() grading.Coach { return p.learning.coach }

// Fluency returns the child's way towards the goals that follow the course.
func (p *Progress) Fluency() grading.Fluency { return p.learning.fluency }

// NextIn returns the number that is due in a series, such as the [Serial].
func (p *Progress) NextIn(series string) int { return p.learning.next[series] }
