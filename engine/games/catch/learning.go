package catch

import (
	"slices"
	"time"

	"keyreef/engine"
)

// learning is what a child's tries say about each letter of a set.
type learning map[rune]practice

type practice struct {
	right    int // tries with no wrong key. It never falls, so no row closes again
	sureness int // an index in promptDelays
}

func (l learning) add(try engine.SpellingTry) {
	for _, letter := range try.Word { // there is one
		p := l[letter]
		if try.Right() {
			p.right, p.sureness = p.right+1, min(p.sureness+1, len(promptDelays)-1)
		} else {
			p.sureness = max(p.sureness-forgotten, 0)
		}
		l[letter] = p
	}
}

func (l learning) promptDelay(letter Letter) time.Duration {
	return promptDelays[l[letter.Rune].sureness]
}

func (l learning) isNew(letter Letter) bool { return l[letter.Rune].right < rightToKnow }

// openRows returns the rows up to the first that still has a new letter.
func (l learning) openRows(set Set) [][]Letter {
	for i, row := range set.Rows {
		if slices.ContainsFunc(row, l.isNew) {
			return set.Rows[:i+1]
		}
	}
	return set.Rows
}
