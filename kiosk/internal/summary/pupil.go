package summary

import (
	"slices"
	"time"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/kiosk/internal/player"
	"keyreef/profiles"
)

// RecentRuns is how many of a child's last finished runs make their Pace.
const RecentRuns = 10

// Need is why a teacher should look at a child.
type Need int

// The needs. A child has the first that applies.
const (
	NoNeed  Need = iota
	NoTurn       // no run in this data
	Stuck        // tries a lesson again and again with no pass
	FewRuns      // far fewer runs than the class's median
)

// String returns the need's id, as JSON has it.
func (n Need) String() string { return [...]string{"none", "no_turn", "stuck", "few_runs"}[n] }

// Pupil is one child's line of the overview.
type Pupil struct {
	profiles.Pupil
	Name string // as the login screen has it
	Need Need
	// Course is the child's own, which may not be the class's. Lesson and StuckLesson are places in it.
	Course *course.Course

	Runs      int           // of every activity, finished or not
	Typing    time.Duration // the runs' own lengths, without breaks
	Lesson    int           // the index of the furthest open lesson
	Passed    int           // lessons
	Stars     int
	Animal    grading.Animal // the highest, if HasAnimal
	HasAnimal bool
	Pace      Pace   // of the RecentRuns
	Missed    []rune // the worst three weak keys: those that the heat map has as Shaky or Hard

	Weeks []Week // one for each of the calendar's
	Term  Term

	Tests    []Test                               // the oldest first
	Spelling map[profiles.ID][]engine.SpellingTry // first tries, by task

	// Where the child is Stuck, if so.
	StuckLesson, StuckTries int
}

// Pace is the speed and accuracy of some finished runs, taken as one.
type Pace struct {
	Runs     int     // with none, the figures mean nothing
	Speed    float64 // characters a minute
	Accuracy float64 // 0 to 1
}

func summarise(pupil profiles.Pupil, name string, lessons *course.Course, progress *profiles.Progress, runs []profiles.Run, calendar profiles.Calendar) Pupil {
	lessons, cards := player.OwnCourse(lessons, pupil.Support), pupil.Support.PassMark.Cards(progress.Card)
	p := Pupil{Pupil: pupil, Name: name, Course: lessons, Runs: len(runs), Stars: progress.Stars()}
	p.Lesson = lessons.Reached(cards, pupil.Opened)
	p.Animal, p.HasAnimal = progress.HighestAnimal()
	for _, run := range runs {
		p.Typing += run.Tally.Duration
	}
	for _, lesson := range lessons.Lessons() {
		if progress.Card(lesson.ID).Passed() {
			p.Passed++
		}
	}
	p.Pace = recentPace(pacedTallies(runs))
	p.addTerm(calendar, runs)
	p.Tests, p.Spelling = testsOf(progress, calendar), progress.FirstTries()

	if len(runs) == 0 {
		p.Need = NoTurn
	} else if index, stuck := stuckLesson(lessons, cards, runs); stuck {
		p.Need, p.StuckLesson, p.StuckTries = Stuck, index, triesAt(lessons.Lessons()[index].ID, runs)
	}
	p.Missed = weakKeys(heatMap(progress.Keys(), lessons.Layout()))
	return p
}

// stuckLesson looks at the furthest lesson tried and at the one tried last. A
// lesson that the child has since left behind needs no teacher.
func stuckLesson(lessons *course.Course, cards func(string) grading.Card, runs []profiles.Run) (int, bool) {
	for index, lesson := range slices.Backward(lessons.Lessons()) {
		if card := cards(lesson.ID); card.Stuck() {
			return index, true
		} else if card.Tries > 0 {
			break
		}
	}
	for _, run := range slices.Backward(runs) {
		if run.Activity.Counts(profiles.ForLesson) {
			index, known := lessons.Index(run.Subject)
			return index, known && cards(run.Subject).Stuck()
		}
	}
	return 0, false
}

// triesAt counts a lesson's tries, its short steps included.
func triesAt(lesson string, runs []profiles.Run) (tries int) {
	for _, run := range runs {
		if run.Subject == lesson && run.Activity.Counts(profiles.ForLesson|profiles.ForStep) {
			tries++
		}
	}
	return tries
}

// pacedTallies returns the finished runs that count for a child's pace.
func pacedTallies(runs []profiles.Run) []engine.Tally {
	tallies := make([]engine.Tally, 0, len(runs))
	for _, run := range runs {
		if isPaced(run) {
			tallies = append(tallies, run.Tally)
		}
	}
	return tallies
}

func isPaced(run profiles.Run) bool {
	return run.Activity.Counts(profiles.ForPace) && run.Tally.Finished
}

func recentPace(tallies []engine.Tally) Pace {
	return paceOf(tallies[max(len(tallies)-RecentRuns, 0):])
}

func paceOf(tallies []engine.Tally) Pace {
	var sum engine.Tally
	for _, tally := range tallies {
		sum.Characters += tally.Characters
		sum.Errors += tally.Errors
		sum.Duration += tally.Duration
	}
	result := grading.Grade(sum)
	return Pace{len(tallies), result.Speed, result.Accuracy}
}
