package main

import (
	"strings"

	"keyreef/engine/course"
	"keyreef/input/layout"
	"keyreef/kiosk"
)

type layoutsCommand struct {
	JSON bool `help:"Print JSON."`
}

type layoutJSON struct {
	Name      string   `json:"name"`
	Languages []string `json:"languages"`
}

func (c layoutsCommand) Run(env *environment) error {
	var listing struct {
		Layouts []layoutJSON `json:"layouts"`
	}
	for _, name := range layout.Names() {
		keys, err := layout.Load(name)
		if err != nil {
			return err
		}
		fitting := []string{}
		for _, language := range kiosk.Languages() {
			if course.Fits(language, keys) {
				fitting = append(fitting, language)
			}
		}
		listing.Layouts = append(listing.Layouts, layoutJSON{name, fitting})
	}
	if c.JSON {
		return printJSON(env, listing)
	}
	for _, l := range listing.Layouts {
		env.printf("%-14s %-30s %s\n", l.Name, kiosk.LayoutName(l.Name), strings.Join(l.Languages, " "))
	}
	return nil
}
