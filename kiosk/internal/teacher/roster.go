package teacher

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"keyreef/kiosk/internal/teacher/form"
	"keyreef/profiles"
	"keyreef/profiles/importer"
	"keyreef/profiles/store"
)

// rosters puts a list of children into a class, from a file or from the keyboard.
type rosters struct {
	dialog
	sticks sticks
	mover  mover
	locale localeFunc
}

func newRosters(o Office) rosters {
	return rosters{o.dialog(), newSticks(o), newMover(o), o.Room.Locale}
}

// rosterFile is a roster on its way from a file into a class. Each step asks only
// what the file leaves open, and the preview leads back to every one of them.
type rosterFile struct {
	rosters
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

// importFile reads a class list from a stick. A file that names no class is
// taken to be about the class called name, if that is given.
func (r rosters) importFile(name string, done func()) {
	text := r.desk.Text
	title := text.Get("class.import")
	r.sticks.pickFile(title, text.Get("roster.no-files"), importer.MayBeRoster, func(file importer.File) {
		await(r.busy(title), func(context.Context, *store.Store) ([]importer.Table, error) {
			return importer.ReadTables(file)
		}, func(tables []importer.Table) {
			suggested := cmp.Or(name, strings.TrimSuffix(file.Name, filepath.Ext(file.Name)))
			in := &rosterFile{rosters: r, title: title, suggested: suggested, back: r.returnHere(), done: done, tables: tables}
			in.askSheet()
		})
	})
}

// choose asks for one of several names, with the likeliest pointed at.
func (in *rosterFile) choose(intro string, names []string, pick func(index int)) {
	items := make([]form.Item, len(names))
	for i, name := range names {
		items[i] = form.Item{Label: name, Pick: func() { pick(i) }}
	}
	menu := form.Choose(in.desk, in.title, intro, items...)
	menu.Chosen = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, in.suggested) })
	in.desk.Push(menu)
}

func (in *rosterFile) askSheet() {
	if len(in.tables) == 1 {
		in.takeSheet(0)
		return
	}
	var sheets []string
	for _, table := range in.tables {
		sheets = append(sheets, table.Sheet)
	}
	in.choose(in.desk.Text.Get("roster.which-sheet"), sheets, func(index int) {
		in.suggested = sheets[index] // schools keep a sheet for each class
		in.takeSheet(index)
	})
}

func (in *rosterFile) takeSheet(index int) {
	var err error
	in.table = in.tables[index]
	if in.columns, err = in.table.Columns(); err != nil {
		in.askColumns(in.desk.Text.Get("roster.columns-unknown"))
		return
	}
	in.askClass()
}

func (in *rosterFile) askColumns(intro string) {
	desk := in.desk
	desk.Push(&columnPicker{desk: desk, title: in.title, intro: intro, table: in.table, columns: in.columns, done: func(columns importer.Columns) {
		in.columns = columns
		in.askClass()
	}})
}

func (in *rosterFile) askClass() {
	classes := in.table.Classes(in.columns)
	take := func(index int) {
		in.inFile, in.intoName = classes[index], classes[index]
		in.read()
	}
	switch len(classes) {
	case 0:
		in.inFile, in.intoName = "", in.suggested
		in.askClassName()
	case 1:
		take(0)
	default:
		in.choose(in.desk.Text.Get("roster.which-class"), classes, take)
	}
}

func (in *rosterFile) askClassName() {
	in.askName(in.title, in.desk.Text.Get("roster.name-intro"), in.desk.Text.Get("class.name"), in.intoName, func(name string) string {
		in.intoName = name
		in.read()
		return ""
	})
}

func (in *rosterFile) read() {
	table, columns, class := in.table, in.columns, cmp.Or(in.inFile, in.intoName)
	await(in.busy(in.title), func(context.Context, *store.Store) (importer.Roster, error) {
		return table.Roster(columns, class)
	}, in.preview)
}

func (in *rosterFile) preview(roster importer.Roster) {
	text := in.desk.Text
	plan := in.school().PlanImport(in.intoName, roster.Pupils)
	preview := in.previewOf(in.title, plan, roster)
	preview.Back = in.back
	preview.Accepted = func() {
		in.back()
		in.enrol(in.title, plan, func() { in.proposeRemovals(plan.Removals, in.done) })
	}
	preview.More, preview.AskedMore = text.Get("roster.adjust"), func() {
		in.desk.Push(form.Choose(in.desk, in.title, "",
			form.Item{Label: text.Get("class.name"), Value: in.intoName, Pick: in.askClassName},
			form.Item{Label: text.Get("roster.columns"), Pick: func() { in.askColumns(text.Get("roster.columns-intro")) }}))
	}
	in.desk.Push(preview)
}

// previewOf lists what is worth a second look, then the children, then the rows left out.
func (r rosters) previewOf(title string, plan profiles.ImportPlan, roster importer.Roster) *form.Document {
	text := r.desk.Text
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
	name := short(plan.ClassName)
	intro := text.Count("roster.new-class", len(plan.Rows), "Class", name)
	if plan.Class != (profiles.ID{}) {
		intro = text.Get("roster.known-class", "Class", name, "New", strconv.Itoa(len(plan.Rows)-known), "Known", strconv.Itoa(known))
	}
	return &form.Document{Desk: r.desk, Title: title, Intro: intro + "\n" + text.Get("roster.privacy"), Entries: entries, Accept: text.Get("roster.accept")}
}

// apply carries out a plan. A new class goes on the login screen.
func (r rosters) apply(plan profiles.ImportPlan) (children int) {
	var class profiles.ID
	r.keeper.Change(func(s *profiles.School) {
		class = s.ApplyImport(plan)[0].Class // a roster is never empty
		issuePasswords(s, class)
	})
	language, _ := r.locale(profiles.Class{})
	r.keeper.SettleLanguage(class, language)
	if plan.Class.IsZero() {
		r.keeper.SetActiveClass(class)
	}
	return len(r.school().Pupils(class))
}

func (r rosters) enrol(title string, plan profiles.ImportPlan, then func()) {
	r.tellSaved(title, r.desk.Text.Count("roster.done", r.apply(plan), "Class", short(plan.ClassName)), then)
}

// proposeRemovals names the children whom a roster lacks. Each stays, unless the teacher says otherwise.
func (r rosters) proposeRemovals(missing []profiles.Pupil, done func()) {
	if len(missing) == 0 {
		done()
		return
	}
	text := r.desk.Text
	r.desk.Push(&form.Menu{Desk: r.desk, Back: done, Content: func() form.Content {
		items := []form.Item{{Label: text.Get("roster.keep"), Pick: done}}
		for _, was := range missing {
			if pupil, exists := r.school().Pupil(was.ID); exists && pupil.Class == was.Class {
				items = append(items, form.Item{Label: pupil.FullName(), Pick: func() {
					back := r.returnHere()
					r.desk.Push(form.Choose(r.desk, pupil.FullName(), "", r.mover.menuItem(pupil, back), eraser{r.dialog}.childItem(pupil, back)))
				}})
			}
		}
		return form.Content{Title: text.Get("class.import"), Intro: text.Get("roster.missing"), Items: items}
	}})
}

// typeIn takes a class's names from the keyboard.
func (r rosters) typeIn(className string, done func()) {
	text := r.desk.Text
	title, back := text.Get("class.type"), r.returnHere()
	r.desk.Push(&form.Lines{
		Desk: r.desk, Title: title + " · " + className, Intro: text.Get("roster.type-intro"),
		Done: func(lines []string) {
			roster, err := typedRoster(lines, className)
			if err != nil {
				r.complain(title, err)
				return
			}
			plan := r.school().PlanImport(className, roster.Pupils)
			preview := r.previewOf(title, plan, roster)
			preview.Accepted = func() {
				back()
				r.enrol(title, plan, done)
			}
			r.desk.Push(preview)
		},
		Rescue: func(lines []string) {
			if roster, err := typedRoster(lines, className); err == nil {
				r.apply(r.school().PlanImport(className, roster.Pupils))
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
