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
	"keyreef/profiles/store"
)

type classImportCommand struct {
	File   string      `arg:"" help:"CSV, xlsx, ods, docx, or a list of names."`
	Class  string      `help:"The class, which is created if need be. Of a file with a class column, only its rows are read." required:"" placeholder:"NAME"`
	Move   bool        `help:"Move children who are in another class here, with their work."`
	Roster rosterFlags `embed:""`
	DryRun bool        `help:"Show what would happen, and store nothing."`
	JSON   bool        `help:"Print JSON."`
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
	Moved     bool   `json:"moved"`

	from string // the other class that the child was in, or still is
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
	roster, err := c.Roster.roster(c.File, c.Class)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	result := importedJSON{Pupils: []pupilJSON{}, Skipped: skippedRows(roster.Skipped)}
	lacksPIN := false
	err = env.changeStore(func(data *store.Store) error {
		school := data.School()
		if c.Roster.Initials {
			roster = roster.WithInitials(school)
		}
		result.Warnings = texts(roster.Warnings)
		plan := school.PlanImport(c.Class, roster.Pupils)
		plan.Move = c.Move
		result.apply(school, plan)
		lacksPIN = !data.Station().HasPIN() && !c.DryRun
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
	if lacksPIN { // it is about the station, so it is not among the file's warnings
		env.warn(`this station has no PIN, so the first child to press Tab becomes the teacher. Set one with "keyreef pin set"`)
	}
	if c.JSON {
		return printJSON(env, result)
	}
	c.print(env, result)
	return nil
}

func (result *importedJSON) apply(school *profiles.School, plan profiles.ImportPlan) {
	before := school.Clone()
	warn := func(format string, values ...any) {
		result.Warnings = append(result.Warnings, fmt.Sprintf(format, values...))
	}
	from := map[profiles.ID]profiles.Class{}
	for _, row := range plan.Rows {
		class, elsewhere := before.Class(row.From)
		if !elsewhere {
			continue
		}
		if from[row.Child()] = class; !plan.Move {
			child, _ := before.Pupil(row.Child())
			warn("%s is in class %q, and stays there. To move children here with their work, import again with --move", child.FullName(), class.Name)
		}
	}
	for _, pupil := range school.ApplyImport(plan) {
		entry := pupilJSON{ID: pupil.ID.String(), FirstName: pupil.FirstName, LastName: pupil.LastName, New: true}
		for _, id := range school.Identities(pupil.ID) {
			_, known := before.Pupil(id)
			entry.New = entry.New && !known
			if old, elsewhere := from[id]; elsewhere {
				entry.from, entry.Moved = old.Name, plan.Move
				if now, _ := school.Class(pupil.Class); now.Settings.Language != old.Settings.Language && now.Settings.Language != "" && old.Settings.Language != "" {
					warn("%s moves from a class in %q to one in %q. Each language has its own course, so the lessons passed so far do not count there",
						pupil.FullName(), old.Settings.Language, now.Settings.Language)
				}
			}
		}
		result.Pupils = append(result.Pupils, entry)
	}
	for _, pupil := range plan.Removals {
		warn("%s is in the class but not in the file, and stays. To remove: keyreef pupil erase %s --yes", pupil.FullName(), pupil.ID)
	}
	if open := len(school.Questions()); open > 0 {
		warn("%s", questionsWaiting(open))
	}
}

func (c classImportCommand) print(env *environment, result importedJSON) {
	counts := map[string]int{}
	for _, pupil := range result.Pupils {
		state, note := "known", ""
		switch {
		case pupil.Moved:
			state, note = "moved", fmt.Sprintf(" (from %s)", pupil.from)
		case pupil.New:
			state = "new"
		case pupil.from != "":
			note = fmt.Sprintf(" (stays in %s)", pupil.from)
		}
		counts[state]++
		env.printf("%-7s  %s%s\n", state, strings.TrimSpace(pupil.FirstName+" "+pupil.LastName), note)
	}
	for _, row := range result.Skipped {
		env.printf("skipped  %s\n", row.Reason)
	}
	moved := ""
	if c.Move {
		moved = fmt.Sprintf(" %d moved,", counts["moved"])
	}
	env.printf("Class %q: %d new, %d known,%s %d skipped.%s\n", c.Class, counts["new"], counts["known"], moved, len(result.Skipped), dryRunNote(c.DryRun))
}

func dryRunNote(dryRun bool) string {
	if dryRun {
		return " Nothing was stored."
	}
	return ""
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
