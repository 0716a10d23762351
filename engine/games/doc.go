// Package games is the home of the games' rules: packages catch, bubbles and dash.
//
// Each game is a pure state machine that types into ordinary engine runs, and
// keeps its numbers in one table, in its rules.go. All three are driven alike:
//
//	game.Advance(now)  // time has passed
//	game.Type(stroke)  // a key went down; it advances to the stroke's time first
//	game.State()       // what to draw
//	game.Runs()        // for the key statistics
//
// Times count from the game's creation. A game knows no pause: whoever drives it
// stops its time. Randomness comes in as an argument, and a game shares nothing
// with another, so a rematch is simply a new game.
package games
