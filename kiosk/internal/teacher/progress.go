package teacher

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"keyreef/engine/course"
	"keyreef/grading"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/teacher/insight"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

// stale wraps a screen of figures. After a change it has them worked out again,
// but only once it is back on top.
type stale struct {
	ui.Screen
	changed bool
	reload  func()
}

func (s *stale) Update(e ui.Event) {
	if e.Kind == ui.Ticked && s.changed {
		s.changed = false
		s.reload()
		return
	}
	s.Screen.Update(e)
}

func (o Office) overview(class profiles.Class) {
	view := &insight.Overview{Desk: o.Desk}
	screen := &stale{Screen: view}
	view.Open = func(pupil profiles.ID) { o.childPage(pupil, func() { screen.changed = true }) }
	load := func(then func()) {
		school := o.school().Clone()
		language, keys := o.Room.Locale(class)
		o.work(o.Desk.Text.Get("teacher.overview"), func(s *store.Store, progress func(int, int)) (func(), error) {
			lessons := player.CourseFor(language, keys)
			figures, err := summary.OfClass(school, class, lessons, counted(s, len(school.Pupils(class.ID)), progress))
			return func() {
				view.Course, view.NotOnStick = lessons, s.RunsNotOnStick()
				view.Show(figures)
				then()
			}, err
		})
	}
	screen.reload = func() { load(func() {}) }
	load(func() { o.Desk.Push(screen) })
}

// counted reads children's runs, and moves a bar on with each child.
func counted(s *store.Store, children int, progress func(done, total int)) summary.Loader {
	done := 0
	return func(pupil profiles.ID) (*profiles.Progress, error) {
		done++
		progress(min(done, children), children)
		return s.Progress(pupil)
	}
}

// withProgress reads a child's runs and course. Use gets them off the event loop.
func (o Office) withProgress(pupil profiles.Pupil, use func(*course.Course, *profiles.Progress) (next func())) {
	class, _ := o.school().Class(pupil.Class)
	language, keys := o.Room.Locale(class)
	o.work(pupil.FullName(), func(s *store.Store, _ func(int, int)) (func(), error) {
		lessons := player.CourseFor(language, keys)
		progress, err := s.Progress(pupil.ID)
		if err != nil {
			return nil, err
		}
		return use(lessons, progress), nil
	})
}

func (o Office) childPage(id profiles.ID, changed func()) {
	page := &insight.Page{Desk: o.Desk}
	screen := &stale{Screen: page}
	page.Act = func() {
		screen.changed = true
		changed()
		o.childMenu(id)
	}
	load := func(pupil profiles.Pupil, then func()) {
		o.withProgress(pupil, func(lessons *course.Course, progress *profiles.Progress) func() {
			figures := summary.OfChild(pupil, pupil.FullName(), lessons, progress)
			return func() {
				page.Course, page.Child = lessons, figures
				then()
			}
		})
	}
	first, _ := o.school().Pupil(id)
	screen.reload = func() {
		if pupil, exists := o.school().Pupil(id); exists && pupil.Class == first.Class {
			load(pupil, func() {})
		} else {
			o.Desk.Pop()
		}
	}
	load(first, func() { o.Desk.Push(screen) })
}

func numbered(index int, title string) string { return fmt.Sprintf("%3d  %s", index+1, title) }

func stars(earned int) string {
	return strings.Repeat("★", earned) + strings.Repeat("☆", grading.MostStars-earned)
}

// openLesson points at the first lesson that is still closed.
func (o Office) openLesson(pupil profiles.Pupil) {
	text, name := o.Desk.Text, ui.Shorten(pupil.FirstName, longestName)
	title := text.Get("child.open-lesson")
	o.withProgress(pupil, func(lessons *course.Course, progress *profiles.Progress) func() {
		reached := lessons.Reached(progress.Card, pupil.Opened)
		var items []form.Item
		for i, lesson := range lessons.Lessons() {
			number := strconv.Itoa(i + 1)
			item := form.Item{Label: numbered(i, naming.Lesson(text, lesson)), Value: text.Get("child.closed"), Pick: func() {
				o.Desk.Pop()
				if i > reached {
					o.school().OpenLesson(pupil.ID, lesson.ID)
				}
				o.save(title, text.Get("child.opened", "Name", name, "Lesson", number), nil)
			}}
			if i <= reached {
				item.Value = stars(progress.Card(lesson.ID).Stars)
			}
			items = append(items, item)
		}
		return func() {
			menu := form.Choose(o.Desk, title+" · "+name, text.Get("child.open-lesson-intro"), items...)
			menu.Numbered, menu.Chosen = false, reached+1
			o.Desk.Push(menu)
		}
	})
}

// removeRun lists the runs by their order and station: their dates may be anything.
func (o Office) removeRun(pupil profiles.Pupil) {
	text, stations := o.Desk.Text, map[profiles.ID]string{}
	title := text.Get("child.remove-run")
	for _, station := range o.school().Stations() {
		stations[station.ID] = station.Name
	}
	o.withProgress(pupil, func(lessons *course.Course, progress *profiles.Progress) func() {
		var items []form.Item
		for i, run := range slices.Backward(progress.Summaries()) {
			result := run.Result()
			label := numbered(i, runTitle(text, lessons, run))
			value := stars(result.Stars) + text.Get("child.run-speed", "Speed", fmt.Sprintf("%4.0f", result.Speed))
			where := ui.Shorten(cmp.Or(stations[run.Station], text.Get("report.unnamed-station")), longestName)
			items = append(items, form.Item{Label: label, Value: value, Pick: func() {
				question := strings.TrimSpace(label) + "  " + value + "\n" + text.Get("child.remove-run-question", "Station", where)
				o.Desk.Push(form.Confirm(o.Desk, title, question, text.Get("child.remove-run-yes"), func() {
					o.Desk.Pop()
					o.school().RemoveRun(pupil.ID, run.ID)
					o.save(title, text.Get("child.run-removed"), nil)
				}))
			}})
		}
		return func() {
			intro := text.Get("child.remove-run-intro")
			if len(items) == 0 {
				intro = text.Get("report.no-runs")
			}
			menu := form.Choose(o.Desk, title+" · "+pupil.FirstName, intro, items...)
			menu.Numbered = false
			o.Desk.Push(menu)
		}
	})
}

func runTitle(text *messages.Catalogue, lessons *course.Course, run profiles.Run) string {
	switch run.Activity {
	case profiles.PracticeRun:
		return text.Get("map.practice")
	case profiles.WordsRun:
		return text.Get("map.words")
	case profiles.GameRun:
		return text.Get("map.games")
	case profiles.RaceRun:
		return text.Get("map.race")
	}
	if index, known := lessons.Index(run.Subject); known {
		return naming.Lesson(text, lessons.Lessons()[index])
	}
	return text.Get("report.lesson")
}
