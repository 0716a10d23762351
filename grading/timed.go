package grading

import (
	"slices"
	"time"

	"golang.org/x/text/unicode/norm"

	"keyreef/input/layout"
)

// wordLength is the number of characters that typing tests count as a word.
const wordLength = 5

// TestMinutes returns the lengths that a timed test may have.
func TestMinutes() []int { return []int{1, 3, 5, 10} }

// TestTally is all that grading needs to know of a timed test.
type TestTally struct {
	Characters int // of the text as it stands at the end
	Errors     int // the fewest edits that make it a beginning of the passage
	Keystrokes int // the key presses that it takes, Shift, AltGr and dead keys included
	Length     time.Duration
}

// TallyTest compares what was typed in a test with its passage.
func TallyTest(typed, passage string, length time.Duration, keys *layout.Layout) TestTally {
	text := []rune(typed)
	tally := TestTally{Characters: len(text), Errors: editsToBeginning(text, []rune(norm.NFC.String(passage))), Length: length}
	for _, r := range text {
		tally.Keystrokes += keys.Keystrokes(r)
	}
	return tally
}

// WPM returns the words a minute, right or wrong.
func (t TestTally) WPM() float64 { return t.perMinute(float64(t.Characters) / wordLength) }

// NetWPM returns the words a minute, less a word for each error.
func (t TestTally) NetWPM() float64 { return max(t.WPM()-t.perMinute(float64(t.Errors)), 0) }

// ErrorRate returns the errors in a hundred keystrokes.
func (t TestTally) ErrorRate() float64 {
	return 100 * float64(t.Errors) / float64(max(t.Keystrokes, 1))
}

func (t TestTally) perMinute(count float64) float64 {
	if t.Length <= 0 {
		return 0
	}
	return count / t.Length.Minutes()
}

// editsToBeginning returns the least edit distance from typed to any beginning
// of the passage, so a skipped letter does not spoil the rest.
func editsToBeginning(typed, passage []rune) int { return slices.Min(editsToEach(typed, passage)) }

// PlaceIn returns how much of a passage a typed text stands for: the beginning that
// is the fewest edits away, and of several the longest that is not longer than the text.
func PlaceIn(typed, passage []rune) (place int) {
	edits := editsToEach(typed, passage)
	for length := range edits {
		if edits[length] < edits[place] || edits[length] == edits[place] && length <= len(typed) {
			place = length
		}
	}
	return place
}

// editsToEach returns the edit distance from typed to the beginning of each length.
func editsToEach(typed, passage []rune) []int {
	// A beginning of twice the length is already as far off as the empty one.
	passage = passage[:min(len(passage), 2*len(typed))]
	edits := make([]int, len(passage)+1) // to each beginning, from what is read of typed
	for length := range edits {
		edits[length] = length
	}
	for _, got := range typed {
		diagonal := edits[0]
		edits[0]++
		for i, want := range passage {
			if got != want {
				diagonal++
			}
			diagonal, edits[i+1] = edits[i+1], min(diagonal, edits[i+1]+1, edits[i]+1)
		}
	}
	return edits
}
