package engine_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"keyreef/engine"
)

// state shows a run as "ca!t|s": the cursor is a bar, and a missed position has a mark before it.
func state(run *engine.Run) string {
	var s strings.Builder
	for i, r := range run.Text() {
		if i == run.Position() {
			s.WriteByte('|')
		}
		if run.Missed(i) {
			s.WriteByte('!')
		}
		s.WriteRune(r)
	}
	return s.String()
}

func typed(text, keys string) *engine.Run {
	run := engine.NewRun(text)
	for i, r := range []rune(keys) {
		run.Type(engine.Stroke{At: time.Duration(i) * time.Second, Rune: r})
	}
	return run
}

func TestTheCursorWaitsAndAPositionIsMissedOnce(t *testing.T) {
	for _, c := range []struct {
		text, keys, want string
		errors           int
	}{
		{"cat", "", "|cat", 0},
		{"cat", "ca", "ca|t", 0},
		{"cat", "cx", "c|!at", 1},
		{"cat", "cxyza", "c!a|t", 1},
		{"cat", "Ccaxt", "!ca!t", 2},
		{"cat", "catxx", "cat", 0},
		{"e\u0301t", "é", "é|t", 0},
	} {
		run := typed(c.text, c.keys)
		assert.Equal(t, c.want, state(run), "%q typed as %q", c.text, c.keys)
		assert.Equal(t, c.errors, run.Tally().Errors, "%q typed as %q", c.text, c.keys)
	}
}

func TestTimeRunsFromTheFirstStrokeAndLongGapsAreShortened(t *testing.T) {
	run := engine.Replay("ab", []engine.Stroke{
		{At: time.Hour, Rune: 'x'},
		{At: time.Hour + time.Second, Rune: 'a'},
		{At: 2 * time.Hour, Rune: 'b'},
	})
	want := engine.Tally{Finished: true, Characters: 2, Errors: 1, Duration: 11 * time.Second}
	assert.Equal(t, want, run.Tally())

	assert.Equal(t, engine.Ignored, run.Type(engine.Stroke{At: 3 * time.Hour, Rune: 'b'}))
	assert.Equal(t, want, run.Tally())
}

func TestTimeNeverRunsBackwards(t *testing.T) {
	run := engine.Replay("ab", []engine.Stroke{{At: time.Minute, Rune: 'a'}, {At: time.Second, Rune: 'b'}})
	assert.Zero(t, run.Tally().Duration)
}

func TestAnyRunReplaysToItself(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		run := engine.NewRun("abba cab")
		at := time.Hour
		for range random.IntN(40) {
			at += time.Duration(random.IntN(15000)) * time.Millisecond
			run.Type(engine.Stroke{At: at, Rune: rune("abc "[random.IntN(4)])})
		}
		again := engine.Replay("abba cab", run.Strokes())
		assert.Equal(t, run.Tally(), again.Tally())
		assert.Equal(t, run.Steps(), again.Steps())
	}
}
