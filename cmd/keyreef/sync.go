package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"keyreef/profiles"
	"keyreef/profiles/exchange"
	"keyreef/profiles/store"
)

type syncCommand struct {
	Dir        string `arg:"" help:"The stick, or a folder."`
	PhraseFile string `help:"A file with the recovery phrase, for a locked stick. The station remembers it." placeholder:"FILE"`
	JSON       bool   `help:"Print JSON."`
}

func (c syncCommand) Run(env *environment) error {
	return env.changeStore(func(data *store.Store) error {
		if err := c.unlock(data); err != nil {
			return err
		}
		reportStation(data)
		summary, err := exchange.Sync(data, c.Dir, env.progress("syncing"))
		if failure, is := errors.AsType[*exchange.Error](err); is && failure.Reason == exchange.NeedsPhrase {
			return fmt.Errorf("%w, with --phrase-file FILE", err)
		} else if err != nil {
			return err
		}
		if summary.NewlyLocked {
			env.warn("the readable files were overwritten and removed. A stick can keep old blocks, so take a fresh one and destroy this one")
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

// reportStation keeps a station that a script syncs from looking late to the others.
// A data folder that was never a kiosk's is no station.
func reportStation(data *store.Store) {
	if school, here := data.School(), data.Station().ID; school.KnowsStation(here) {
		school.Report(here, profiles.StationReport{Mark: school.Calendar().LatestMark(), Date: time.Now(), Version: ownVersion()})
		_ = data.Put(school.TakeUnsaved()...) // a card that is full must still get its runs out
	}
}

func (c syncCommand) unlock(data *store.Store) error {
	if c.PhraseFile == "" {
		return nil
	}
	phrase, err := os.ReadFile(c.PhraseFile)
	if err != nil {
		return fmt.Errorf("cannot read the phrase: %w", err)
	}
	return exchange.Unlock(data, c.Dir, string(phrase))
}
