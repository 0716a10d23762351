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

// The numbers of a round on a Set.
const (
	rightToKnow = 3 // tries at a letter; the next row opens when all before it are known
	forgotten   = 2 // steps back in promptDelays after a miss
)

// promptDelays is how long a letter stands without its spelling, by how sure of it the child is.
var promptDelays = [...]time.Duration{0, 0, 3 * time.Second, 4 * time.Second, 6 * time.Second}
