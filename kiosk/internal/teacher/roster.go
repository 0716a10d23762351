package teacher

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/profiles/importer"
	"keyreef/profiles/store"
)

// intake is a roster on its way from a file into a class. Each step asks only
// what the file leaves open, and the preview leads back to every one of them.
type intake struct {
	office    Office
	title     string
	suggested string // the class's name, if the file has none
	back      func() // to the file picker
	done      func()

	tables   []importer.Table
	table    importer.Table
	columns  importer.Columns
	inFile   string // the class whose rows are taken
	intoName string // the class that they go into
}

// importRoster reads a class list from a stick. A file that names no class is
// taken to be about the class called name, if that is given.
func (o Office) importRoster(name string, done func()) {
	text := o.Desk.Text
	title := text.Get("class.import")
	o.withFile(title, text.Get("roster.no-files"), importer.MayBeRoster, func(file importer.File) (func(), error) {
		tables, err := importer.ReadTables(file)
		return func() {
			suggested := cmp.Or(name, strings.TrimSuffix(file.Name, filepath.Ext(file.Name)))
			in := &intake{office: o, title: title, suggested: suggested, back: o.returnHere(), done: done, tables: tables}
			in.askSheet()
		}, err
	})
}

// choose asks for one of several names, with the likeliest pointed at.
func (in *intake) choose(intro string, names []string, pick func(index int)) {
	items := make([]form.Item, len(names))
	for i, name := range names {
		items[i] = form.Item{Label: name, Pick: func() { pick(i) }}
	}
	menu := form.Choose(in.office.Desk, in.title, intro, items...)
	menu.Chosen = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, in.suggested) })
	in.office.Desk.Push(menu)
}

func (in *intake) askSheet() {
	if len(in.tables) == 1 {
		in.takeSheet(0)
		return
	}
	var sheets []string
	for _, table := range in.tables {
		sheets = append(sheets, table.Sheet)
	}
	in.choose(in.office.Desk.Text.Get("roster.which-sheet"), sheets, func(index int) {
		in.suggested = sheets[index] // schools keep a sheet for each class
		in.takeSheet(index)
	})
}

func (in *intake) takeSheet(index int) {
	var err error
	in.table = in.tables[index]
	if in.columns, err = in.table.Columns(); err != nil {
		in.askColumns(in.office.Desk.Text.Get("roster.columns-unknown"))
		return
	}
	in.askClass()
}

func (in *intake) askColumns(intro string) {
	desk := in.office.Desk
	desk.Push(&columnPicker{desk: desk, title: in.title, intro: intro, table: in.table, columns: in.columns, done: func(columns importer.Columns) {
		in.columns = columns
		in.askClass()
	}})
}

func (in *intake) askClass() {
	classes := in.table.Classes(in.columns)
	take := func(index int) {
		in.inFile, in.intoName = classes[index], classes[index]
		in.read()
	}
	switch len(classes) {
	case 0:
		in.inFile, in.intoName = "", in.suggested
		in.askName()
	case 1:
		take(0)
	default:
		in.choose(in.office.Desk.Text.Get("roster.which-class"), classes, take)
	}
}

func (in *intake) askName() {
	o := in.office
	o.askName(in.title, o.Desk.Text.Get("roster.name-intro"), o.Desk.Text.Get("class.name"), in.intoName, func(name string) string {
		in.intoName = name
		in.read()
		return ""
	})
}

func (in *intake) read() {
	table, columns, class := in.table, in.columns, cmp.Or(in.inFile, in.intoName)
	in.office.work(in.title, func(*store.Store, func(int, int)) (func(), error) {
		roster, err := table.Roster(columns, class)
		return func() { in.preview(roster) }, err
	})
}

func (in *intake) preview(roster importer.Roster) {
	o, text := in.office, in.office.Desk.Text
	plan := o.school().PlanImport(in.intoName, roster.Pupils)
	preview := o.previewOf(in.title, plan, roster)
	preview.Back = in.back
	preview.Accepted = func() {
		in.back()
		o.enrol(in.title, plan, func() { o.proposeRemovals(plan.Removals, in.done) })
	}
	preview.More, preview.AskedMore = text.Get("roster.adjust"), func() {
		o.Desk.Push(form.Choose(o.Desk, in.title, "",
			form.Item{Label: text.Get("class.name"), Value: in.intoName, Pick: in.askName},
			form.Item{Label: text.Get("roster.columns"), Pick: func() { in.askColumns(text.Get("roster.columns-intro")) }}))
	}
	o.Desk.Push(preview)
}

// previewOf lists what is worth a second look, then the children, then the rows left out.
func (o Office) previewOf(title string, plan profiles.ImportPlan, roster importer.Roster) *form.Document {
	text := o.Desk.Text
	entries, known := warnings(text, roster.Warnings), 0
	for _, row := range plan.Rows {
		entry := form.Entry{Sign: "+", Text: strings.TrimSuffix(row.FirstName+" · "+row.LastName, " · ")}
		if row.Known {
			entry.Sign = "✓"
			known++
		}
		entries = append(entries, entry)
	}
	otherClasses := 0
	for _, skipped := range roster.Skipped {
		if skipped.Reason == importer.OtherClass {
			otherClasses++
			continue
		}
		entries = append(entries, form.Entry{Sign: "–", Text: text.Get("roster.skipped", "Line", strconv.Itoa(skipped.Line), "Why", explain(text, skipped))})
	}
	if otherClasses > 0 {
		entries = append(entries, form.Entry{Sign: "–", Text: text.Count("roster.other-classes", otherClasses)})
	}
	name := ui.Shorten(plan.ClassName, longestName)
	intro := text.Count("roster.new-class", len(plan.Rows), "Class", name)
	if plan.Class != (profiles.ID{}) {
		intro = text.Get("roster.known-class", "Class", name, "New", strconv.Itoa(len(plan.Rows)-known), "Known", strconv.Itoa(known))
	}
	return &form.Document{Desk: o.Desk, Title: title, Intro: intro + "\n" + text.Get("roster.privacy"), Entries: entries, Accept: text.Get("roster.accept")}
}

// apply carries out a plan, and puts its class on the login screen.
func (o Office) apply(plan profiles.ImportPlan) (children int) {
	class := o.school().ApplyImport(plan)[0].Class // a roster is never empty
	o.issuePasswords(class)
	language, _ := o.Room.Locale(profiles.Class{})
	o.Keeper.SettleLanguage(class, language)
	o.activate(class)
	return len(o.school().Pupils(class))
}

func (o Office) enrol(title string, plan profiles.ImportPlan, then func()) {
	o.save(title, o.Desk.Text.Count("roster.done", o.apply(plan), "Class", ui.Shorten(plan.ClassName, longestName)), then)
}

// proposeRemovals names the children whom a roster lacks. Each stays, unless the teacher says otherwise.
func (o Office) proposeRemovals(missing []profiles.Pupil, done func()) {
	if len(missing) == 0 {
		done()
		return
	}
	text := o.Desk.Text
	o.Desk.Push(&form.Menu{Desk: o.Desk, Back: done, Content: func() form.Content {
		items := []form.Item{{Label: text.Get("roster.keep"), Pick: done}}
		for _, was := range missing {
			if pupil, exists := o.school().Pupil(was.ID); exists && pupil.Class == was.Class {
				items = append(items, form.Item{Label: pupil.FullName(), Pick: func() {
					back := o.returnHere()
					o.Desk.Push(form.Choose(o.Desk, pupil.FullName(), "", o.moveItem(pupil, back), o.eraseItem(pupil, back)))
				}})
			}
		}
		return form.Content{Title: text.Get("class.import"), Intro: text.Get("roster.missing"), Items: items}
	}})
}

// typeRoster takes a class's names from the keyboard.
func (o Office) typeRoster(className string, done func()) {
	text := o.Desk.Text
	title, back := text.Get("class.type"), o.returnHere()
	o.Desk.Push(&form.Lines{
		Desk: o.Desk, Title: title + " · " + className, Intro: text.Get("roster.type-intro"),
		Done: func(lines []string) {
			roster, err := typedRoster(lines, className)
			if err != nil {
				o.complain(title, err)
				return
			}
			plan := o.school().PlanImport(className, roster.Pupils)
			preview := o.previewOf(title, plan, roster)
			preview.Accepted = func() {
				back()
				o.enrol(title, plan, done)
			}
			o.Desk.Push(preview)
		},
		Rescue: func(lines []string) {
			if roster, err := typedRoster(lines, className); err == nil {
				o.apply(o.school().PlanImport(className, roster.Pupils))
			}
		},
	})
}

func typedRoster(lines []string, className string) (importer.Roster, error) {
	tables, err := importer.ReadTables(importer.File{Name: "typed.txt", Data: []byte(strings.Join(lines, "\n"))})
	if err != nil {
		return importer.Roster{}, err
	}
	return importer.FindRoster(tables, className)
}
