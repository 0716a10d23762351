package main

import (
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
		if summary.Unreadable != "" {
			env.warn(summary.Unreadable + " is named like a class stick's file but cannot be read as one. It was left alone")
		}
		if summary.Questions > 0 {
			env.warn(questionsWaiting(summary.Questions))
		}
		if c.JSON {
			return printJSON(env, summary)
		}
		env.printf("In: %d classes, %d pupils, %d runs. Out: %d runs. Erased here: %d pupils.\nYou can pull the stick out now.\n",
			summary.NewClasses, summary.NewPupils, summary.RunsIn, summary.RunsOut, summary.ErasedPupils)
		return nil
	})
}
