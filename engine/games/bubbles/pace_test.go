package bubbles

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"keyreef/engine"
	"keyreef/grading"
)

// lasts plays a game for a child who finds f and j in 0.45 s, and any other key in 3 s.
func lasts(g *Game) time.Duration {
	for now := time.Duration(0); !g.State().Over; g.Advance(now) {
		state, wanted := g.State(), ' '
		if state.Next >= 0 {
			wanted, _ = state.Bubbles[state.Next].Run.Next()
		}
		if now += 450 * time.Millisecond; wanted != 'f' && wanted != 'j' && wanted != ' ' {
			now += 2550 * time.Millisecond
		}
		g.Type(engine.Stroke{At: now, Rune: wanted})
	}
	return g.Tally().Duration
}

func TestBeingQuickOnTwoKeysDoesNotEndAGameOnEight(t *testing.T) {
	const letters = "f j d k e i s l"
	var strokes []engine.Stroke
	text := "fff jjj fj jf fjf jfj fj jf fjf jfj"
	for i, r := range text {
		strokes = append(strokes, engine.Stroke{At: time.Duration(i) * 450 * time.Millisecond, Rune: r})
	}
	run := engine.Replay(text, strokes)
	attempt := grading.Attempt{Result: grading.Grade(run.Tally()), Keys: grading.TotalKeys(run)}
	coach, stats := grading.Coach{}, grading.KeyStats{}
	coach.AddRun(attempt)
	stats.Add(attempt.Keys)

	assert.Less(t, lasts(dive(letters, attempt.Speed)), 15*time.Second, "at the speed of the first lesson")
	assert.Greater(t, lasts(dive(letters, coach.Pace([]rune("fjdkeisl"), stats))), 90*time.Second)
}
