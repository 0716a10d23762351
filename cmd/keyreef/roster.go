package main

import (
	"errors"
	"fmt"
	"strings"

	"keyreef/profiles/importer"
)

// rosterFlags answer on the command line what the teacher's screens would ask.
type rosterFlags struct {
	ClassColumn string   `help:"The heading or number of the column with the classes, or none if the file is one class." placeholder:"HEADING"`
	Take        []string `help:"Take rows with this unknown role or status for pupils." placeholder:"VALUE" sep:"none"`
	Leave       []string `help:"Leave out rows with this unknown role or status." placeholder:"VALUE" sep:"none"`
	Initials    bool     `help:"Keep only the first name and the initial of the last name."`
}

func (f rosterFlags) tables(path string) ([]importer.Table, error) {
	file, err := importer.Load(path)
	if err != nil {
		return nil, err
	}
	tables, err := importer.ReadTables(file)
	answers := map[string]bool{}
	for _, value := range f.Take {
		answers[value] = true
	}
	for _, value := range f.Leave {
		answers[value] = false
	}
	for i := range tables {
		tables[i].Answers = answers
	}
	return tables, err
}

// columns finds a table's columns, with the class column that was named.
func (f rosterFlags) columns(table importer.Table) (importer.Columns, error) {
	columns, err := table.Columns()
	if problem, _ := errors.AsType[importer.Problem](err); err != nil && problem.Reason != importer.ClassUnclear {
		return columns, err
	}
	var headings []string
	for columns.Class = 1; int(columns.Class) <= table.Width(); columns.Class++ {
		heading := table.Heading(columns, columns.Class)
		if strings.EqualFold(heading, f.ClassColumn) || fmt.Sprint(columns.Class) == f.ClassColumn {
			return columns, nil
		}
		headings = append(headings, heading)
	}
	if columns.Class = 0; f.ClassColumn != "none" {
		return columns, fmt.Errorf("no column is headed %q: the headings are %s", f.ClassColumn, strings.Join(headings[:min(len(headings), 50)], ", "))
	}
	return columns, nil
}

func (f rosterFlags) roster(path, class string) (roster importer.Roster, err error) {
	tables, err := f.tables(path)
	if err != nil {
		return roster, err
	}
	if f.ClassColumn == "" {
		roster, err = importer.FindRoster(tables, class)
	} else if columns, failure := f.columns(tables[0]); failure != nil {
		return roster, failure
	} else {
		roster, err = tables[0].Roster(columns, class)
	}
	return roster, withAdvice(err)
}

func (f rosterFlags) school(path string) (list importer.SchoolList, err error) {
	tables, err := f.tables(path)
	if err != nil {
		return list, err
	}
	if f.ClassColumn == "" {
		list, err = importer.FindSchool(tables)
	} else if columns, failure := f.columns(tables[0]); failure != nil {
		return list, failure
	} else {
		list, err = tables[0].School(columns)
	}
	return list, withAdvice(err)
}

// advice names the flag that settles a problem, or is "".
func advice(problem importer.Problem) string {
	switch problem.Reason {
	case importer.ClassUnclear:
		return " Name it with --class-column, or give --class-column none if the file is one class."
	case importer.UnknownLeftOut:
		return fmt.Sprintf(" If they are pupils, add --take %q.", problem.Detail)
	case importer.UnknownTaken:
		return fmt.Sprintf(" If they are not, add --leave %q.", problem.Detail)
	}
	return ""
}

func withAdvice(err error) error {
	if problem, is := errors.AsType[importer.Problem](err); is {
		return fmt.Errorf("%w%s", err, advice(problem))
	}
	return err
}

func texts(problems []importer.Problem) []string {
	all := make([]string, len(problems))
	for i, problem := range problems {
		all[i] = problem.Error() + advice(problem)
	}
	return all
}
