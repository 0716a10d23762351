package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"keyreef/engine"
	"keyreef/grading"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/profiles/importer"
)

type replayCommand struct {
	File    string `arg:"" help:"The recording, or - for standard input."`
	Layout  string `help:"The layout that it was typed on." required:"" placeholder:"K"`
	Text    string `help:"The text that was to be typed." required:""`
	Minutes *int   `help:"Grade it as a timed test of 1, 3, 5 or 10 minutes." placeholder:"N"`
	JSON    bool   `help:"Print JSON."`
}

type replayJSON struct {
	Finished       bool    `json:"finished"`
	Characters     int     `json:"characters"`
	Errors         int     `json:"errors"`
	DurationMS     float64 `json:"duration_ms"`
	Speed          float64 `json:"speed"`
	Accuracy       float64 `json:"accuracy"`
	Points         float64 `json:"points"`
	Stars          int     `json:"stars"`
	Animal         string  `json:"animal"`
	Passed         bool    `json:"passed"`
	AnimalProgress float64 `json:"animal_progress"`
}

func (c replayCommand) Run(env *environment) error {
	keys, err := layout.Load(c.Layout)
	if err != nil {
		return err
	}
	if c.Text = importer.AsKeys(c.Text, keys); c.Text == "" {
		return errors.New("--text is empty: give the text that was typed")
	}
	if at := strings.IndexFunc(c.Text, func(r rune) bool { return !keys.CanType(r) }); at >= 0 {
		env.warn(fmt.Sprintf("layout %s cannot type %q, so no recording finishes this text", keys.Name(), []rune(c.Text[at:])[0]))
	}
	events, err := c.read()
	if err != nil {
		return err
	}
	if c.Minutes != nil {
		return c.gradeTest(env, keys, events)
	}
	run, translator := engine.NewRun(c.Text), input.NewTranslator(keys)
	for _, event := range events {
		if key, down := translator.Feed(event); down && key.IsStroke() {
			run.Type(engine.Stroke{At: key.At, Rune: key.Rune})
		}
	}

	r := grading.Grade(run.Tally())
	if c.JSON {
		return printJSON(env, replayJSON{
			r.Finished, r.Characters, r.Errors, float64(r.Duration) / float64(time.Millisecond),
			r.Speed, r.Accuracy, r.Points, r.Stars, r.Animal.String(), r.Passed(), r.AnimalProgress,
		})
	}
	env.printf("characters  %d of %d\nerrors      %d\ntime        %.3f s\n", r.Characters, len(run.Text()), r.Errors, r.Duration.Seconds())
	env.printf("speed       %.1f characters a minute\naccuracy    %.1f %%\n", r.Speed, 100*r.Accuracy)
	env.printf("stars       %d\nanimal      %s\npassed      %t\n", r.Stars, r.Animal, r.Passed())
	return nil
}

func (c replayCommand) read() ([]input.Event, error) {
	name, source := "standard input", io.Reader(os.Stdin)
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		name, source = c.File, file
	}
	events, err := input.ReadRecording(source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return events, nil
}
