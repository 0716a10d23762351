package teacher

import (
	"context"

	"keyreef/engine/course"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/teacher/insight"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

// overview shows how a class is doing, and a page for each child.
type overview struct {
	dialog
	locale    localeFunc
	work      childWork
	childMenu func(profiles.ID)
}

func newOverview(o Office) overview {
	return overview{o.dialog(), o.Room.Locale, newChildWork(o), func(id profiles.ID) { openChildMenu(o, id) }}
}

// refreshing wraps a screen of figures. After a change it works them out again,
// but only once it is back on top.
type refreshing struct {
	ui.Screen
	changed bool
	reload  func()
}

func (r *refreshing) Update(e ui.Event) {
	if e.Kind == ui.Ticked && r.changed {
		r.changed = false
		r.reload()
		return
	}
	r.Screen.Update(e)
}

// classFigures is how a class is doing in its course.
type classFigures struct {
	lessons *course.Course
	class   summary.Class
}

func (o overview) open(class profiles.Class) {
	view := &insight.Overview{Desk: o.desk}
	screen := &refreshing{Screen: view}
	view.Open = func(pupil profiles.ID) { o.openChild(pupil, func() { screen.changed = true }) }
	load := func(then func()) {
		o.loadClass(class, func(figures classFigures) {
			view.Course, view.Here, view.NotOnStick = figures.lessons, o.keeper.Station(), o.keeper.RunsNotOnStick()
			view.Show(figures.class)
			then()
		})
	}
	screen.reload = func() { load(func() {}) }
	load(func() { o.desk.Push(screen) })
}

func (o overview) loadClass(class profiles.Class, then func(classFigures)) {
	school := o.school()
	language, keys := o.locale(class)
	busy := o.busy(o.desk.Text.Get("teacher.overview"))
	await(busy, func(ctx context.Context, s *store.Store) (classFigures, error) {
		lessons := player.CourseFor(language, keys)
		figures, err := summary.OfClass(school, class, lessons, countingLoader(ctx, s, len(school.Pupils(class.ID)), busy.Progress))
		return classFigures{lessons, figures}, err
	}, then)
}

// countingLoader reads children's runs, and moves a bar on with each child.
func countingLoader(ctx context.Context, s *store.Store, children int, progress func(done, total int)) summary.Loader {
	done := 0
	return func(pupil profiles.ID) (*profiles.Progress, error) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		done++
		progress(min(done, children), children)
		return s.Progress(pupil)
	}
}

func (o overview) openChild(id profiles.ID, changed func()) {
	page := &insight.Page{Desk: o.desk}
	screen := &refreshing{Screen: page}
	page.Act = func() {
		screen.changed = true
		changed()
		o.childMenu(id)
	}
	load := func(pupil profiles.Pupil, then func()) {
		o.work.load(pupil, func(lessons *course.Course, progress *profiles.Progress) {
			page.Child = summary.OfChild(pupil, pupil.FullName(), lessons, progress, o.school().Calendar())
			then()
		})
	}
	first, _ := o.school().Pupil(id)
	screen.reload = func() {
		if pupil, exists := o.school().Pupil(id); exists && pupil.Class == first.Class {
			load(pupil, func() {})
		} else {
			o.desk.Pop()
		}
	}
	load(first, func() { o.desk.Push(screen) })
}
