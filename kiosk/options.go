package kiosk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"keyreef/engine/course"
	"keyreef/engine/games/catch"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/arcade"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/console"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/station"
	"keyreef/profiles"
	"keyreef/profiles/importer"
)

// Options is what the command line says to the kiosk.
type Options struct {
	Data             string // the data folder
	Input            string // "evdev", "terminal", or else evdev on a Linux console alone
	Language, Layout string // "" for the settings'
	Version          string
	Link             string // a folder to keep in step with, if any

	// With either of these the kiosk shows that alone, to a guest, and stores nothing.
	Text, Game string
	Letters    string // for the game "catch": letters that the keyboard lacks, such as "hiragana"
}

// apply checks the options before the screen is taken, where an error can still be read.
func (o Options) apply(config *station.Config) error {
	if known := messages.Languages(); o.Language != "" && !slices.Contains(known, o.Language) {
		return fmt.Errorf("unknown language %q: choose one of %s", o.Language, strings.Join(known, ", "))
	}
	if _, err := layout.Load(o.Layout); o.Layout != "" && err != nil {
		return err
	}
	if err := checkLink(o.Link); err != nil {
		return err
	}
	config.LinkFolder = o.Link
	language, keys := config.Locale(profiles.Station{}, profiles.Class{})
	if o.Language != "" && o.Layout != "" && o.Text == "" && !course.Fits(language, keys) {
		_, err := course.New(language, keys)
		return err
	}
	switch {
	case o.Text != "":
		return o.applyText(config, keys)
	case o.Letters != "" && o.Game != "catch":
		return errors.New("only the game catch takes --letters")
	case o.Letters != "":
		config.Direct = func(p *player.Player) { arcade.StartLetters(p, o.Letters) }
		_, err := catch.LoadSet(o.Letters)
		return err
	case slices.Contains(arcade.Games, o.Game):
		config.Direct = func(p *player.Player) { arcade.Start(p, o.Game) }
	case o.Game != "":
		return fmt.Errorf("unknown game %q: choose one of %s", o.Game, strings.Join(arcade.Games, ", "))
	}
	return nil
}

func (o Options) applyText(config *station.Config, keys *layout.Layout) error {
	text := strings.Join(strings.Fields(importer.AsKeys(o.Text, keys)), " ")
	if text == "" {
		return errors.New("the text is blank: there is nothing to type")
	}
	// Behind a terminal the layout is only a guess, unless it was named.
	guessed := config.Terminal && o.Layout == ""
	for _, r := range text {
		if !keys.CanType(r) && (!guessed || !console.HasGlyph(r)) {
			return fmt.Errorf("layout %s cannot type %q (%U): change the text or choose another --layout", keys.Name(), r, r)
		}
	}
	config.Direct = func(p *player.Player) { p.Desk.Push(child.OwnText(p, text)) }
	return nil
}
