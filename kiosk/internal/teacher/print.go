package teacher

import (
	"context"
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/kiosk/report"
	"keyreef/profiles"
	"keyreef/profiles/store"
)

// printer writes reports, login cards and certificates to a stick.
type printer struct {
	dialog
	sticks sticks
	locale localeFunc
}

func newPrinter(o Office) printer { return printer{o.dialog(), newSticks(o), o.Room.Locale} }

// maker makes a file about a class or a child.
type maker func(report.Source, profiles.ID) (report.File, error)

func classReport(format report.Format) maker {
	return func(source report.Source, class profiles.ID) (report.File, error) { return source.Class(class, format) }
}

func (p printer) openForClass(class profiles.Class) {
	text := p.desk.Text
	item := func(message, icon string, build maker) form.Item {
		return p.printItem(message, icon, class, class.ID, build)
	}
	p.desk.Push(form.Choose(p.desk, text.Get("teacher.print")+" · "+class.Name, text.Get("print.intro"),
		item("print.class", "teacher", classReport(report.PDF)),
		item("print.pages", "keys", report.Source.Pages),
		item("print.cards", "lock", report.Source.LoginCards),
		item("print.certificates", "trophy", report.Source.Certificates),
		item("print.csv", "words", classReport(report.CSV)),
		item("print.json", "stick", classReport(report.JSON)),
		p.item("print.one-child", "hand", func() {
			pickChild(p.dialog, class, text.Get("print.one-child"), func(id profiles.ID) {
				pupil, _ := p.school().Pupil(id)
				p.openForChild(pupil)
			})
		})))
}

func (p printer) openForChild(pupil profiles.Pupil) {
	text := p.desk.Text
	class, _ := p.school().Class(pupil.Class)
	item := func(message, icon string, build maker) form.Item {
		return p.printItem(message, icon, class, pupil.ID, build)
	}
	p.desk.Push(form.Choose(p.desk, text.Get("teacher.print")+" · "+pupil.FullName(), text.Get("print.intro"),
		item("print.page", "keys", report.Source.Pages),
		item("print.card", "lock", report.Source.LoginCards),
		item("print.certificate", "trophy", report.Source.Certificates),
		item("print.data", "stick", report.Source.PupilData)))
}

func (p printer) printItem(message, icon string, class profiles.Class, subject profiles.ID, build maker) form.Item {
	title := p.desk.Text.Get(message)
	return p.item(message, icon, func() {
		p.sticks.pick(title, func(folder string) { p.print(title, folder, class, subject, build) })
	})
}

// printed is a file that is now on the stick.
type printed struct {
	path        string
	unprintable []string // names that the font cannot write
}

func (p printer) print(title, folder string, class profiles.Class, subject profiles.ID, build maker) {
	text, source := p.desk.Text, report.Source{School: p.school(), Station: p.keeper.Station()}
	language, keys := p.locale(class)
	source.Station.Language, source.Station.Layout = language, keys.Name()
	busy := p.sticks.busyWriting(title)
	await(busy, func(ctx context.Context, s *store.Store) (printed, error) {
		source.Progress = countingLoader(ctx, s, len(source.School.Pupils(class.ID)), busy.Progress)
		file, err := build(source, subject)
		if err != nil {
			return printed{}, err
		}
		path, err := file.Save(folder)
		return printed{path, file.Unprintable}, err
	}, func(file printed) {
		words := text.Get("stick.pull-out") + "\n\n" + text.Get("print.saved", "File", fileName(file.path))
		if len(file.unprintable) > 0 {
			words += "\n" + text.Get("print.unprintable", "Names", ui.Shorten(strings.Join(file.unprintable, ", "), longestDetail))
		}
		p.tell("check", title, words, nil)
	})
}
