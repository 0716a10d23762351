package teacher

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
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
	*officeFile
	suggested string // the class's name, if the file has none

	sheet    int
	columns  importer.Columns
	inFile   string // the class whose rows are taken
	intoName string // the class that they go into
}

// importFile reads a class list from a stick. A file that names no class is
// taken to be about the class called name, if that is given.
func (r rosters) importFile(name string, done func()) {
	r.openFile(r.desk.Text.Get("class.import"), done, func(file *officeFile) {
		stem := strings.TrimSuffix(fileName(file.path), filepath.Ext(file.path))
		(&rosterFile{officeFile: file, suggested: cmp.Or(name, stem)}).askSheet()
	})
}

// choose asks for one of several names, with the likeliest pointed at. The last line takes them all.
func (in *rosterFile) choose(intro string, names []string, pick func(index int), pickAll func()) {
	items := make([]form.Item, len(names))
	for i, name := range names {
		items[i] = form.Item{Label: name, Pick: func() { pick(i) }}
	}
	menu := form.Choose(in.desk, in.title, intro, append(items, form.Item{Label: in.desk.Text.Get("roster.several"), Pick: pickAll})...)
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
	}, func() { in.readSchool(importer.FindSchool) })
}

func (in *rosterFile) takeSheet(index int) {
	in.sheet = index
	in.settleColumns(in.tables[index], in.suggested, in.askClass)
}

func (in *rosterFile) askClass(columns importer.Columns) {
	table := in.tables[in.sheet]
	await(in.busy(in.title), func(context.Context, *store.Store) ([]string, error) { return table.Classes(columns), nil }, func(classes []string) {
		take := func(index int) {
			in.inFile, in.intoName = classes[index], classes[index]
			in.read()
		}
		switch in.columns = columns; len(classes) {
		case 0:
			in.inFile, in.intoName = "", in.suggested
			in.askClassName()
		case 1:
			take(0)
		default:
			in.choose(in.desk.Text.Get("roster.which-class"), classes, take, func() { in.readTable(in.sheet, columns) })
		}
	})
}

func (in *rosterFile) askClassName() {
	in.askName(in.title, in.desk.Text.Get("roster.name-intro"), in.desk.Text.Get("class.name"), in.intoName, func(name string) string {
		in.intoName = name
		in.read()
		return ""
	})
}

func (in *rosterFile) read() {
	table, columns, class := in.answered(in.tables[in.sheet]), in.columns, cmp.Or(in.inFile, in.intoName)
	await(in.busy(in.title), func(context.Context, *store.Store) (importer.Roster, error) {
		roster, err := table.Roster(columns, class)
		if slices.ContainsFunc(roster.Unknown, func(u importer.Unknown) bool { _, answered := table.Answers[u.Value]; return !answered }) {
			err = nil // the teacher's answer may yet give the class its children
		}
		return roster, err
	}, func(roster importer.Roster) {
		if !in.settleUnknown(roster.Unknown, in.read) {
			in.preview(roster)
		}
	})
}

func (in *rosterFile) preview(whole importer.Roster) {
	text, roster := in.desk.Text, whole
	if in.initials {
		roster = whole.WithInitials(in.school())
	}
	preview := in.previewImport(in.title, in.intoName, roster, in.back, func(plan profiles.ImportPlan) { in.proposeRemovals(plan.Removals, in.offerToDelete) })
	preview.Back = in.back
	preview.More, preview.AskedMore = text.Get("roster.adjust"), func() {
		in.desk.Push(form.Choose(in.desk, in.title, "",
			form.Item{Label: text.Get("class.name"), Value: in.intoName, Pick: in.askClassName},
			form.Item{Label: text.Get("roster.columns"), Pick: func() { in.askColumns("roster.columns-intro", in.tables[in.sheet], in.columns, in.askClass) }}))
	}
	in.showPreview(preview, func() { in.preview(whole) })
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
			r.desk.Push(r.previewImport(title, className, roster, back, func(profiles.ImportPlan) { done() }))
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
