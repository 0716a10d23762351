package teacher

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
	"keyreef/profiles/importer"
	"keyreef/profiles/store"
)

// newYear takes many classes of the office's file at once, and moves the children up.
type newYear struct {
	*officeFile
	list    importer.SchoolList
	skipped map[string]bool // classes that the teacher does not want
}

func (r rosters) startYear(done func()) {
	r.openFile(r.desk.Text.Get("year.start"), done, func(file *officeFile) {
		if len(file.tables) > 1 {
			file.readSchool(importer.FindSchool)
			return
		}
		file.settleColumns(file.tables[0], "", func(columns importer.Columns) { file.readTable(0, columns) })
	})
}

func (f *officeFile) readTable(index int, columns importer.Columns) {
	f.readSchool(func(tables []importer.Table) (importer.SchoolList, error) { return tables[index].School(columns) })
}

func (f *officeFile) readSchool(read func([]importer.Table) (importer.SchoolList, error)) {
	var tables []importer.Table
	for _, table := range f.tables {
		tables = append(tables, f.answered(table))
	}
	await(f.busy(f.title), func(context.Context, *store.Store) (importer.SchoolList, error) { return read(tables) }, func(list importer.SchoolList) {
		if !f.settleUnknown(list.Unknown(), func() { f.readSchool(read) }) {
			(&newYear{f, list, map[string]bool{}}).askClasses()
		}
	})
}

func (y *newYear) wants(class string) bool { return !y.skipped[class] }

func (y *newYear) askClasses() {
	text := y.desk.Text
	y.desk.Push(&form.Menu{Desk: y.desk, Numbered: true, Content: func() form.Content {
		var items []form.Item
		chosen := 0
		for _, class := range y.list.Classes {
			item := form.Item{Label: short(class.Class) + " (" + text.Count("report.children", len(class.Pupils)) + ")", Value: text.Get("roster.leave-out")}
			if item.Turn = func(int) { y.skipped[class.Class] = y.wants(class.Class) }; y.wants(class.Class) {
				item.Value = text.Get("roster.take")
				chosen++
			}
			items = append(items, item)
		}
		all := form.Item{Label: text.Get("year.none"), Pick: func() {
			for _, class := range y.list.Classes {
				y.skipped[class.Class] = chosen > 0
			}
		}}
		goOn := form.Item{Label: text.Count("year.go-on", chosen), Pick: y.plan}
		if chosen == 0 {
			all.Label, goOn = text.Get("year.all"), form.Item{Label: text.Get("year.choose-one"), Pick: func() {}}
		}
		return form.Content{Title: y.title, Intro: text.Get("year.which"), Items: append([]form.Item{goOn, all}, items...)}
	}})
}

// plan tries the year out on a copy of the school.
func (y *newYear) plan() {
	list, school := y.list, y.school().Clone()
	if y.initials {
		list = list.WithInitials(school)
	}
	await(y.busy(y.title), func(context.Context, *store.Store) (importer.Year, error) {
		return list.StartYear(school, y.wants), nil
	}, func(year importer.Year) { y.preview(list, year) })
}

func (y *newYear) preview(list importer.SchoolList, year importer.Year) {
	text := y.desk.Text
	skipped, doubts := list.Problems(y.wants)
	entries, moved, added := warnings(text, append(doubts, year.Warnings()...)), 0, 0
	for _, class := range year.Classes {
		entries = append(entries, form.Entry{Text: strings.ToUpper(text.Get("report.class")) + " " + class.Name})
		for _, group := range byOrigin(class.Children) {
			switch first := group[0]; {
			case first.IsNew():
				entries, added = append(entries, y.entry("+", "year.new", group)), added+len(group)
			case first.HasMoved():
				entries, moved = append(entries, y.entry("→", "year.from", group)), moved+len(group)
			default:
				entries = append(entries, y.entry("✓", "year.stay", group))
			}
		}
		entries = append(entries, form.Entry{Text: " "})
	}
	for _, group := range byOrigin(year.Leavers) {
		entry := y.entry("←", "year.left", group)
		entry.Warning = true
		entries = append(entries, entry)
	}
	for _, group := range byOrigin(year.Waiting) {
		entries = append(entries, y.entry("✓", "year.waiting", group))
	}
	y.showPreview(&form.Document{
		Desk: y.desk, Title: y.title, Entries: append(entries, leftOut(text, skipped)...), Accept: text.Get("year.accept"),
		Intro:    text.Get("year.summary", "Moved", strconv.Itoa(moved), "New", strconv.Itoa(added), "Left", strconv.Itoa(len(year.Leavers))),
		Accepted: func() { y.accept(list) },
	}, y.plan)
}

// byOrigin groups children by the class that they were in.
func byOrigin(children []importer.Placed) (groups [][]importer.Placed) {
	places := map[profiles.ID]int{}
	for _, child := range children {
		if _, seen := places[child.Was.ID]; !seen {
			places[child.Was.ID], groups = len(groups), append(groups, nil)
		}
		groups[places[child.Was.ID]] = append(groups[places[child.Was.ID]], child)
	}
	return groups
}

func (y *newYear) entry(sign, message string, children []importer.Placed) form.Entry {
	var names []string
	for _, child := range children {
		names = append(names, child.FullName())
	}
	label := y.desk.Text.Get(message, "Class", short(children[0].Was.Name), "Count", strconv.Itoa(len(children)))
	return form.Entry{Sign: sign, Text: label + " " + strings.Join(names, ", ")}
}

func (y *newYear) accept(list importer.SchoolList) {
	y.back()
	var year importer.Year
	y.keeper.Change(func(s *profiles.School) {
		year = list.StartYear(s, y.wants)
		for _, class := range year.Classes {
			issuePasswords(s, class.ID)
		}
	})
	language, _ := y.locale(profiles.Class{})
	for _, class := range year.Classes {
		y.keeper.SettleLanguage(class.ID, language)
	}
	y.keepLoginFilled(year)
	y.tellSaved(y.title, y.desk.Text.Count("year.done", len(year.Classes)), func() { y.offerToErase(year.Leavers) })
}

// keepLoginFilled leaves the station with its class if the file still has one of
// that name, and otherwise lets it follow the children.
func (y *newYear) keepLoginFilled(year importer.Year) {
	active := y.keeper.Station().ActiveClass
	if slices.ContainsFunc(year.Classes, func(class importer.YearClass) bool { return class.ID == active }) {
		return
	}
	next, most := year.Classes[0].ID, 0
	for _, class := range year.Classes {
		came := slices.DeleteFunc(slices.Clone(class.Children), func(child importer.Placed) bool { return child.IsNew() || child.Was.ID != active })
		if len(came) > most {
			next, most = class.ID, len(came)
		}
	}
	if _, exists := y.school().Class(active); !exists || most > 0 && most >= len(y.school().Pupils(active)) {
		y.keeper.SetActiveClass(next)
	}
}

// offerToErase lists the leavers. Enter alone keeps them all.
func (y *newYear) offerToErase(leavers []importer.Placed) {
	if len(leavers) == 0 {
		y.offerToDelete()
		return
	}
	text, spared := y.desk.Text, map[profiles.ID]bool{}
	y.desk.Push(&form.Menu{Desk: y.desk, Numbered: true, Back: y.offerToDelete, Content: func() form.Content {
		items := []form.Item{{Label: text.Get("year.keep"), Pick: y.offerToDelete}}
		chosen := slices.DeleteFunc(slices.Clone(leavers), func(child importer.Placed) bool { return spared[child.ID] })
		items = append(items, form.Item{Label: text.Count("year.erase", len(chosen)), Pick: func() { y.confirmErasing(chosen) }})
		for _, child := range leavers {
			item := form.Item{Label: short(child.FullName()) + " · " + short(child.Was.Name), Value: text.Get("year.to-erase")}
			if item.Turn = func(int) { spared[child.ID] = !spared[child.ID] }; spared[child.ID] {
				item.Value = text.Get("year.to-keep")
			}
			items = append(items, item)
		}
		return form.Content{Title: y.title, Intro: text.Get("year.leavers"), Items: items}
	}})
}

// confirmErasing wants a word typed, as erasing a class does.
func (y *newYear) confirmErasing(leavers []importer.Placed) {
	if len(leavers) == 0 {
		y.offerToDelete()
		return
	}
	text := y.desk.Text
	word := text.Get("class.erase-word")
	intro := text.Count("year.erase-question", len(leavers)) + "\n\n" + text.Get("class.erase-limits")
	y.desk.Push(form.Ask(y.desk, y.title, intro, []form.Question{{Label: text.Get("class.erase-label", "Word", word)}}, func(answers []string) string {
		if !strings.EqualFold(answers[0], word) {
			return text.Get("year.not-erased")
		}
		y.back()
		y.keeper.Change(func(s *profiles.School) {
			for _, child := range leavers {
				s.ErasePupil(child.ID)
			}
		})
		y.tellSaved(y.title, text.Count("year.erased", len(leavers)), y.offerToDelete)
		return ""
	}))
}
