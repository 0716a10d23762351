package main

import (
	"fmt"
	"strings"

	"keyreef/profiles"
	"keyreef/profiles/store"
)

const erasedNote = "Erased from this station and its backups. Sync to erase from the stick and the other stations.\n" +
	"Out of reach are reports that were exported or printed, and old blocks inside flash memory.\n"

type pupilEraseCommand struct {
	ID  string `arg:"" help:"The pupil's id, from \"keyreef class list\"."`
	Yes bool   `help:"Confirm. It cannot be undone."`
}

func (c pupilEraseCommand) Run(env *environment) error {
	return env.changeSchool(erasedNote, func(data *store.Store, school *profiles.School) error {
		id, err := profiles.ParseID(c.ID)
		pupil, exists := school.Pupil(id)
		if err != nil || !exists {
			return fmt.Errorf(`no pupil has the id %q: "keyreef class list" shows the ids`, c.ID)
		}
		if !c.Yes {
			return fmt.Errorf("this would erase %s and %s for good: add --yes to do it", pupil.FullName(), runsText(data.RunCount(id)))
		}
		school.ErasePupil(id)
		return nil
	})
}

type classEraseCommand struct {
	Name string `arg:"" help:"The class."`
	Yes  bool   `help:"Confirm. It cannot be undone. Without it, the children who would go are listed."`
}

func (c classEraseCommand) Run(env *environment) error {
	return env.changeSchool(erasedNote, func(data *store.Store, school *profiles.School) error {
		class, err := findClass(school, c.Name)
		if err != nil {
			return err
		}
		if c.Yes {
			school.EraseClass(class.ID)
			return nil
		}
		var list strings.Builder
		pupils, runs := school.Pupils(class.ID), 0
		for _, pupil := range pupils {
			runs += data.RunCount(pupil.ID)
			fmt.Fprintf(&list, "  %s, %s\n", pupil.FullName(), runsText(data.RunCount(pupil.ID)))
		}
		return fmt.Errorf("this would erase class %q for good, with %s and %s:\n%sAdd --yes to do it",
			class.Name, counted(len(pupils), "child", "children"), runsText(runs), &list)
	})
}

func runsText(count int) string { return counted(count, "run", "runs") }

func counted(count int, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return fmt.Sprint(count, " ", many)
}
