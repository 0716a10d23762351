package bubbles

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
)

func dive(texts string, speed float64) *Game {
	return New(strings.Fields(texts), speed, rand.New(rand.NewPCG(1, 2)))
}

// sea shows the bubbles from the highest down, each with a bar at its cursor.
func sea(g *Game) string {
	var shown []string
	for _, b := range g.State().Bubbles {
		shown = append(shown, string(b.Run.Text()[:b.Run.Position()])+"|"+string(b.Run.Text()[b.Run.Position():]))
	}
	return strings.Join(shown, " ")
}

func with(texts ...string) *Game {
	g := dive("one two", 60)
	for i, text := range texts {
		if i == len(g.runs) {
			g.release()
		}
		g.runs[i] = engine.NewRun(text)
	}
	return g
}

func typeAll(g *Game, text string, at time.Duration) {
	for _, r := range text {
		g.Type(engine.Stroke{At: at, Rune: r})
	}
}

func TestTheFirstLetterPicksTheHighestBubbleThatStartsWithIt(t *testing.T) {
	g := with("dog", "sea", "sun")
	typeAll(g, "s", 0)
	assert.Equal(t, "|dog s|ea |sun", sea(g))
	assert.Equal(t, 1, g.State().Next)
	assert.False(t, g.Wants('d'), "a bubble once begun holds the cursor")

	typeAll(g, "uea", 0)
	assert.Equal(t, "|dog |sun", sea(g))
	assert.Equal(t, 1, g.State().Popped)

	typeAll(g, "xs", 0)
	assert.Equal(t, "|dog s|un", sea(g), "a key that starts nothing picks nothing")
	assert.Equal(t, 2, g.Tally().Errors)
}

func TestThreeBubblesAtTheSurfaceEndTheGame(t *testing.T) {
	g := dive("a b c", 100) // starts at 60 a minute: a bubble a second
	g.Advance(time.Hour)
	assert.Equal(t, 0.25, g.State().Bubbles[0].Height, "nothing moves before the first key")

	typeAll(g, "#", time.Hour)
	g.Advance(time.Hour + 1500*time.Millisecond)
	assert.InDelta(t, 0.625, g.State().Bubbles[0].Height, 1e-9)
	g.Advance(time.Hour + 5*time.Second - 1)
	assert.Equal(t, 2, g.State().Escaped)
	assert.False(t, g.State().Over)

	g.Advance(2 * time.Hour)
	assert.Equal(t, Lives, g.State().Escaped)
	assert.Equal(t, engine.Tally{Finished: true, Errors: 1, Duration: 5 * time.Second}, g.Tally())
	assert.Equal(t, engine.Ignored, g.Type(engine.Stroke{At: 2 * time.Hour, Rune: 'a'}))
}

func TestABegunBubbleThatEscapesFreesTheCursor(t *testing.T) {
	g := with("dog", "sea")
	typeAll(g, "d", 0)
	g.Advance(10 * time.Second)
	require.Equal(t, 1, g.State().Escaped)
	assert.True(t, g.Wants('s'))
}

func TestAnEmptySeaFillsQuickly(t *testing.T) {
	g := with("dog", "sea")
	typeAll(g, "dogsea", 0)
	assert.Equal(t, -1, g.State().Next)
	assert.Equal(t, engine.Ignored, g.Type(engine.Stroke{Rune: 'x'}))
	g.Advance(2 * hurry)
	assert.Len(t, g.State().Bubbles, 2)
}

func TestBubblesRiseSmoothlyAndEveryChildGetsAFewMinutes(t *testing.T) {
	const frame = 20 * time.Millisecond
	for _, texts := range []string{"a s d f j k l", "sea crab fish whale shell"} {
		for _, speed := range []float64{10, 20, 60, 200} {
			g, heights := dive(texts, speed), map[int]float64{}
			var now, nextKey time.Duration
			for ; !g.State().Over; now += frame {
				g.Advance(now)
				state := g.State()
				for _, b := range state.Bubbles {
					if before, seen := heights[b.Number]; b.Height > 1 || seen && (b.Height < before-1e-9 || b.Height > before+0.04) {
						require.Fail(t, "a bubble jumped", "from %v to %v", before, b.Height)
					}
					heights[b.Number] = b.Height
				}
				if now >= nextKey && state.Next >= 0 {
					r, _ := state.Bubbles[state.Next].Run.Next()
					g.Type(engine.Stroke{At: now, Rune: r})
					nextKey = now + time.Duration(float64(time.Minute)/speed)
				}
			}
			assert.InDelta(t, 3.5, now.Minutes(), 1.6, "%q at %v", texts, speed)
		}
	}
}
