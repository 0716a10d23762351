package importer

import (
	"cmp"
	"slices"
	"strings"

	"keyreef/profiles"
	"keyreef/profiles/importer/internal/texts"
)

// SchoolList is every class of the office's file.
type SchoolList struct {
	Classes  []Roster  // never empty; in the file's order, each with its Class
	Skipped  []Problem // rows that belong to no class
	Warnings []Problem // about the file as a whole

	undecided []profiles.Enrolment
	unknown   []Unknown // of classes that have no sure pupil
}

// Unknown returns the unknown roles and statuses of each class in turn.
func (l SchoolList) Unknown() []Unknown {
	all := slices.Clone(l.unknown)
	for _, class := range l.Classes {
		all = append(all, class.Unknown...)
	}
	return all
}

// Select returns a test for the classes that are named, or for all if none is.
func (l SchoolList) Select(names []string) (wanted func(class string) bool, err error) {
	var offered, chosen []string
	for _, class := range l.Classes {
		offered = append(offered, class.Class)
	}
	for _, name := range names {
		spellings := classSpellings(name, offered)
		if len(spellings) == 0 {
			return nil, Problem{Reason: NoSuchClass, Detail: texts.Some(offered, ", ")}
		}
		chosen = append(chosen, spellings...)
	}
	return func(class string) bool { return len(names) == 0 || slices.Contains(chosen, class) }, nil
}

// Problems returns those of the file as a whole and of the wanted classes.
func (l SchoolList) Problems(wanted func(class string) bool) (skipped, warnings []Problem) {
	skipped, warnings = slices.Clone(l.Skipped), slices.Clone(l.Warnings)
	for _, class := range l.Classes {
		if wanted(class.Class) {
			skipped, warnings = append(skipped, class.Skipped...), append(warnings, class.Warnings...)
		}
	}
	slices.SortStableFunc(skipped, func(a, b Problem) int { return a.Line - b.Line })
	return skipped, warnings
}

// FindSchool reads all the classes of a file, from a column, titles or sheets.
func FindSchool(tables []Table) (SchoolList, error) {
	var school SchoolList
	var refusals []error
	sheets := classSheets(tables)
	if len(sheets) < 2 {
		tables = withHeadings(tables)
	}
	for _, table := range tables {
		part, err := table.ownSchool(slices.Contains(sheets, table.Sheet))
		if err != nil {
			refusals = append(refusals, err)
			school.Warnings = append(school.Warnings, Problem{Reason: SheetLeftOut, Detail: table.Sheet})
			continue
		}
		for _, class := range part.Classes {
			if slices.ContainsFunc(school.Classes, func(r Roster) bool { return classKey(r.Class) == classKey(class.Class) }) {
				school.Warnings = append(school.Warnings, Problem{Reason: SheetLeftOut, Detail: table.Sheet + ": " + class.Class})
				continue
			}
			school.Classes = append(school.Classes, class)
		}
		school.Skipped, school.Warnings = append(school.Skipped, part.Skipped...), append(school.Warnings, part.Warnings...)
		school.undecided = append(school.undecided, part.undecided...)
		school.unknown = append(school.unknown, part.unknown...)
	}
	if len(school.Classes) == 0 {
		return SchoolList{}, cmp.Or(append(refusals, error(Problem{Reason: Empty}))...)
	}
	return school, nil
}

func (t Table) ownSchool(sheetIsClass bool) (SchoolList, error) {
	columns, err := t.Columns()
	if err != nil {
		return SchoolList{}, err
	}
	if !sheetIsClass || len(t.Classes(columns)) > 0 {
		return t.School(columns)
	}
	roster, err := t.Roster(columns, t.Sheet)
	roster.Class = t.Sheet
	return SchoolList{Classes: []Roster{roster}}, err
}

// classKey is alike for "2b" and "2 B".
func classKey(class string) string { return strings.ToLower(strings.ReplaceAll(class, " ", "")) }

// School reads all the classes of a table, in one pass.
func (t Table) School(columns Columns) (SchoolList, error) {
	if err := t.check(columns); err != nil {
		return SchoolList{}, err
	}
	rest := t.newEnrolling()
	var lists []*enrolling
	byKey := map[string]*enrolling{}
	for _, e := range t.entries(columns) {
		switch key := classKey(e.class); {
		case e.skip.Reason != "" && e.unsure.Reason == "":
			rest.take(e)
		case key == "":
			rest.leaveClassless(e)
		default:
			if byKey[key] == nil {
				byKey[key] = newEnrolling()
				byKey[key].Class, lists = e.class, append(lists, byKey[key])
			}
			byKey[key].take(e)
		}
	}
	school := SchoolList{Skipped: rest.Skipped, Warnings: rest.Warnings, undecided: rest.undecided}
	for _, list := range lists {
		if len(list.Pupils) == 0 {
			list.warnOfUnknown()
			school.Skipped, school.Warnings = append(school.Skipped, list.Skipped...), append(school.Warnings, list.Warnings...)
			school.undecided = append(school.undecided, list.undecided...)
			school.unknown = append(school.unknown, list.Unknown...)
			continue
		}
		roster, err := list.finish()
		if err != nil {
			return SchoolList{}, err
		}
		school.Classes = append(school.Classes, roster)
	}
	if len(school.Classes) == 0 {
		return SchoolList{}, Problem{Reason: NoClasses}
	}
	return school, nil
}
