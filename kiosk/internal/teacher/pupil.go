package teacher

import (
	"slices"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// childMenu is all that can be done for one child.
func (o Office) childMenu(id profiles.ID) {
	back := o.returnHere()
	o.Desk.Push(&form.Menu{Desk: o.Desk, Numbered: true, Content: func() form.Content {
		text := o.Desk.Text
		pupil, _ := o.school().Pupil(id)
		class, _ := o.school().Class(pupil.Class)
		picture := o.item("child.picture", "palette", func() { o.pickAvatar(pupil) })
		picture.Picture = art.Avatar(pupil.Avatar)
		return form.Content{Title: pupil.FullName(), Corner: class.Name, Items: []form.Item{
			o.item("child.open-lesson", "map", func() { o.openLesson(pupil) }),
			o.item("child.log-in", "play", func() { o.Room.LogIn(pupil.ID) }),
			o.item("child.password", "lock", func() { o.showPassword(pupil, class) }),
			o.item("child.print", "trophy", func() { o.printForChild(pupil) }),
			o.item("child.rename", "words", func() {
				o.askChildName(text.Get("child.rename"), pupil, func(first, last string) {
					pupil.FirstName, pupil.LastName = first, last
					o.updatePupil(pupil)
				})
			}),
			picture,
			o.moveItem(pupil, back),
			o.item("child.remove-run", "retry", func() { o.removeRun(pupil) }),
			o.eraseItem(pupil, back),
		}}
	}})
}

func (o Office) updatePupil(pupil profiles.Pupil) {
	o.school().UpdatePupil(pupil)
	o.Keeper.Commit()
}

func (o Office) askChildName(title string, pupil profiles.Pupil, done func(first, last string)) {
	text := o.Desk.Text
	questions := []form.Question{
		{Label: text.Get("report.first-name"), Answer: pupil.FirstName}, {Label: text.Get("report.last-name"), Answer: pupil.LastName},
	}
	o.Desk.Push(form.Ask(o.Desk, title, text.Get("child.name-intro"), questions, func(answers []string) string {
		if answers[0] == "" {
			return text.Get("child.need-first-name")
		}
		o.Desk.Pop()
		done(answers[0], answers[1])
		return ""
	}))
}

// pickAvatar labels each picture with the classmate who has it. Picking one of
// those swaps the two, since a child who cannot read knows only the picture.
func (o Office) pickAvatar(pupil profiles.Pupil) {
	text, names := o.Desk.Text, o.school().DisplayNames(pupil.Class)
	classmates, count := o.school().Pupils(pupil.Class), art.AvatarCount()
	pictures := &form.Pictures{Desk: o.Desk, Title: text.Get("child.picture") + " · " + names[pupil.ID], Intro: text.Get("child.picture-intro")}
	for number := range count {
		var owner profiles.Pupil
		if at := slices.IndexFunc(classmates, func(p profiles.Pupil) bool { return p.Avatar%count == number }); at >= 0 {
			owner = classmates[at]
		}
		pictures.Items = append(pictures.Items, ui.Tile{Picture: art.Avatar(number), Name: names[owner.ID], Pick: func() {
			owner.Avatar, pupil.Avatar = pupil.Avatar, number
			o.school().UpdatePupil(owner)
			o.updatePupil(pupil)
			o.Desk.Pop()
		}})
	}
	pictures.Chosen = max(pupil.Avatar, 0) % count
	o.Desk.Push(pictures)
}

func (o Office) moveItem(pupil profiles.Pupil, gone func()) form.Item {
	text, name := o.Desk.Text, ui.Shorten(pupil.FullName(), longestName)
	title := text.Get("child.move")
	move := func(class profiles.Class) {
		gone()
		pupil.Class, pupil.Avatar = class.ID, freeAvatar(pupil, o.school().Pupils(class.ID))
		o.school().UpdatePupil(pupil)
		o.issuePasswords(class.ID)
		o.save(title, text.Get("child.moved", "Name", name, "Class", ui.Shorten(class.Name, longestName)), nil)
	}
	return o.item("child.move", "arrow-right", func() {
		own := slices.IndexFunc(o.school().Classes(), func(class profiles.Class) bool { return class.ID == pupil.Class })
		items := append(slices.Delete(o.classItems(move), own, own+1), form.Item{Label: text.Get("class.new"), Pick: func() {
			o.askClassName(title, "", profiles.Class{}, func(name string) {
				from, _ := o.school().Class(pupil.Class)
				move(o.school().AddClass(name, from.Settings))
			})
		}})
		o.Desk.Push(form.Choose(o.Desk, title, text.Get("child.move-intro", "Name", name), items...))
	})
}

// freeAvatar lets a child keep their picture, unless a new classmate has it.
func freeAvatar(pupil profiles.Pupil, classmates []profiles.Pupil) int {
	taken := func(number int) bool {
		return slices.ContainsFunc(classmates, func(p profiles.Pupil) bool { return p.Avatar == number })
	}
	number := pupil.Avatar
	for next := 0; taken(number); next++ {
		number = next
	}
	return number
}

func (o Office) eraseItem(pupil profiles.Pupil, gone func()) form.Item {
	text, name := o.Desk.Text, ui.Shorten(pupil.FullName(), longestName)
	title := text.Get("child.erase")
	return o.item("child.erase", "door", func() {
		question := text.Get("child.erase-question", "Name", name) + "\n\n" + text.Get("class.erase-limits")
		o.Desk.Push(form.Confirm(o.Desk, title, question, text.Get("child.erase-yes"), func() {
			gone()
			o.school().ErasePupil(pupil.ID)
			o.save(title, text.Get("class.erased", "Name", name), nil)
		}))
	})
}
