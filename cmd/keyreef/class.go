package main

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"keyreef/kiosk/report"
	"keyreef/profiles"
	"keyreef/profiles/importer"
	"keyreef/profiles/store"
)

type classImportCommand struct {
	File   string `arg:"" help:"CSV, xlsx, or a list of names."`
	Class  string `help:"The class, which is created if need be. Of a file with a class column, only its rows are read." required:"" placeholder:"NAME"`
	DryRun bool   `help:"Show what would happen, and store nothing."`
	JSON   bool   `help:"Print JSON."`
}

type importedJSON struct {
	Pupils   []pupilJSON   `json:"pupils"`
	Skipped  []skippedJSON `json:"skipped"`
	Warnings []string      `json:"warnings"`
}

type pupilJSON struct {
	ID        string `json:"id"`
	FirstName string `json:"first_name"`
	LastName  string `json:"last_name"`
	New       bool   `json:"new"`
}

type skippedJSON struct {
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

func (c classImportCommand) Run(env *environment) error {
	c.Class = strings.Join(strings.Fields(norm.NFC.String(c.Class)), " ")
	if c.Class == "" {
		return errors.New("--class is empty: give the class a name")
	}
	if !utf8.ValidString(c.Class) || strings.ContainsFunc(c.Class, unicode.IsControl) {
		return fmt.Errorf("--class %q holds a control character, or is not UTF-8", c.Class)
	}
	roster, err := c.read()
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	result := importedJSON{Pupils: []pupilJSON{}, Skipped: []skippedJSON{}, Warnings: texts(roster.Warnings)}
	for _, problem := range roster.Skipped {
		result.Skipped = append(result.Skipped, skippedJSON{problem.Line, problem.Error()})
	}
	err = env.changeStore(func(data *store.Store) error {
		school := data.School()
		plan := school.PlanImport(c.Class, roster.Pupils)
		result.apply(school, plan)
		if c.DryRun {
			return nil
		}
		return data.Put(school.TakeUnsaved()...)
	})
	if err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		env.warn(warning)
	}
	if c.JSON {
		return printJSON(env, result)
	}
	c.print(env, result)
	return nil
}

func (c classImportCommand) read() (importer.Roster, error) {
	file, err := importer.Load(c.File)
	if err != nil {
		return importer.Roster{}, err
	}
	tables, err := importer.ReadTables(file)
	if err != nil {
		return importer.Roster{}, err
	}
	return importer.FindRoster(tables, c.Class)
}

func (result *importedJSON) apply(school *profiles.School, plan profiles.ImportPlan) {
	known := map[profiles.ID]bool{}
	for _, row := range plan.Rows {
		known[row.Pupil] = row.Known
	}
	for _, pupil := range school.ApplyImport(plan) {
		result.Pupils = append(result.Pupils, pupilJSON{pupil.ID.String(), pupil.FirstName, pupil.LastName, !known[pupil.ID]})
	}
	for _, pupil := range plan.Removals {
		result.Warnings = append(result.Warnings, fmt.Sprintf(
			`%s is in the class but not in the file, and stays. To remove: keyreef pupil erase %s --yes`, pupil.FullName(), pupil.ID))
	}
}

func (c classImportCommand) print(env *environment, result importedJSON) {
	added := 0
	for _, pupil := range result.Pupils {
		state := "known"
		if pupil.New {
			state = "new"
			added++
		}
		env.printf("%-7s  %s\n", state, strings.TrimSpace(pupil.FirstName+" "+pupil.LastName))
	}
	for _, row := range result.Skipped {
		env.printf("skipped  %s\n", row.Reason)
	}
	env.printf("Class %q: %d new, %d known, %d skipped.%s\n", c.Class, added, len(result.Pupils)-added, len(result.Skipped), dryRunNote(c.DryRun))
}

func dryRunNote(dryRun bool) string {
	if dryRun {
		return " Nothing was stored."
	}
	return ""
}

func texts(problems []importer.Problem) []string {
	all := make([]string, len(problems))
	for i, problem := range problems {
		all[i] = problem.Error()
	}
	return all
}

type classListCommand struct {
	JSON bool `help:"Print JSON."`
}

func (c classListCommand) Run(env *environment) error {
	return env.withStore(func(data *store.Store) error {
		school := data.School()
		if c.JSON {
			listing, err := report.ClassList(school, data.RunCount)
			if err == nil {
				_, err = env.out.Write(listing.Data)
			}
			return err
		}
		if len(school.Classes()) == 0 {
			env.printf("There are no classes yet.\n")
		}
		for _, class := range school.Classes() {
			env.printf("%s\n", class.Name)
			for _, pupil := range school.Pupils(class.ID) {
				env.printf("  %s  %4d runs  %s\n", pupil.ID, data.RunCount(pupil.ID), pupil.FullName())
			}
		}
		return nil
	})
}

type eraseCommand struct {
	ID  string `arg:"" help:"The pupil's id, from \"keyreef class list\"."`
	Yes bool   `help:"Confirm. It cannot be undone."`
}

func (c eraseCommand) Run(env *environment) error {
	return env.withStore(func(data *store.Store) error {
		school := data.School()
		id, err := profiles.ParseID(c.ID)
		pupil, exists := school.Pupil(id)
		if err != nil || !exists {
			return fmt.Errorf(`no pupil has the id %q: "keyreef class list" shows the ids`, c.ID)
		}
		if !c.Yes {
			return fmt.Errorf("this would erase %s and %d runs for good: add --yes to do it", pupil.FullName(), data.RunCount(id))
		}
		school.ErasePupil(id)
		if err := data.Put(school.TakeUnsaved()...); err != nil {
			return err
		}
		env.printf("Erased from this station and its backups. Sync to erase the child from the stick and the other stations.\n" +
			"Out of reach are reports that were exported or printed, and old blocks inside flash memory.\n")
		return nil
	})
}

// findClass returns a class by name, or an error that lists the classes.
func findClass(school *profiles.School, name string) (profiles.Class, error) {
	if class, exists := school.ClassNamed(name); exists {
		return class, nil
	}
	var names []string
	for _, class := range school.Classes() {
		names = append(names, fmt.Sprintf("%q", class.Name))
	}
	if len(names) == 0 {
		return profiles.Class{}, fmt.Errorf(`there is no class %q, and no other: add one with "keyreef class import"`, name)
	}
	return profiles.Class{}, fmt.Errorf("there is no class %q: the classes are %s", name, strings.Join(names, ", "))
}
