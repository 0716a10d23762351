package child

import (
	"sort"

	"keyreef/engine"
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

func newExercise(p *player.Player, t task) ui.Screen {
	if t.edit != nil {
		return newMending(p, t)
	}
	return &exercise{bench: newBench(p, t.text(), t.taught), task: t}
}

func (x *exercise) Update(e ui.Event) {
	x.update(e)
	switch {
	case x.run.Finished() && e.Kind != ui.Closed:
		x.task.finish(x.Player, x.run)
	case e.Back(), e.Kind == ui.Closed:
		if x.worthKeeping() {
			x.task.save(x.Player, x.run)
		}
		if e.Back() {
			x.Desk.Pop()
		}
	}
}

func (t task) save(p *player.Player, run *engine.Run) grading.Result {
	grade := grading.Grade(run.Tally())
	activity, subject := t.filed(grade)
	if t.edit != nil {
		p.SaveMended(activity, subject, run)
	} else {
		p.SaveTyped(activity, subject, run)
	}
	return grade
}

func (t task) finish(p *player.Player, run *engine.Run) {
	highest, hadAnimal := p.Progress.HighestAnimal()
	grade := t.save(p, run)
	p.Desk.Replace(newResult(p, t, run))
	switch {
	case grade.Stars > 0 && (!hadAnimal || grade.Animal > highest) && !t.plain:
		p.Desk.Push(newCelebration(p.Desk, grade.Animal))
	case grade.Stars > 0:
		p.Desk.Play(sound.Star)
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
