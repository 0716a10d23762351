package teacher

import (
	"path/filepath"
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/kiosk/report"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

// maker makes a file about a class or a child.
type maker func(report.Source, profiles.ID) (report.File, error)

func classReport(format report.Format) maker {
	return func(source report.Source, class profiles.ID) (report.File, error) { return source.Class(class, format) }
}

func (o Office) printMenu(class profiles.Class) {
	text := o.Desk.Text
	item := func(message, icon string, build maker) form.Item {
		return o.printItem(message, icon, class, class.ID, build)
	}
	o.Desk.Push(form.Choose(o.Desk, text.Get("teacher.print")+" · "+class.Name, text.Get("print.intro"),
		item("print.class", "teacher", classReport(report.PDF)),
		item("print.pages", "keys", report.Source.Pages),
		item("print.cards", "lock", report.Source.LoginCards),
		item("print.certificates", "trophy", report.Source.Certificates),
		item("print.csv", "words", classReport(report.CSV)),
		item("print.json", "stick", classReport(report.JSON)),
		o.item("print.one-child", "hand", func() {
			o.pickChild(class, text.Get("print.one-child"), func(id profiles.ID) {
				pupil, _ := o.school().Pupil(id)
				o.printForChild(pupil)
			})
		})))
}

func (o Office) printForChild(pupil profiles.Pupil) {
	text := o.Desk.Text
	class, _ := o.school().Class(pupil.Class)
	item := func(message, icon string, build maker) form.Item {
		return o.printItem(message, icon, class, pupil.ID, build)
	}
	o.Desk.Push(form.Choose(o.Desk, text.Get("teacher.print")+" · "+pupil.FullName(), text.Get("print.intro"),
		item("print.page", "keys", report.Source.Pages),
		item("print.card", "lock", report.Source.LoginCards),
		item("print.certificate", "trophy", report.Source.Certificates),
		item("print.data", "stick", report.Source.PupilData)))
}

func (o Office) printItem(message, icon string, class profiles.Class, subject profiles.ID, build maker) form.Item {
	title := o.Desk.Text.Get(message)
	return o.item(message, icon, func() {
		o.withStick(title, func(folder string) { o.print(title, folder, class, subject, build) })
	})
}

func (o Office) print(title, folder string, class profiles.Class, subject profiles.ID, build maker) {
	text, source := o.Desk.Text, report.Source{School: o.school().Clone(), Station: o.Keeper.Station}
	language, keys := o.Room.Locale(class)
	source.Station.Language, source.Station.Layout = language, keys.Name()
	busy := form.Wait(o.Desk, ui.Icon("stick"), title, text.Get("stick.leave-in"))
	o.workBehind(busy, title, func(s *store.Store, progress func(int, int)) (func(), error) {
		source.Progress = counted(s, len(source.School.Pupils(class.ID)), progress)
		file, err := build(source, subject)
		if err != nil {
			return nil, err
		}
		path, err := file.Save(folder)
		words := text.Get("stick.pull-out") + "\n\n" + text.Get("print.saved", "File", filepath.Base(path))
		if len(file.Unprintable) > 0 {
			words += "\n" + text.Get("print.unprintable", "Names", ui.Shorten(strings.Join(file.Unprintable, ", "), longestDetail))
		}
		return func() { o.tell("check", title, words, nil) }, err
	})
}
