package child

import (
	"strconv"

	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/kiosk/internal/naming"
	"keyreef/profiles"
)

const (
	practiceSubject = "practice"
	// lessonsPerPractice keeps the offer of practice from becoming a toll.
	lessonsPerPractice = 3
)

func (j *journey) lessonTitle(index int) string {
	return strconv.Itoa(index+1) + " · " + naming.Lesson(j.Desk.Text, j.Course.Lessons()[index])
}

// lesson is the next try at a lesson, bent to the child: after a failed try it is a short step.
func (j *journey) lesson(index int) task {
	if j.isEditLesson(index) {
		return j.editLesson(index)
	}
	id := j.Course.Lessons()[index].ID
	try := j.Course.Try(index, j.Card(id), j.Progress.Coach(), j.Rand)
	t := j.wholeLesson(index, try.Text)
	if try.Step {
		t.filed, t.rematch, t.plain = filedAs(profiles.StepRun, id), nil, true
		t.wayOn = func() (int, int) { return j.Progress.Card(id).WayOn() }
	}
	return t
}

func (j *journey) wholeLesson(index int, text string) task {
	id := j.Course.Lessons()[index].ID
	return task{
		title: j.lessonTitle(index), taught: j.Course.Taught(index),
		text:  func() string { return text },
		filed: filedAs(profiles.LessonRun, id),
		next:  func() step { return j.byWayOfName(j.afterLesson(index)) },
		renew: func() task { return j.lesson(index) },
		rematch: func() (task, bool) {
			ghost, exists := j.Progress.Ghost(id)
			// The class's layout may have changed since.
			if !exists || !j.canType(ghost.Text()) {
				return task{}, false
			}
			race := j.wholeLesson(index, string(ghost.Text()))
			race.ghost, race.renew = ghost, nil
			return race, true
		},
	}
}

func (j *journey) canType(text []rune) bool {
	for _, r := range text {
		if !j.Desk.Layout.CanType(r) {
			return false
		}
	}
	return true
}

func (j *journey) afterLesson(index int) step {
	if index == j.Reached() && j.IsHeld() {
		return step{"arrow-right", "result.next", func() { j.Desk.Replace(j.whileWaiting()) }}
	}
	if index < j.Reached() || j.Course.Finished(j.Card) {
		return step{"arrow-right", "result.next", func() { j.goOn(index + 1) }}
	}
	return again(j.Player, task{renew: func() task { return j.lesson(index) }})
}

// goOn returns to the map at a lesson, and now and then offers practice on the way.
func (j *journey) goOn(index int) {
	j.Desk.PopTo(j)
	j.stone, j.onTiles = min(index, j.Reached()), false
	if index == len(j.Course.Lessons()) {
		j.pointOnward()
	}
	j.sincePractice++
	// A struggling child works on the missed keys in steps already.
	if j.sincePractice >= lessonsPerPractice && !j.Progress.Coach().Struggling() && !j.TurnIsOver() && len(j.weakKeys()) > 0 {
		j.sincePractice = 0
		j.Desk.Push(newMyKeys(j, true))
	}
}

func (j *journey) weakKeys() []rune { return j.Course.WeakKeys(j.Current(), j.Progress.Keys()) }

func (j *journey) toMap() step { return step{"map", "result.map", func() { j.Desk.PopTo(j) }} }

func (j *journey) practice() task {
	if keys := j.teachersKeys(); len(keys) > 0 {
		return j.practiceOn(keys)
	}
	j.sincePractice = 0
	return task{
		title: j.Desk.Text.Get("map.practice"), taught: j.Course.Taught(j.Current()),
		text: func() string {
			text, _ := j.Course.Practice(j.Current(), j.Progress.Keys(), j.Rand)
			return text
		},
		filed: filedAs(profiles.PracticeRun, practiceSubject),
		next:  j.toMap,
	}
}

// jump is a checkpoint tried early. Short of three stars it counts as practice,
// so it opens nothing and never marks the child as stuck.
func (j *journey) jump(index int) task {
	t := j.wholeLesson(index, j.Course.Text(index, j.Rand))
	t.title, t.rematch, t.renew = j.Desk.Text.Get("map.jump-title"), nil, func() task { return j.jump(index) }
	t.filed = func(result grading.Result) (profiles.Activity, string) {
		if result.Stars == grading.MostStars {
			return profiles.LessonRun, j.Course.Lessons()[index].ID
		}
		return profiles.PracticeRun, practiceSubject
	}
	t.next = func() step { return step{"map", "result.map", func() { j.goOn(index + 1) }} }
	return t
}

func (j *journey) startWords(list profiles.WordList) {
	j.BorrowFor(list.Items...)
	j.start(j.words(list))
}

// words is a teacher's list. Each finished try moves on to its next part.
func (j *journey) words(list profiles.WordList) task {
	subject := "words/" + list.ID.String()
	return task{
		title: list.Title,
		text: func() string {
			text, _ := course.ListText(list.Items, j.Progress.Card(subject).Tries, j.Rand)
			return text
		},
		filed: filedAs(profiles.WordsRun, subject),
		next:  j.toMap,
	}
}
