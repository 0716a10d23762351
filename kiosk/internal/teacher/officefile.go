package teacher

import (
	"context"
	"errors"
	"maps"
	"os"
	"slices"
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles/importer"
	"keyreef/profiles/store"
)

// officeFile is a file of names on a stick. It has the questions that come up
// whether one class is taken from it or many.
type officeFile struct {
	rosters
	title    string
	path     string
	tables   []importer.Table
	answers  map[string]bool // shared by the tables
	initials bool            // keep only the first letter of last names
	back     func()          // to the file picker
	done     func()
}

// openFile has the teacher pick a file, and reads its tables.
func (r rosters) openFile(title string, done func(), then func(*officeFile)) {
	r.sticks.pickFile(title, r.desk.Text.Get("roster.no-files"), importer.MayBeRoster, func(file importer.File, path string) {
		await(r.busy(title), func(context.Context, *store.Store) ([]importer.Table, error) {
			return importer.ReadTables(file)
		}, func(tables []importer.Table) {
			then(&officeFile{rosters: r, title: title, path: path, tables: tables, answers: map[string]bool{}, back: r.returnHere(), done: done})
		})
	})
}

// answered returns a table with the teacher's answers so far, for work off the loop.
func (f *officeFile) answered(table importer.Table) importer.Table {
	table.Answers = maps.Clone(f.answers)
	return table
}

func reasonOf(err error) importer.Reason {
	problem, _ := errors.AsType[importer.Problem](err)
	return problem.Reason
}

// settleColumns asks for whatever the table's headings and values leave open.
func (f *officeFile) settleColumns(table importer.Table, class string, then func(importer.Columns)) {
	var doubt error
	await(f.busy(f.title), func(context.Context, *store.Store) (columns importer.Columns, _ error) {
		columns, doubt = table.ColumnsFor(class)
		return columns, nil
	}, func(columns importer.Columns) {
		switch {
		case doubt == nil:
			then(columns)
		case reasonOf(doubt) == importer.ClassUnclear:
			f.askClassColumn(table, columns, then)
		default:
			f.askColumns("roster.columns-unknown", table, columns, then)
		}
	})
}

func (f *officeFile) askColumns(intro string, table importer.Table, columns importer.Columns, then func(importer.Columns)) {
	f.desk.Push(&columnPicker{desk: f.desk, title: f.title, intro: f.desk.Text.Get(intro), table: table, columns: columns, done: then})
}

func (f *officeFile) askClassColumn(table importer.Table, columns importer.Columns, then func(importer.Columns)) {
	const mostColumns = 6
	text, likely := f.desk.Text, table.ClassColumns(columns)
	var items []form.Item
	for _, column := range likely[:min(len(likely), mostColumns)] {
		chosen := columns
		chosen.Class = column
		items = append(items, form.Item{Label: table.Heading(columns, column), Value: valuesIn(table, chosen), Pick: func() { then(chosen) }})
	}
	items = append(items, form.Item{Label: text.Get("roster.one-class"), Pick: func() { then(columns) }})
	f.desk.Push(form.Choose(f.desk, f.title, text.Get("roster.which-column"), items...))
}

// valuesIn returns the first few values of the class column.
func valuesIn(table importer.Table, columns importer.Columns) string {
	const most = 4
	var values []string
	for _, row := range table.Rows[columns.Start:] {
		if value := row.Cell(columns.Class); value != "" && len(values) < most && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return strings.Join(values, ", ")
}

// settleUnknown asks about each role or status that has no answer yet, and
// reports whether there is one. It then calls again, to read the file anew.
func (f *officeFile) settleUnknown(unknown []importer.Unknown, again func()) (asked bool) {
	var open []importer.Unknown
	for _, u := range unknown {
		if _, answered := f.answers[u.Value]; answered {
			continue
		}
		if at := slices.IndexFunc(open, func(other importer.Unknown) bool { return other.Value == u.Value }); at >= 0 {
			open[at].Rows += u.Rows
		} else {
			open = append(open, u)
		}
	}
	if len(open) == 0 {
		return false
	}
	text := f.desk.Text
	f.desk.Push(&form.Menu{Desk: f.desk, Numbered: true, Content: func() form.Content {
		items := []form.Item{{Label: text.Get("roster.go-on"), Pick: func() {
			for _, u := range open {
				f.answers[u.Value] = u.Taken
			}
			f.desk.Pop()
			again()
		}}}
		for i, u := range open {
			item := form.Item{Label: short(u.Value) + " (" + text.Count("words.lines", u.Rows) + ")", Value: text.Get("roster.leave-out")}
			if item.Turn = func(int) { open[i].Taken = !open[i].Taken }; u.Taken {
				item.Value = text.Get("roster.take")
			}
			items = append(items, item)
		}
		return form.Content{Title: f.title, Intro: text.Get("roster.unknown"), Items: items}
	}})
	return true
}

// showPreview lets the space bar choose between last names and initials.
func (f *officeFile) showPreview(preview *form.Document, again func()) {
	hint := "roster.as-initials"
	if f.initials {
		hint = "roster.as-names"
	}
	preview.Intro += "\n" + f.desk.Text.Get(hint)
	f.desk.Push(&switchable{preview, func() {
		f.initials = !f.initials
		f.desk.Pop()
		again()
	}})
}

// offerToDelete ends an import. The office's file holds more than Keyreef keeps,
// and a stick is easily lost.
func (f *officeFile) offerToDelete() {
	if home, err := os.UserHomeDir(); err == nil && !f.sticks.host.IsStation() && strings.HasPrefix(f.path, home+string(os.PathSeparator)) {
		f.done() // the file is on no stick
		return
	}
	text, name := f.desk.Text, short(fileName(f.path))
	menu := form.Choose(f.desk, f.title, text.Get("roster.delete-question", "File", name),
		form.Item{Label: text.Get("roster.delete-no"), Pick: f.done},
		form.Item{Label: text.Get("roster.delete-yes"), Pick: func() {
			var failure error
			awaitDone(f.sticks.busyWriting(f.title), func(context.Context, *store.Store) error {
				failure = shred(f.path)
				return nil
			}, func() {
				if failure != nil {
					f.tell("question", f.title, text.Get("roster.delete-failed", "File", name), nil)
					return
				}
				f.tell("check", f.title, text.Get("roster.deleted", "File", name), f.done)
			})
		}})
	menu.Back = f.done
	f.desk.Push(menu)
}

// shred overwrites a file before it removes it, since any undelete tool brings back a removed one.
func shred(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil {
		_, err = file.Write(make([]byte, info.Size()))
	}
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Remove(path)
}
