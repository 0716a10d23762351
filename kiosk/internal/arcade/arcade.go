// Package arcade is the games' screens. Their rules are in engine/games.
//
// A child picks a game (menu.go) and its options (options.go), which together are
// a setup. A session (session.go) does what all games need: the clock, the pause,
// the keyboard picture and the saving. Each game adds a scene, which draws its
// state and sounds its changes. The ending (ending.go) offers a rematch.
package arcade

import (
	"slices"
	"strings"

	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/player"
)

// The games, by the names of the command line, of stored runs and of their messages.
const (
	catchGame   = "catch"
	bubblesGame = "bubbles"
	dashGame    = "dash"
)

// Games are the names that Start takes.
var Games = []string{catchGame, bubblesGame, dashGame}

// Start shows one of Games at once, with its default options, over the present screen.
func Start(p *player.Player, game string) { defaultSetup(p, game).start() }

// StartLetters is Start for Letter Catch on one of catch.SetNames.
func StartLetters(p *player.Player, set string) {
	defaultSetup(p, catchGame).with(option(lettersPrefix + set)).start()
}

// Describe returns a game run's subject in words, such as "Word Dash: Time bank, Rhymes".
// What a later release has added stays as it is stored.
func Describe(text *messages.Catalogue, subject string) string {
	game, options, _ := strings.Cut(subject, " ")
	if !slices.Contains(Games, game) {
		return subject
	}
	if options == "" {
		return text.Get(game + ".title")
	}
	var names []string
	for id := range strings.FieldsSeq(options) {
		names = append(names, option(id).name(text))
	}
	return text.Get("games.described", "Game", text.Get(game+".title"), "Options", strings.Join(names, ", "))
}
