package importer

import (
	"cmp"
	"slices"
	"strings"

	"keyreef/profiles"
)

// Roster is one class's children in a table, ready for School.PlanImport.
type Roster struct {
	Pupils   []profiles.Enrolment // in the file's order, each once
	Skipped  []Problem            // one for each other row below the headings
	Warnings []Problem
}

// FindRoster finds a class without anybody's help: on the sheet named after
// it, or else on the first one that has it.
func FindRoster(tables []Table, class string) (Roster, error) {
	tables, err := sheetsFor(tables, class)
	if err != nil {
		return Roster{}, err
	}
	var found []Roster
	var sheet string
	var refusals []error
	for _, table := range tables {
		roster, err := table.ownRoster(class)
		if err != nil {
			refusals = append(refusals, err)
			continue
		}
		found, sheet = append(found, roster), cmp.Or(sheet, table.Sheet)
	}
	if len(found) == 0 {
		return Roster{}, cmp.Or(append(refusals, error(Problem{Reason: Empty}))...)
	}
	if len(found) > 1 {
		found[0].Warnings = append(found[0].Warnings, Problem{Reason: OtherSheets, Detail: sheet})
	}
	return found[0], nil
}

func (t Table) ownRoster(class string) (Roster, error) {
	columns, err := t.Columns()
	if err != nil {
		return Roster{}, err
	}
	return t.Roster(columns, class)
}

// sheetsFor narrows a workbook to the sheets on which a class may be.
func sheetsFor(tables []Table, class string) ([]Table, error) {
	var classes []string
	var headed []Table
	for _, table := range tables {
		if len(classSpellings(class, []string{table.Sheet})) > 0 {
			return []Table{table}, nil
		}
		h := findHeader(table.Rows)
		if h.found() {
			headed = append(headed, table)
		}
		if looksLikeClass(table.Sheet) && h.columns[className] == 0 {
			classes = append(classes, table.Sheet)
		}
	}
	if len(classes) > 1 {
		return nil, Problem{Reason: NoSuchClass, Detail: some(classes, ", ")}
	}
	if len(headed) > 0 {
		return headed, nil // the others hold notes, which would pass for a typed list
	}
	return tables, nil
}

// Roster reads a class's children from the given columns. If the table names
// no classes, all its children are in the class.
func (t Table) Roster(columns Columns, class string) (Roster, error) {
	if len(t.Rows) == 0 {
		return Roster{}, Problem{Reason: Empty}
	}
	if columns.FirstName == 0 && columns.FullName == 0 {
		return Roster{}, noNameColumn(t.Rows[min(max(columns.Start-1, 0), len(t.Rows)-1)])
	}
	reader := newRowReader(t, columns)
	classes, wanted, err := t.chooseClass(columns, reader.header, class)
	if err != nil {
		return Roster{}, err
	}
	list := enrolling{Roster: Roster{Warnings: slices.Clone(t.warnings)}, byID: map[string]int{}, byChild: map[profiles.Enrolment]int{}}
	if reader.header.twice != "" {
		list.Warnings = append(list.Warnings, Problem{Reason: HeadingTwice, Detail: reader.header.twice})
	}
	for i, row := range t.body(columns) {
		child, skip := reader.read(row)
		switch {
		case skip.Reason != "":
			list.skip(row, skip)
		case len(wanted) == 0 || wanted[classes[i]]:
			list.add(row, child, reader.doubts(row, child))
		case classes[i] == "":
			list.skip(row, Problem{Reason: NoClass})
			list.warn(row, child, Problem{Reason: Classless})
		default:
			list.skip(row, Problem{Reason: OtherClass, Detail: classes[i]})
		}
	}
	return list.finish()
}

// chooseClass returns the class of each row, and which of them are wanted:
// none if the table does not tell classes apart.
func (t Table) chooseClass(columns Columns, h header, class string) (classes []string, wanted map[string]bool, err error) {
	classes = t.classOfEachRow(columns, h)
	offered := distinct(classes)
	if len(offered) == 0 {
		// A year group is no class, but a class may be named after one.
		classes = t.classOfEachRow(Columns{Start: columns.Start, Class: h.columns[yearGroup]}, h)
	}
	wanted = map[string]bool{}
	for _, spelling := range classSpellings(class, distinct(classes)) {
		wanted[spelling] = true
	}
	if len(wanted) == 0 && len(offered) > 0 {
		return nil, nil, Problem{Reason: NoSuchClass, Detail: some(offered, ", ")}
	}
	return classes, wanted, nil
}

// enrolling is a roster in the making, with the line on which each child was first seen.
type enrolling struct {
	Roster
	byID    map[string]int
	byChild map[profiles.Enrolment]int
}

func (e *enrolling) skip(row Row, why Problem) {
	why.Line = row.Line
	e.Skipped = append(e.Skipped, why)
}

func (e *enrolling) warn(row Row, child profiles.Enrolment, warning Problem) {
	warning.Line, warning.Detail = row.Line, wholeName(child)
	e.Warnings = append(e.Warnings, warning)
}

func wholeName(child profiles.Enrolment) string {
	return strings.TrimSpace(child.FirstName + " " + child.LastName)
}

func (e *enrolling) add(row Row, child profiles.Enrolment, doubts []Reason) {
	id := strings.ToLower(child.SchoolID)
	key := profiles.Enrolment{FirstName: fold(wholeName(child)), SchoolID: id}
	switch {
	case e.byChild[key] > 0 && id != "":
		e.skip(row, Problem{Reason: Repeated, Count: e.byChild[key]})
		return
	case e.byChild[key] > 0:
		e.warn(row, child, Problem{Reason: SameName, Count: e.byChild[key]})
	case e.byID[id] > 0 && id != "":
		e.warn(row, child, Problem{Reason: SameID, Count: e.byID[id]})
		child.SchoolID = "" // or the school would drop this child as a repeat
	}
	e.byID[id], e.byChild[key] = cmp.Or(e.byID[id], row.Line), cmp.Or(e.byChild[key], row.Line)
	for _, reason := range doubts {
		e.warn(row, child, Problem{Reason: reason})
	}
	if child.FirstName == "" {
		child.FirstName, child.LastName = child.LastName, ""
	}
	e.Pupils = append(e.Pupils, child)
}

func (e *enrolling) finish() (Roster, error) {
	const largestClass = 60
	if len(e.Pupils) == 0 {
		return Roster{}, Problem{Reason: NoPupils}
	}
	// Such a crowd comes from the wrong column, and telling it apart takes a School minutes.
	namesakes := map[string]int{}
	for _, child := range e.Pupils {
		name := strings.ToLower(wholeName(child))
		if namesakes[name]++; namesakes[name] > largestClass {
			return Roster{}, Problem{Reason: AllAlike, Count: largestClass, Detail: wholeName(child)}
		}
	}
	if len(e.Pupils) > largestClass {
		e.Warnings = append(e.Warnings, Problem{Reason: LargeClass, Count: len(e.Pupils)})
	}
	return e.Roster, nil
}
