// Package child holds the screens of a child's turn: login, the map, lessons,
// results and races. None needs reading: the arrows choose and Enter goes on.
package child

import (
	"keyreef/engine"
	"keyreef/grading"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
	"keyreef/kiosk/internal/writing"
	"keyreef/profiles"
)

// task is something to type, again and again. The typing and result screens
// know no more than this of lessons, practice and word lists.
type task struct {
	title  string
	text   func() string   // a fresh one for each try
	taught string          // the keys to show in colour; "" for all
	ghost  *engine.Run     // a run to race, on its text
	edit   *writing.Lesson // lines to mend, in place of a text

	// filed says under what a try with this result is stored.
	filed func(grading.Result) (profiles.Activity, string)
	// next says where Enter leads from the result, once the try has counted.
	next func() step
	// rematch, if there is a ghost to race, returns the task that does.
	rematch func() (task, bool)
	// renew, if the next try may be another kind of text, returns its task.
	renew func() task
	// wayOn is set for a step: a shortened text, which earns no stars but leads
	// to the next lesson. It returns how far the child has come, and must.
	wayOn func() (have, need int)
	// news, if set, returns words for the result in place of the usual praise.
	news func() string
	// plain leaves out the celebration of a new animal.
	plain bool
}

// step is one way on from a result.
type step struct {
	icon, label string
	take        func()
}

func filedAs(activity profiles.Activity, subject string) func(grading.Result) (profiles.Activity, string) {
	return func(grading.Result) (profiles.Activity, string) { return activity, subject }
}

// again is the step to one more try of a task, in place of the top screen.
func again(p *player.Player, t task) step {
	return step{"retry", "result.again", func() {
		if t.renew != nil {
			t = t.renew()
		}
		p.Desk.Replace(newExercise(p, t))
	}}
}

// OwnText returns the lesson screen on a text that is no part of the course.
func OwnText(p *player.Player, text string) ui.Screen {
	var own task
	own = task{
		title: p.Desk.Text.Get("map.practice"), text: func() string { return text }, plain: true,
		filed: filedAs(profiles.PracticeRun, practiceSubject),
		next:  func() step { return again(p, own) },
	}
	return newExercise(p, own)
}
