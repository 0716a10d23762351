package main

import (
	"fmt"

	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

type syncCommand struct {
	Dir  string `arg:"" help:"The stick, or a folder."`
	JSON bool   `help:"Print JSON."`
}

func (c syncCommand) Run(env *environment) error {
	return env.changeStore(func(data *store.Store) error {
		summary, err := exchange.Sync(data, c.Dir, env.progress("syncing"))
		if err != nil {
			return err
		}
		if summary.Doubtful > 0 {
			env.warn(fmt.Sprintf("pairs of pupils who may be one child: %d. The teacher's menu asks about them", summary.Doubtful))
		}
		if c.JSON {
			return printJSON(env, summary)
		}
		env.printf("In: %d classes, %d pupils, %d runs. Out: %d runs. Erased here: %d pupils.\nYou can pull the stick out now.\n",
			summary.NewClasses, summary.NewPupils, summary.RunsIn, summary.RunsOut, summary.ErasedPupils)
		return nil
	})
}
