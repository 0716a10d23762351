package teacher

import (
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
)

// openChildMenu opens the menu of all that can be done for one child.
func openChildMenu(o Office, id profiles.ID) {
	d := o.dialog()
	back := d.returnHere()
	o.Desk.Push(&form.Menu{Desk: o.Desk, Numbered: true, Content: func() form.Content {
		pupil, exists := d.school().Pupil(id)
		if !exists { // a late sync has brought their erasure
			return form.Content{Title: o.Desk.Text.Get("teacher.children"), Intro: o.Desk.Text.Get("trouble.report-unknown")}
		}
		class, _ := d.school().Class(pupil.Class)
		picture := d.item("child.picture", "palette", func() { pictures{d}.pickAvatar(pupil) })
		picture.Picture = art.Avatar(pupil.Avatar)
		return form.Content{Title: pupil.FullName(), Corner: class.Name, Items: []form.Item{
			d.item("child.open-lesson", "map", func() { newChildWork(o).openLesson(pupil) }),
			d.item("child.log-in", "play", func() { o.Room.LogIn(pupil.ID) }),
			d.item("child.password", "lock", func() { pictures{d}.showPassword(pupil, class) }),
			d.item("child.print", "trophy", func() { newPrinter(o).openForChild(pupil) }),
			d.item("child.rename", "words", func() { names{d}.renameChild(pupil) }),
			picture,
			newMover(o).menuItem(pupil, back),
			d.item("child.remove-run", "retry", func() { newChildWork(o).removeRun(pupil) }),
			eraser{d}.childItem(pupil, back),
			d.item("join.join", "hand", func() { newJoiner(o).join(pupil, back) }),
			d.item("join.part", "guest", func() { newJoiner(o).part(pupil, back) }),
			newChildSupport(o).menuItem(pupil),
			newPostcards(o).item(pupil.FullName(), pupil),
		}}
	}})
}
