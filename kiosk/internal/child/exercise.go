package child

import (
	"sort"

	"keyreef/grading"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/ui"
)

// exercise is the screen on which a child types one try of a task.
type exercise struct {
	*bench
	task task
}

func newExercise(p *player.Player, t task) *exercise {
	return &exercise{bench: newBench(p, t.text(), t.taught), task: t}
}

func (x *exercise) Update(e ui.Event) {
	x.update(e)
	switch {
	case x.run.Finished() && e.Kind != ui.Closed:
		x.finish()
	case e.Back(), e.Kind == ui.Closed:
		if x.worthKeeping() {
			x.save()
		}
		if e.Back() {
			x.Desk.Pop()
		}
	}
}

func (x *exercise) save() grading.Result {
	grade := grading.Grade(x.run.Tally())
	activity, subject := x.task.filed(grade)
	x.SaveTyped(activity, subject, x.run)
	return grade
}

func (x *exercise) finish() {
	highest, hadAnimal := x.Progress.HighestAnimal()
	grade := x.save()
	x.Desk.Replace(newResult(x.Player, x.task, x.run))
	switch {
	case grade.Stars > 0 && (!hadAnimal || grade.Animal > highest) && !x.task.plain:
		x.Desk.Push(newCelebration(x.Desk, grade.Animal))
	case grade.Stars > 0:
		x.Desk.Play(sound.Star)
	}
}

func (x *exercise) Draw(c canvas.Canvas) {
	own := runner{picture: x.animal, share: share(x.run)}
	if x.task.ghost == nil {
		x.draw(c, x.task.title, own)
		return
	}
	x.draw(c, x.task.title, runner{picture: ui.Icon("ghost"), share: x.ghostShare()}, own)
}

// ghostShare replays the ghost stroke for stroke. It starts with the child's
// first key, and waits when the child has plainly stopped.
func (x *exercise) ghostShare() float64 {
	if !x.run.Started() {
		return 0
	}
	now, steps := x.Desk.Clock.Now(), x.task.ghost.Steps()
	elapsed := x.run.ElapsedAt(now)
	coming := sort.Search(len(steps), func(i int) bool { return steps[i].Elapsed > elapsed })
	if coming == len(steps) {
		return 1
	}
	if due := now + steps[coming].Elapsed - elapsed; x.run.ElapsedAt(due) >= steps[coming].Elapsed {
		x.Desk.Clock.Reached(due)
	}
	return float64(steps[coming].Position) / float64(len(x.run.Text()))
}
