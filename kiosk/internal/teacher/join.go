package teacher

import (
	"slices"

	"keyreef/engine/course"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// joiner makes two entries one child, and parts them again.
type joiner struct {
	dialog
	work   childWork
	locale localeFunc
}

func newJoiner(o Office) joiner { return joiner{o.dialog(), newChildWork(o), o.Room.Locale} }

// join asks for the other entry, from any class. Done must close the screens about the child.
func (j joiner) join(pupil profiles.Pupil, done func()) {
	items := everyChild(j.school(), pupil.Class, func(id profiles.ID) {
		other, _ := j.school().Pupil(id)
		j.confirmJoin(pupil, other, done)
	})
	// The child's own class comes first in the list.
	own := slices.IndexFunc(j.school().Pupils(pupil.Class), func(p profiles.Pupil) bool { return p.ID == pupil.ID })
	listChildren(j.dialog, j.desk.Text.Get("join.join")+" · "+short(pupil.FirstName), slices.Delete(items, own, own+1))
}

func (j joiner) confirmJoin(pupil, other profiles.Pupil, done func()) {
	text := j.desk.Text
	title := text.Get("join.join")
	question := text.Get("join.question") + "\n• " + describe(j.dialog, pupil) + "\n• " + describe(j.dialog, other) + "\n\n" +
		text.Get("join.result", "Class", className(j.school(), pupil.Class))
	if warning := courseWarning(j.dialog, j.locale, other, pupil.Class); warning != "" {
		question += "\n" + warning
	}
	j.desk.Push(form.Confirm(j.desk, title, question, text.Get("join.yes"), func() {
		done()
		j.keeper.Change(func(s *profiles.School) { s.Join(pupil.ID, other.ID) })
		joined, _ := j.school().Pupil(pupil.ID)
		j.tellSaved(title, text.Get("join.joined", "Name", short(joined.FullName())), nil)
	}))
}

// part undoes a join. Each child keeps their own runs, and the teacher says who gets the joint ones.
func (j joiner) part(pupil profiles.Pupil, done func()) {
	text := j.desk.Text
	title := text.Get("join.part")
	j.work.load(pupil, func(_ *course.Course, progress *profiles.Progress) {
		school := j.school()
		halves, joined := school.Halves(pupil.ID)
		if !joined {
			j.tell("question", title, text.Get("join.not-joined", "Name", short(pupil.FullName())), nil)
			return
		}
		giveTo := func(heir profiles.Pupil) func() {
			return func() {
				done()
				j.keeper.Change(func(s *profiles.School) { s.Part(pupil.ID, heir.ID) })
				j.tellSaved(title, text.Get("join.parted"), nil)
			}
		}
		intro := text.Get("join.part-question") + "\n• " + identify(school, halves.A) + "\n• " + identify(school, halves.B) + "\n\n"
		joint := school.JointRuns(progress)
		if joint == 0 {
			j.desk.Push(form.Confirm(j.desk, title, intro+text.Get("join.own-runs"), text.Get("join.part-yes"), giveTo(halves.A)))
			return
		}
		items := []form.Item{{Label: text.Get("teacher.cancel"), Pick: j.desk.Pop}}
		for _, half := range []profiles.Pupil{halves.A, halves.B} {
			items = append(items, form.Item{Label: identify(school, half), Picture: art.Avatar(half.Avatar), Pick: giveTo(half)})
		}
		j.desk.Push(form.Choose(j.desk, title, intro+text.Get("join.own-runs")+" "+text.Count("join.whose", joint), items...))
	})
}
