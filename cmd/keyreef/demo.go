package main

import (
	"cmp"
	"errors"

	"keyreef/input/layout"
	"keyreef/profiles"
	"keyreef/profiles/demo"
	"keyreef/profiles/store"
)

type demoCommand struct {
	Classes  *int   `help:"How many classes." placeholder:"N"`
	Pupils   *int   `help:"How many pupils in each class." placeholder:"N"`
	Runs     *int   `help:"How many runs each pupil has. Default: some weeks' worth, and fewer for some." placeholder:"N"`
	Weeks    *int   `help:"How many weeks the runs are spread over, with tasks. Default: 10, or none with --runs." placeholder:"N"`
	Seed     int64  `help:"The same seed gives the same names and strokes." default:"1" placeholder:"N"`
	Language string `help:"The classes' language." default:"en" placeholder:"L"`
	Layout   string `help:"The classes' layout. Default: the language's usual one." placeholder:"K"`
}

const usualWeeks = 10

func (c demoCommand) Run(env *environment) error {
	options := demo.Defaults()
	options.Classes, options.Pupils = *cmp.Or(c.Classes, &options.Classes), *cmp.Or(c.Pupils, &options.Pupils)
	options.Weeks = usualWeeks
	if c.Runs != nil {
		options.Runs, options.Uneven, options.Weeks = *c.Runs, false, 0
	}
	options.Weeks = *cmp.Or(c.Weeks, &options.Weeks)
	options.Seed, options.Language, options.Layout = uint64(c.Seed), c.Language, cmp.Or(c.Layout, layout.Usual(c.Language))

	return env.changeStore(func(data *store.Store) error {
		if len(data.School().Classes()) > 0 {
			return errors.New("the data folder is not empty: it has classes, and simulated ones must not mix with them. Name an empty folder with --data")
		}
		done, progress := 0, env.progress("simulating")
		err := demo.Records(options, func(records []profiles.Record) error {
			done++
			progress(done, options.Classes*options.Pupils)
			return data.Put(records...)
		})
		if err == nil {
			env.printf("Simulated classes: %d, with %d made-up pupils each. Start keyreef on this data folder to look round.\n", options.Classes, options.Pupils)
		}
		return err
	})
}
