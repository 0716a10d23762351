package teacher

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

// childWork changes what one child has done: it opens a lesson, or removes a run.
type childWork struct {
	dialog
	locale localeFunc
}

func newChildWork(o Office) childWork { return childWork{o.dialog(), o.Room.Locale} }

// load reads a child's course and runs.
func (w childWork) load(pupil profiles.Pupil, then func(*course.Course, *profiles.Progress)) {
	type loaded struct {
		lessons  *course.Course
		progress *profiles.Progress
	}
	class, _ := w.school().Class(pupil.Class)
	language, keys := w.locale(class)
	await(w.busy(pupil.FullName()), func(_ context.Context, s *store.Store) (loaded, error) {
		progress, err := s.Progress(pupil.ID)
		return loaded{player.OwnCourse(player.CourseFor(language, keys), pupil.Support), progress}, err
	}, func(l loaded) { then(l.lessons, l.progress) })
}

func numbered(index int, title string) string { return fmt.Sprintf("%3d  %s", index+1, title) }

func stars(earned int) string {
	return strings.Repeat("★", earned) + strings.Repeat("☆", grading.MostStars-earned)
}

// openLesson lists the lessons, with the first closed one chosen.
func (w childWork) openLesson(pupil profiles.Pupil) {
	text, name := w.desk.Text, short(pupil.FirstName)
	title := text.Get("child.open-lesson")
	w.load(pupil, func(lessons *course.Course, progress *profiles.Progress) {
		reached := lessons.Reached(pupil.Support.PassMark.Cards(progress.Card), pupil.Opened)
		var items []form.Item
		for i, lesson := range lessons.Lessons() {
			item := form.Item{Label: numbered(i, naming.Lesson(text, lesson)), Value: text.Get("child.closed"), Pick: func() {
				w.desk.Pop()
				if i > reached {
					w.keeper.Change(func(s *profiles.School) { s.OpenLesson(pupil.ID, lesson.ID) })
				}
				w.tellSaved(title, text.Get("child.opened", "Name", name, "Lesson", strconv.Itoa(i+1)), nil)
			}}
			if i <= reached {
				item.Value = stars(progress.Card(lesson.ID).Stars)
			}
			items = append(items, item)
		}
		menu := form.Choose(w.desk, title+" · "+name, text.Get("child.open-lesson-intro"), items...)
		menu.Numbered, menu.Chosen = false, reached+1
		w.desk.Push(menu)
	})
}

// removeRun lists the runs by their order and station, since their dates may be wrong.
func (w childWork) removeRun(pupil profiles.Pupil) {
	text := w.desk.Text
	w.load(pupil, func(lessons *course.Course, progress *profiles.Progress) {
		var items []form.Item
		unit := w.school().TestGoal(pupil.Class).Unit
		for i, run := range slices.Backward(progress.Summaries()) {
			result := run.Result()
			label := numbered(i, runTitle(text, lessons, run))
			value := stars(result.Stars) + text.Get("child.run-speed", "Speed", fmt.Sprintf("%4.0f", result.Speed))
			if run.Test.Length > 0 {
				value = naming.In(text).TestSpeed(run.Test, unit)
			} else if run.Activity == profiles.TestRun || run.Activity == profiles.SpellingRun {
				value = ""
			}
			items = append(items, form.Item{Label: label, Value: value, Pick: func() {
				w.confirmRemoval(pupil, run, strings.TrimSpace(label)+"  "+value)
			}})
		}
		intro := text.Get("child.remove-run-intro")
		if len(items) == 0 {
			intro = text.Get("report.no-runs")
		}
		menu := form.Choose(w.desk, text.Get("child.remove-run")+" · "+pupil.FirstName, intro, items...)
		menu.Numbered = false
		w.desk.Push(menu)
	})
}

func (w childWork) confirmRemoval(pupil profiles.Pupil, run profiles.Run, description string) {
	text := w.desk.Text
	title, where := text.Get("child.remove-run"), text.Get("report.unnamed-station")
	for _, named := range w.school().Stations() {
		if named.ID == run.Station {
			where = cmp.Or(short(named.Name), where)
		}
	}
	question := description + "\n" + text.Get("child.remove-run-question", "Station", where)
	w.desk.Push(form.Confirm(w.desk, title, question, text.Get("child.remove-run-yes"), func() {
		w.desk.Pop()
		w.keeper.Change(func(s *profiles.School) { s.RemoveRun(pupil.ID, run.ID) })
		w.tellSaved(title, text.Get("child.run-removed"), nil)
	}))
}

func runTitle(text *messages.Catalogue, lessons *course.Course, run profiles.Run) string {
	switch run.Activity {
	case profiles.PracticeRun, profiles.StepRun, profiles.OnwardRun:
		return text.Get("map.practice")
	case profiles.WordsRun:
		return text.Get("map.words")
	case profiles.GameRun:
		return text.Get("map.games")
	case profiles.RaceRun:
		return text.Get("map.race")
	case profiles.TestRun:
		return strings.TrimSuffix(text.Get("tasks.kind-test")+" · "+run.Subject, " · ")
	case profiles.SpellingRun:
		return text.Get("tasks.kind-spelling") + " · " + run.Subject
	}
	if index, known := lessons.Index(run.Subject); known {
		return naming.Lesson(text, lessons.Lessons()[index])
	}
	return text.Get("report.lesson")
}
