package grading

import "slices"

const (
	// GoalRuns is how many passing runs reach a speed goal, so that luck does not.
	GoalRuns = 3
	// goalStep is the distance between speed goals, in characters a minute.
	goalStep = 5
	// careGoal is how many characters of three-star runs reach a goal of care.
	careGoal = 500
)

// Fluency is a child's way towards the goals that follow the course. Speed goals
// begin at the child's own speed, and goals of care go on when speed no longer
// grows. Nothing falls, and the order of the runs does not matter.
type Fluency struct {
	fastest [GoalRuns]float64 // passing runs, the slowest first
	careful int               // characters
}

// With returns the fluency after one more run.
func (f Fluency) With(result Result) Fluency {
	if result.Passed() && result.Speed > f.fastest[0] {
		f.fastest[0] = result.Speed
		slices.Sort(f.fastest[:])
	}
	if result.Stars == MostStars {
		f.careful += result.Characters
	}
	return f
}

// KnowsSpeed reports whether there are passing runs enough to set a speed goal.
func (f Fluency) KnowsSpeed() bool { return f.fastest[0] > 0 }

// SpeedGoal returns the next speed to reach, and how many of the [GoalRuns] have reached it.
func (f Fluency) SpeedGoal() (speed, runs int) {
	speed = (int(f.fastest[0])/goalStep + 1) * goalStep
	for _, fast := range f.fastest {
		if fast >= float64(speed) {
			runs++
		}
	}
	return speed, runs
}

// CareGoal returns the characters typed with three stars, and the next number to reach.
func (f Fluency) CareGoal() (have, goal int) { return f.careful, (f.careful/careGoal + 1) * careGoal }

// Reached returns how many goals of both kinds lie behind the child.
func (f Fluency) Reached() int { return int(f.fastest[0])/goalStep + f.careful/careGoal }
