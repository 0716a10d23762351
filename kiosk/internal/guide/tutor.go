// Package guide is the character who shows a child how to type, with no reading
// and no sound needed.
//
// A [Tutor] opens the unscored steps: the check of the bumps, and one for each
// new key. During a run a [Helper] gives more help the longer a child is stuck,
// and [Words] shows and speaks the words.
package guide

import (
	"slices"

	"keyreef/engine/course"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
)

// Tutor opens the steps of one turn.
type Tutor struct {
	player *player.Player
	shown  map[rune]bool
}

// NewTutor returns the tutor for a turn that has just begun.
func NewTutor(p *player.Player) *Tutor { return &Tutor{player: p, shown: map[rune]bool{}} }

// CheckBumps asks for the two keys with a bump. Unless the child goes back, it then calls then.
func (t *Tutor) CheckBumps(then func()) {
	p := t.player
	var moves []move
	for _, code := range bumps {
		moves = append(moves, moveFor(p.Desk.Layout, p.Desk.Layout.Rune(layout.Press{Code: code})))
	}
	check := newStep(p, p.Desk.Text.Get("login.hello", "Name", p.Name), p.Current(), moves, then)
	check.isCheck = true
	check.begin(0)
	p.Desk.Push(check)
}

// Before returns the screen to push for a lesson: the steps for its new keys, which
// give way to open's screen, or that screen at once if the child has met the keys.
func (t *Tutor) Before(lesson int, title string, open func() ui.Screen) ui.Screen {
	moves := slices.DeleteFunc(t.newMoves(lesson), func(m move) bool { return t.shown[m.types] })
	if len(moves) == 0 {
		return open()
	}
	steps := newStep(t.player, title, lesson, moves, func() {
		for _, m := range moves {
			t.shown[m.types] = true
		}
		t.player.Desk.Push(open())
	})
	steps.begin(0)
	return steps
}

func (t *Tutor) newMoves(index int) []move {
	lessons := t.player.Course.Lessons()
	if t.tried(lessons[index]) {
		return nil
	}
	moves := movesIn(t.player.Course, index)
	// An edit lesson may be left out, so its key is new until any edit lesson from there on has been tried.
	for i := index; lessons[index].Kind == course.Edit && i >= 0; i-- {
		if lessons[i].Kind == course.Edit && t.tried(lessons[i]) {
			break
		}
		if key := lessons[i].NewEditKey; key != 0 {
			moves = slices.Insert(moves, 0, moveFor(t.player.Desk.Layout, key))
		}
	}
	return moves
}

func (t *Tutor) tried(lesson course.Lesson) bool { return t.player.Progress.Card(lesson.ID).Tries > 0 }
