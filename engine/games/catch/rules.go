package catch

import "time"

// Round is how long a game lasts, from the first key.
const Round = 60 * time.Second

// Mode is a way to play.
type Mode uint8

// The modes.
const (
	Easy Mode = iota
	Hard
	Listen
)

var rules = [...]struct {
	letters  int           // in a group, which earns one heart
	restarts bool          // a miss sends the child back to the group's first letter
	hidden   time.Duration // how long a letter is only heard, unless it is missed
}{
	Easy:   {letters: 1},
	Hard:   {letters: 3, restarts: true},
	Listen: {letters: 1, hidden: 5 * time.Second},
}
