package main

import (
	"cmp"
	"fmt"
	"strings"

	"keyreef/input/layout"
	"keyreef/profiles/importer"
	"keyreef/profiles/store"
)

type wordsImportCommand struct {
	File   string `arg:"" help:"A word list, a passage, or another tutor's course: text, CSV, xlsx, ods, docx or odt."`
	Class  string `help:"The class that gets the words. With --dry-run it need not exist." required:"" placeholder:"NAME"`
	Layout string `help:"Leave out what this layout cannot type. Default: the class's." placeholder:"K"`
	Format string `help:"plain, passage, lines, tuxtype, ktouch or gtypist. Default: detected, but for lines and tuxtype." placeholder:"F"`
	DryRun bool   `help:"Show what would happen, and store nothing."`
	JSON   bool   `help:"Print JSON."`
}

type listsJSON struct {
	Lists    []listJSON    `json:"lists"`
	Skipped  []skippedJSON `json:"skipped"`
	Warnings []string      `json:"warnings"`
}

type listJSON struct {
	Title   string   `json:"title"`
	Items   []string `json:"items"` // of a passage, its paragraphs
	Passage bool     `json:"passage"`
}

func (c wordsImportCommand) Run(env *environment) error {
	var lists importer.Lists
	err := env.changeStore(func(data *store.Store) (err error) {
		lists, err = c.apply(data)
		return err
	})
	if err != nil {
		return err
	}
	result := listsJSON{Skipped: skippedRows(lists.Skipped), Warnings: texts(lists.Warnings)}
	for _, list := range lists.Lists {
		if list.Passage != "" {
			list.Items = strings.Split(list.Passage, "\n")
		}
		result.Lists = append(result.Lists, listJSON{list.Title, list.Items, list.Passage != ""})
	}
	for _, warning := range result.Warnings {
		env.warn(warning)
	}
	if c.JSON {
		return printJSON(env, result)
	}
	for _, list := range result.Lists {
		env.printf("%s\n", list.Title)
		for _, item := range list.Items {
			env.printf("  %s\n", item)
		}
	}
	for _, row := range result.Skipped {
		env.printf("Line %d is left out: %s\n", row.Line, row.Reason)
	}
	if lists.Format == importer.Passage {
		env.printf("Read as a passage. For a list of its lines, add --format plain.\n")
	}
	env.printf("Lists for class %q: %d.%s\n", c.Class, len(result.Lists), dryRunNote(c.DryRun))
	return nil
}

func (c wordsImportCommand) apply(data *store.Store) (importer.Lists, error) {
	school, station := data.School(), data.Station()
	class, err := findClass(school, c.Class)
	if err != nil && !c.DryRun {
		return importer.Lists{}, err
	}
	language := cmp.Or(class.Settings.Language, station.Language)
	keys, err := layout.Load(cmp.Or(c.Layout, class.Settings.Layout, station.Layout, layout.Usual(language)))
	if err != nil {
		return importer.Lists{}, err
	}
	file, err := importer.Load(c.File)
	if err != nil {
		return importer.Lists{}, fmt.Errorf("%s: %w", c.File, err)
	}
	lists, err := importer.ReadLists(file, importer.ListOptions{Format: importer.Format(c.Format), Layout: keys, Language: language})
	if err != nil {
		return importer.Lists{}, fmt.Errorf("%s: %w", c.File, err)
	}
	lists.Warnings = append(lists.Warnings, lists.Replacing(school, class.ID)...)
	if c.DryRun {
		return lists, nil
	}
	lists.AddTo(school, class.ID)
	return lists, data.Put(school.TakeUnsaved()...)
}

func skippedRows(problems []importer.Problem) []skippedJSON {
	rows := []skippedJSON{}
	for _, problem := range problems {
		rows = append(rows, skippedJSON{problem.Line, problem.Error()})
	}
	return rows
}
