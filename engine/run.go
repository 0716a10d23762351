// Package engine is one attempt at one text, as a pure state machine.
//
// Lessons, word lists and games all type into the same Run. It has no clock and
// no modes: each stroke brings its own time, and everything else, from grades to
// ghosts, derives from the steps that the run keeps.
//
// In a Run the cursor waits for the right key. In real writing it does not, and
// that is a second machine, [Open]. An [Edit] is a lesson on it.
package engine

import (
	"time"

	"golang.org/x/text/unicode/norm"
)

// LongestGap is the most that the wait between two strokes counts. A child who
// looks out of the window has not become slower.
const LongestGap = 10 * time.Second

// Stroke is a key that typed a character, and when it went down.
type Stroke struct {
	At   time.Duration
	Rune rune
}

// Outcome is what a run made of a stroke.
type Outcome uint8

// The outcomes of a stroke.
const (
	Ignored Outcome = iota // the run was already finished
	Right
	Wrong
)

// Step is a stroke that a run took.
type Step struct {
	Rune     rune
	Position int           // where the cursor was
	Elapsed  time.Duration // since the first stroke, with long gaps shortened
	Right    bool
}

// Tally is all that grading needs to know of a run.
type Tally struct {
	Finished   bool
	Characters int // right strokes
	Errors     int // positions missed
	Duration   time.Duration
}

// Run is one attempt at one text.
type Run struct {
	text   []rune
	missed []bool
	steps  []Step
	tally  Tally
	lastAt time.Duration
}

// NewRun returns a run that waits for the first character of text.
func NewRun(text string) *Run {
	runes := []rune(norm.NFC.String(text))
	return &Run{text: runes, missed: make([]bool, len(runes)), steps: make([]Step, 0, len(runes))}
}

// Replay returns the run that the strokes make of text.
func Replay(text string, strokes []Stroke) *Run {
	run := NewRun(text)
	for _, stroke := range strokes {
		run.Type(stroke)
	}
	return run
}

// Type takes one stroke. The cursor moves on only for the right character.
func (r *Run) Type(stroke Stroke) Outcome {
	want, waiting := r.Next()
	if !waiting {
		return Ignored
	}
	r.tally.Duration = r.ElapsedAt(stroke.At)
	r.lastAt = stroke.At

	position := r.Position()
	right := stroke.Rune == want
	r.steps = append(r.steps, Step{stroke.Rune, position, r.tally.Duration, right})
	if right {
		r.tally.Characters++
		r.tally.Finished = r.tally.Characters == len(r.text)
		return Right
	}
	if !r.missed[position] {
		r.missed[position] = true
		r.tally.Errors++
	}
	return Wrong
}

// ElapsedAt returns how long the run would have taken with a stroke at that time.
func (r *Run) ElapsedAt(at time.Duration) time.Duration {
	if !r.Started() {
		return 0
	}
	return r.tally.Duration + min(max(at-r.lastAt, 0), LongestGap)
}

// Text returns the characters to type, one for each position. Do not change them.
func (r *Run) Text() []rune { return r.text }

// Position returns the number of characters typed so far.
func (r *Run) Position() int { return r.tally.Characters }

// Next returns the character that the cursor waits for, if there is one.
func (r *Run) Next() (rune, bool) {
	if r.Position() == len(r.text) {
		return 0, false
	}
	return r.text[r.Position()], true
}

// Missed reports whether a wrong key was pressed at a position.
func (r *Run) Missed(position int) bool { return r.missed[position] }

// Started reports whether the run has had a stroke, right or wrong.
func (r *Run) Started() bool { return len(r.steps) > 0 }

// Finished reports whether the whole text has been typed.
func (r *Run) Finished() bool { return r.tally.Finished }

// Tally returns the run's counts so far.
func (r *Run) Tally() Tally { return r.tally }

// WrongKeys returns the number of wrong strokes.
func (r *Run) WrongKeys() int { return len(r.steps) - r.tally.Characters }

// Steps returns every stroke taken, in order. Do not change them.
func (r *Run) Steps() []Step { return r.steps }

// Strokes returns what Replay needs to make this run again, timed from zero.
func (r *Run) Strokes() []Stroke {
	strokes := make([]Stroke, len(r.steps))
	for i, step := range r.steps {
		strokes[i] = Stroke{At: step.Elapsed, Rune: step.Rune}
	}
	return strokes
}
