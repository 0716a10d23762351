package teacher

import (
	"context"
	"slices"
	"strings"

	"keyreef/kiosk/internal/naming"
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
	p.showMenu(class.Name,
		item("print.class", "teacher", classReport(report.PDF)),
		item("print.parents", "heart", report.Source.ParentPages),
		item("print.cards", "lock", report.Source.LoginCards),
		item("print.certificates", "trophy", report.Source.Certificates),
		item("print.xlsx", "words", classReport(report.XLSX)),
		p.taskItem("print.test", "clock", class, profiles.TestTask, report.Source.TestSheet),
		p.taskItem("print.spelling", "ear", class, profiles.SpellingTask, report.Source.SpellingGrid),
		p.item("print.one-child", "hand", func() {
			pickChild(p.dialog, class, text.Get("print.one-child"), func(id profiles.ID) {
				pupil, _ := p.school().Pupil(id)
				p.openForChild(pupil)
			})
		}),
		p.item("print.more", "stick", func() {
			p.showMenu(class.Name,
				item("print.head", "flag", report.Source.HeadPage),
				item("print.pages", "keys", report.Source.Pages),
				item("print.csv", "words", classReport(report.CSV)),
				item("print.json", "stick", classReport(report.JSON)),
				item("print.postcards", "postcard", report.Source.Postcards))
		}))
}

// showMenu ends each list of papers with the size of the paper.
func (p printer) showMenu(subject string, items ...form.Item) {
	text := p.desk.Text
	p.desk.Push(&form.Menu{Desk: p.desk, Numbered: true, Content: func() form.Content {
		return form.Content{
			Title: text.Get("teacher.print") + " · " + subject, Intro: text.Get("print.intro"),
			Items: append(slices.Clip(items), p.paperSize()),
		}
	}})
}

func (p printer) paperSize() form.Item {
	item := p.item("print.size", "words", nil)
	item.Value = p.desk.Text.Get("print.size-a4")
	if p.keeper.Station().LetterPaper {
		item.Value = p.desk.Text.Get("print.size-letter")
	}
	item.Turn = func(int) {
		p.keeper.ChangeStation(func(s *profiles.Station) { s.LetterPaper = !s.LetterPaper })
	}
	return p.stationOnly(item)
}

func (p printer) openForChild(pupil profiles.Pupil) {
	class, _ := p.school().Class(pupil.Class)
	item := func(message, icon string, build maker) form.Item {
		return p.printItem(message, icon, class, pupil.ID, build)
	}
	p.showMenu(pupil.FullName(),
		item("print.parent", "heart", report.Source.ParentPages),
		item("print.card", "lock", report.Source.LoginCards),
		item("print.certificate", "trophy", report.Source.Certificates),
		item("print.data", "stick", report.Source.PupilData),
		item("print.page", "keys", report.Source.Pages))
}

func (p printer) printItem(message, icon string, class profiles.Class, subject profiles.ID, build maker) form.Item {
	title := p.desk.Text.Get(message)
	return p.item(message, icon, func() {
		p.sticks.pick(title, func(folder string) { p.print(title, folder, class, subject, build) })
	})
}

// taskItem prints the results of a task, and asks which if the class has had several.
func (p printer) taskItem(message, icon string, class profiles.Class, kind profiles.TaskKind, build func(source report.Source, class, task profiles.ID) (report.File, error)) form.Item {
	itemFor := func(task profiles.ID) form.Item {
		return p.printItem(message, icon, class, class.ID, func(source report.Source, class profiles.ID) (report.File, error) {
			return build(source, class, task)
		})
	}
	return p.item(message, icon, func() {
		text, school := naming.In(p.desk.Text), p.school()
		calendar := school.Calendar()
		var items []form.Item
		for _, task := range slices.Backward(school.Tasks(class.ID)) {
			if task.Kind == kind && task.Week <= calendar.ThisWeek() {
				items = append(items, form.Item{Label: text.Week(calendar, task.Week), Value: short(task.Subject), Pick: itemFor(task.ID).Pick})
			}
		}
		if len(items) < 2 {
			itemFor(profiles.ID{}).Pick()
			return
		}
		p.desk.Push(form.Choose(p.desk, text.Get(message), text.Get("print.which"), items...))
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
