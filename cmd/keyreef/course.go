package main

import (
	"cmp"
	"math/rand/v2"

	"keyreef/engine/course"
	"keyreef/input/layout"
	"keyreef/kiosk"
)

type courseCommand struct {
	Language string `help:"A language's code, such as de or uk." default:"en" placeholder:"L"`
	Layout   string `help:"The keyboard layout. Default: the language's usual one." placeholder:"K"`
	Hand     string `help:"left or right, for the one-hand course." placeholder:"H"`
	Seed     *int64 `help:"The same seed gives the same texts. Default: a new one." placeholder:"N"`
	JSON     bool   `help:"Print JSON."`
}

type lessonJSON struct {
	ID         string       `json:"id"`
	Title      string       `json:"title"`
	Kind       course.Kind  `json:"kind"`
	Stage      course.Stage `json:"stage"`
	Checkpoint bool         `json:"checkpoint"`
	NewKeys    string       `json:"new_keys"`
	Text       string       `json:"text"`
}

func (c courseCommand) Run(env *environment) error {
	keys, err := layout.Load(cmp.Or(c.Layout, layout.Usual(c.Language)))
	if err != nil {
		return err
	}
	lessons, err := course.New(c.Language, keys)
	if err != nil {
		return err
	}
	hands, err := layout.ParseHands(c.Hand)
	if err != nil {
		return err
	}
	lessons = lessons.With(course.Options{Hands: hands})
	seed := *cmp.Or(c.Seed, new(rand.Int64()))
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	var listing struct {
		Lessons []lessonJSON `json:"lessons"`
	}
	for i, l := range lessons.Lessons() {
		listing.Lessons = append(listing.Lessons, lessonJSON{
			l.ID, kiosk.LessonTitle(c.Language, l), l.Kind, l.Stage, l.Checkpoint, l.NewKeys, lessons.Text(i, rng),
		})
	}
	if c.JSON {
		return printJSON(env, listing)
	}
	for i, lesson := range listing.Lessons {
		env.printf("%3d  %s (%s)\n     %s\n", i+1, lesson.Title, lesson.ID, lesson.Text)
	}
	return nil
}
