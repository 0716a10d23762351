package child

import (
	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
	"keyreef/kiosk/internal/writing"
	"keyreef/profiles"
)

// editLesson is a try at a lesson in mending slips. It has no steps and no ghost,
// since a line that was mended cannot be replayed as plain typing.
func (j *journey) editLesson(index int) task {
	lesson := j.Course.Lessons()[index]
	t := j.wholeLesson(index, "")
	t.rematch, t.plain = nil, true
	t.edit = &writing.Lesson{Title: t.title, Taught: t.taught, Lines: j.Course.EditLines(index, j.Rand), Search: lesson.NewEditKey == 0}
	return t
}

func (j *journey) isEditLesson(index int) bool { return j.Course.Lessons()[index].Kind == course.Edit }

func newMending(p *player.Player, t task) ui.Screen {
	lesson := *t.edit
	lesson.Finished = func(run *engine.Run) { t.finish(p, run) }
	lesson.Left = func(run *engine.Run) {
		if len(run.Steps()) >= worthKeeping {
			t.save(p, run)
		}
	}
	return writing.NewMending(p, lesson)
}

// byWayOfName puts a pupil's own name between their very first result and the step after it.
func (j *journey) byWayOfName(next step) step {
	finished := 0
	for _, run := range j.Progress.Summaries() {
		if run.Tally.Finished && run.Activity.Counts(profiles.ForLesson|profiles.ForStep) {
			finished++
		}
	}
	if j.IsGuest() || finished != 1 {
		return next
	}
	return step{"pencil", "writing.name", func() { j.Desk.Replace(writing.NewName(j.Player, next.take)) }}
}

// practiceOn is practice on keys that a child or a teacher has chosen.
func (j *journey) practiceOn(keys []rune) task {
	j.sincePractice = 0
	return task{
		title: j.Desk.Text.Get("map.practice"), taught: j.Course.Taught(j.Current()) + string(keys),
		text:  func() string { return j.Course.PracticeOn(j.Current(), keys, j.Rand) },
		filed: filedAs(profiles.PracticeRun, practiceSubject),
		next:  j.toMap,
	}
}

// teachersKeys returns the keys that the teacher wants practised, as far as this keyboard has them.
func (j *journey) teachersKeys() (keys []rune) {
	for _, r := range j.Pupil.Support.PracticeKeys {
		if j.Desk.Layout.CanType(r) {
			keys = append(keys, r)
		}
	}
	return keys
}
