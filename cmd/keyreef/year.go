package main

import (
	"fmt"
	"slices"
	"strings"

	"keyreef/profiles/importer"
	"keyreef/profiles/store"
)

type newYearCommand struct {
	File         string      `arg:"" help:"The office's list of all classes."`
	Class        []string    `help:"Take only this class of the file. May be repeated." placeholder:"NAME" sep:"none"`
	EraseLeavers bool        `help:"Erase the children who are in no class of the file."`
	Yes          bool        `help:"Confirm --erase-leavers. It cannot be undone."`
	Roster       rosterFlags `embed:""`
	DryRun       bool        `help:"Show what would happen, and store nothing."`
	JSON         bool        `help:"Print JSON."`
}

type yearJSON struct {
	Classes  []yearClassJSON `json:"classes"`
	Leavers  []placedJSON    `json:"leavers"`
	Waiting  []placedJSON    `json:"waiting"`
	Erased   bool            `json:"erased"`
	Skipped  []skippedJSON   `json:"skipped"`
	Warnings []string        `json:"warnings"`
}

type yearClassJSON struct {
	Name   string       `json:"name"`
	Pupils []placedJSON `json:"pupils"`
}

type placedJSON struct {
	pupilJSON
	Was string `json:"was"` // the class before, if any
}

func placedRows(children []importer.Placed) []placedJSON {
	rows := []placedJSON{}
	for _, child := range children {
		pupil := pupilJSON{ID: child.ID.String(), FirstName: child.FirstName, LastName: child.LastName, New: child.IsNew(), Moved: child.HasMoved()}
		rows = append(rows, placedJSON{pupil, child.Was.Name})
	}
	return rows
}

func (c newYearCommand) Run(env *environment) error {
	list, err := c.Roster.school(c.File)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	wanted, err := list.Select(c.Class)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	result := yearJSON{Erased: c.EraseLeavers && !c.DryRun}
	if err := env.changeStore(func(data *store.Store) error { return c.apply(data, list, wanted, &result) }); err != nil {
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

func (c newYearCommand) apply(data *store.Store, list importer.SchoolList, wanted func(string) bool, result *yearJSON) error {
	school := data.School()
	if c.Roster.Initials {
		list = list.WithInitials(school)
	}
	skipped, warnings := list.Problems(wanted)
	year := list.StartYear(school, wanted)
	for _, class := range year.Classes {
		result.Classes = append(result.Classes, yearClassJSON{class.Name, placedRows(class.Children)})
	}
	result.Leavers, result.Waiting = placedRows(year.Leavers), placedRows(year.Waiting)
	result.Skipped, result.Warnings = skippedRows(skipped), texts(append(warnings, year.Warnings()...))
	if open := len(school.Questions()); open > 0 {
		result.Warnings = append(result.Warnings, questionsWaiting(open))
	}
	if c.DryRun {
		return nil
	}
	if c.EraseLeavers {
		var names []string
		runs := 0
		for _, leaver := range year.Leavers {
			names, runs = append(names, leaver.FullName()), runs+data.RunCount(leaver.ID)
		}
		if len(names) > 0 && !c.Yes {
			return fmt.Errorf("this would erase %s and %d runs for good: add --yes to do it", strings.Join(names, ", "), runs)
		}
		for _, leaver := range year.Leavers {
			school.ErasePupil(leaver.ID)
		}
	}
	return data.Put(school.TakeUnsaved()...)
}

func (c newYearCommand) print(env *environment, result yearJSON) {
	show := func(state string, child placedJSON, note string) {
		env.printf("  %-7s  %s%s\n", state, strings.TrimSpace(child.FirstName+" "+child.LastName), note)
	}
	for _, class := range result.Classes {
		env.printf("%s\n", class.Name)
		for _, child := range class.Pupils {
			switch {
			case child.New:
				show("new", child, "")
			case child.Moved:
				show("moved", child, " (from "+child.Was+")")
			default:
				show("known", child, "")
			}
		}
	}
	if len(slices.Concat(result.Leavers, result.Waiting)) > 0 {
		env.printf("In none of these classes\n")
	}
	for _, child := range result.Waiting {
		show("stays", child, " ("+child.Was+"; may be in the file)")
	}
	for _, child := range result.Leavers {
		show("left", child, " ("+child.Was+")")
	}
	for _, row := range result.Skipped {
		env.printf("Line %d is left out: %s\n", row.Line, row.Reason)
	}
	env.printf("Classes: %d. Leavers: %d.%s\n", len(result.Classes), len(result.Leavers), dryRunNote(c.DryRun))
	switch {
	case len(result.Leavers) == 0:
	case result.Erased:
		env.printf("The leavers are erased here. Sync to erase them from the stick and the other stations.\n")
	default:
		env.printf("The leavers stay. To erase them, run this again with --erase-leavers --yes.\n")
	}
}
