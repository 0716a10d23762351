package importer

import (
	"cmp"
	"slices"

	"keyreef/profiles"
	"keyreef/profiles/importer/internal/texts"
)

// Roster is one class's children in a table, ready for School.PlanImport.
type Roster struct {
	Class    string               // as the file writes it; set by Rosters
	Pupils   []profiles.Enrolment // in the file's order, each once
	Skipped  []Problem            // one for each other row below the headings
	Warnings []Problem
	Unknown  []Unknown // each has a warning too

	undecided []profiles.Enrolment // skipped, though they may be pupils
}

// Unknown is a role or status that may or may not be a pupil's. A person
// settles it through Table.Answers.
type Unknown struct {
	Value string
	Rows  int
	Taken bool // its rows are among the pupils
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
	columns, err := t.ColumnsFor(class)
	if err != nil {
		return Roster{}, err
	}
	return t.Roster(columns, class)
}

// sheetsFor narrows a workbook to the sheets on which a class may be.
func sheetsFor(tables []Table, class string) ([]Table, error) {
	for _, table := range tables {
		if len(classSpellings(class, []string{table.Sheet})) > 0 {
			return []Table{table}, nil
		}
	}
	if classes := classSheets(tables); len(classes) > 1 {
		return nil, Problem{Reason: NoSuchClass, Detail: texts.Some(classes, ", ")}
	}
	return withHeadings(tables), nil
}

// withHeadings drops the sheets of notes, which would pass for typed lists.
func withHeadings(tables []Table) []Table {
	headed := slices.DeleteFunc(slices.Clone(tables), func(t Table) bool { return !findHeader(t.Rows).found() })
	if len(headed) == 0 {
		return tables
	}
	return headed
}

// classSheets returns the names of the sheets that are one class each: those
// named like a class, and those with a name of their own and the same headings.
func classSheets(tables []Table) (classes []string) {
	headers, alike := make([]header, len(tables)), map[[meanings]Column]int{}
	for i, table := range tables {
		if headers[i] = findHeader(table.Rows); !isUnnamedSheet(table.Sheet) {
			alike[headers[i].columns]++
		}
	}
	for i, table := range tables {
		h := headers[i]
		twin := !isUnnamedSheet(table.Sheet) && alike[h.columns] > 1 && (h.found() || len(alike) == 1)
		if h.columns[className] == 0 && (twin || looksLikeClass(table.Sheet)) {
			classes = append(classes, table.Sheet)
		}
	}
	return classes
}

// Roster reads a class's children from the given columns. If the table names
// no classes, all its children are in the class.
func (t Table) Roster(columns Columns, class string) (Roster, error) {
	if err := t.check(columns); err != nil {
		return Roster{}, err
	}
	entries, list := t.entries(columns), t.newEnrolling()
	wanted, err := list.choose(entries, class)
	if err != nil {
		return Roster{}, err
	}
	for _, e := range entries {
		switch {
		case len(wanted) == 0 || wanted[e.class] || e.skip.Reason != "" && e.unsure.Reason == "":
			list.take(e)
		case e.class == "":
			list.leaveClassless(e)
		default:
			list.skip(e, Problem{Reason: OtherClass, Detail: e.class})
		}
	}
	if columns.Class == 0 && len(wanted) == 0 {
		if groups := t.possibleGroups(columns); groups != "" {
			list.Warnings = append(list.Warnings, Problem{Reason: SeveralGroups, Detail: groups})
		}
	}
	return list.finish()
}

func (t Table) check(columns Columns) error {
	if len(t.Rows) == 0 {
		return Problem{Reason: Empty}
	}
	if columns.FirstName == 0 && columns.FullName == 0 {
		return noNameColumn(t.Rows[min(max(columns.Start-1, 0), len(t.Rows)-1)])
	}
	return nil
}

// choose returns the classes whose rows are wanted: none if the table does not
// tell classes apart. The title of a block is a class only if it is asked for.
func (e *enrolling) choose(entries []entry, class string) (wanted map[string]bool, err error) {
	var classes, groups []string
	for _, entry := range entries {
		if entry.skip.Reason != NotAName && entry.skip.Reason != NoName {
			classes, groups = append(classes, entry.class), append(groups, entry.group)
		}
	}
	classes, groups = texts.Distinct(classes), texts.Distinct(groups)
	if len(classes) == 0 && len(classSpellings(class, groups)) > 0 {
		classes = groups
		for i := range entries {
			entries[i].class = entries[i].group
		}
	}
	wanted = map[string]bool{}
	for _, spelling := range classSpellings(class, classes) {
		wanted[spelling] = true
	}
	switch {
	case len(wanted) == 0 && len(classes) > 0:
		return nil, Problem{Reason: NoSuchClass, Detail: texts.Some(classes, ", ")}
	case len(wanted) == 0 && len(groups) > 1 && len(entries) > usualClass:
		return nil, Problem{Reason: NoSuchClass, Detail: texts.Some(groups, ", ")}
	case len(wanted) == 0 && len(groups) > 1:
		e.Warnings = append(e.Warnings, Problem{Reason: SeveralGroups, Detail: texts.Some(groups, ", ")})
	}
	return wanted, nil
}
