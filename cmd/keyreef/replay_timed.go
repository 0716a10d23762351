package main

import (
	"fmt"
	"slices"
	"time"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/input"
	"keyreef/input/layout"
)

type timedTestJSON struct {
	Typed      string  `json:"typed"`
	Characters int     `json:"characters"`
	Errors     int     `json:"errors"`
	Keystrokes int     `json:"keystrokes"`
	WPM        float64 `json:"wpm"`
	NetWPM     float64 `json:"net_wpm"`
	ErrorRate  float64 `json:"error_rate"`
}

func (c replayCommand) gradeTest(env *environment, keys *layout.Layout, events []input.Event) error {
	if !slices.Contains(grading.TestMinutes(), *c.Minutes) {
		return fmt.Errorf("--minutes is %d: a timed test lasts 1, 3, 5 or 10 minutes", *c.Minutes)
	}
	length := time.Duration(*c.Minutes) * time.Minute
	test, translator := engine.NewTimed(length), input.NewTranslator(keys)
	for _, event := range events {
		switch key, _ := translator.Feed(event); {
		case key.Erases():
			test.Type(engine.Stroke{At: key.At, Rune: engine.Backspace})
		case key.IsStroke():
			test.Type(engine.Stroke{At: key.At, Rune: key.Rune})
		}
	}

	t := grading.TallyTest(test.String(), c.Text, length, keys)
	if c.JSON {
		return printJSON(env, timedTestJSON{test.String(), t.Characters, t.Errors, t.Keystrokes, t.WPM(), t.NetWPM(), t.ErrorRate()})
	}
	env.printf("typed       %q\ncharacters  %d\nerrors      %d\nkeystrokes  %d\n", test.String(), t.Characters, t.Errors, t.Keystrokes)
	env.printf("wpm         %.1f\nnet wpm     %.1f\nerror rate  %.2f %%\n", t.WPM(), t.NetWPM(), t.ErrorRate())
	return nil
}
