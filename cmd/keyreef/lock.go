package main

import (
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

type lockCommand struct {
	New  bool `help:"Make a new phrase, even if the school is locked already. Every other station then asks for it once."`
	JSON bool `help:"Print JSON."`
}

func (c lockCommand) Run(env *environment) error {
	return env.withStore(func(data *store.Store) error {
		phrase, err := exchange.Phrase(data)
		if c.New || phrase == "" && err == nil {
			phrase, err = exchange.Lock(data)
		}
		if err != nil {
			return err
		}
		if c.JSON {
			return printJSON(env, struct {
				Phrase string `json:"phrase"`
			}{phrase})
		}
		env.printf("The recovery phrase is:\n\n  %s\n\n"+
			"Copy or print it, and keep it away from the stick. Every other station needs it once.\n"+
			"Each stick is locked at its next sync. SD cards and exported reports are not locked.\n", phrase)
		return nil
	})
}
