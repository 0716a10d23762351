package bubbles

import "time"

// Lives is how many bubbles must reach the surface to end a game.
const Lives = 3

// With these numbers a game lasts two to four minutes, whatever the child's speed.
const (
	lettersAtOnce = 4 // in a full sea, evenly spaced from floor to surface
	wordsAtOnce   = 3

	startingShare = 0.6  // of the child's own speed
	quickening    = 0.25 // characters a minute, added for each character popped

	// hurry is the wait for the next bubble when a child has nearly emptied the sea.
	hurry = 350 * time.Millisecond
)
