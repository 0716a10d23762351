package demo

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"
	"unicode"

	"keyreef/engine"
	"keyreef/engine/course"
	"keyreef/input/layout"
)

const (
	// Practice can treble a child's speed, and halfLearnt strokes go half the way.
	mostGain   = 2
	halfLearnt = 40_000

	shakyMissRate    = 0.12
	strugglingMisses = 0.6
	searchFactor     = 2.1
	unevenness       = 0.35 // the spread of the logarithm of a stroke's time
)

// hands turn a text into strokes, with one child's speed and habits.
type hands struct {
	layout   *layout.Layout
	rng      *rand.Rand
	speed    float64
	missRate float64
	shaky    []rune // often missed
	sought   []rune // looked for
	hopeless []rune // mostly missed, once the child struggles
	strokes  int
}

func newHands(role role, lessons *course.Course, rng *rand.Rand) hands {
	letters := lettersOf(lessons.Taught(len(lessons.Lessons())))
	some := func(count int) []rune {
		picked := make([]rune, count)
		for i := range picked {
			picked[i] = letters[rng.IntN(len(letters))]
		}
		return picked
	}
	return hands{
		layout: lessons.Layout(), rng: rng, shaky: some(3), sought: some(4),
		speed: role.speed * between(rng, 0.8, 1.25), missRate: role.missRate * between(rng, 0.7, 1.3),
	}
}

func lettersOf(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(r rune) bool { return !unicode.IsLower(r) })
}

// struggleWith makes a text's commonest letters too hard for a star, for good.
func (h *hands) struggleWith(text string) {
	if h.hopeless != nil {
		return
	}
	letters, counts := lettersOf(text), map[rune]int{}
	for _, letter := range letters {
		counts[letter]++
	}
	slices.Sort(letters)
	letters = slices.Compact(letters)
	slices.SortStableFunc(letters, func(a, b rune) int { return counts[b] - counts[a] })
	h.hopeless = letters[:min(len(letters), 3)]
	h.missRate *= 2
}

func (h *hands) typeText(text string) *engine.Run {
	run := engine.NewRun(text)
	var now time.Duration
	for _, wanted := range run.Text() {
		for _, typed := range h.strokesFor(wanted) {
			now += h.wait(wanted)
			run.Type(engine.Stroke{At: now, Rune: typed})
		}
	}
	return run
}

func (h *hands) strokesFor(wanted rune) []rune {
	missRate := h.missRate
	if slices.Contains(h.hopeless, wanted) {
		missRate = strugglingMisses
	} else if slices.Contains(h.shaky, wanted) {
		missRate = shakyMissRate
	}
	if h.rng.Float64() < missRate {
		return []rune{h.beside(wanted), wanted}
	}
	return []rune{wanted}
}

// beside returns a wrong character: mostly that of the key to the right.
func (h *hands) beside(wanted rune) rune {
	presses := h.layout.Presses(wanted)
	press := presses[len(presses)-1]
	if h.rng.IntN(4) == 0 {
		press.Code--
	} else {
		press.Code++
	}
	if typed := h.layout.Rune(press); typed != 0 && typed != wanted {
		return typed
	}
	if wanted == 'n' {
		return 'b'
	}
	return 'n' // next to the space bar
}

func (h *hands) wait(wanted rune) time.Duration {
	h.strokes++
	speed := h.speed * (1 + mostGain*float64(h.strokes)/float64(h.strokes+halfLearnt))
	wait := float64(time.Minute) / speed * math.Exp(unevenness*h.rng.NormFloat64())
	if slices.Contains(h.sought, wanted) {
		wait *= searchFactor
	}
	return time.Duration(wait).Round(time.Millisecond)
}
