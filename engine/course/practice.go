package course

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"keyreef/grading"
)

const (
	// mostWeakKeys is as many as a child can keep in mind.
	mostWeakKeys = 3
	// enoughEvidence is how often a key must have come up to be called weak.
	enoughEvidence = 12
	// A key is clearly weak when it is missed this much more often than the
	// child's usual key, or takes this much longer: 0.8 is 80 %.
	clearlyMissed, clearlySlow = 0.12, 0.8
	// practiceBoost is how much more often practice asks for the weak keys than
	// the words do. Beyond mostWeakShare of a text, no words would be left.
	practiceBoost, mostWeakShare = 2.6, 0.66
	// longestPractice keeps practice a short detour.
	longestPractice = 80
)

// weakness is how far a key lags behind the child's usual one; from 1 on it is
// clearly weak. Comparing a child with itself means that a slow or unsure
// beginner is not told that every key is weak.
type weakness struct {
	key   rune
	score float64
	seen  int
}

// weakest ranks the taught keys that lag at all, weakest first.
func (c *Course) weakest(index int, stats grading.KeyStats) []weakness {
	keys := c.taughtWhere(index, func(r rune) bool { return r != ' ' && stats[r].Seen > 0 })
	pace := func(key rune) float64 { return stats[key].TimePerPress(c.layout.Keystrokes(key)).Seconds() }
	var rates, paces []float64
	for _, key := range keys {
		rates = append(rates, stats[key].ErrorRate)
		if stats[key].Timed > 0 {
			paces = append(paces, pace(key))
		}
	}
	usualRate, usualPace := lowMedian(rates), lowMedian(paces)
	var ranked []weakness
	for _, key := range keys {
		score := max(0, stats[key].ErrorRate-usualRate) / clearlyMissed
		if usualPace > 0 && stats[key].Timed >= enoughEvidence/2 {
			score += max(0, pace(key)/usualPace-1) / clearlySlow
		}
		if score > 0 {
			ranked = append(ranked, weakness{key, score, stats[key].Seen})
		}
	}
	slices.SortStableFunc(ranked, func(a, b weakness) int { return cmp.Compare(b.score, a.score) })
	return ranked
}

func lowMedian(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}

func firstKeys(ranked []weakness, wanted func(weakness) bool) []rune {
	var keys []rune
	for _, w := range ranked {
		if wanted(w) && len(keys) < mostWeakKeys {
			keys = append(keys, w.key)
		}
	}
	return keys
}

// WeakKeys returns up to three taught keys that are clearly weaker than the
// child's others, weakest first. Practice is worth offering when there are any.
func (c *Course) WeakKeys(index int, keys grading.KeyStats) []rune {
	return firstKeys(c.weakest(index, keys), func(w weakness) bool { return w.score >= 1 && w.seen >= enoughEvidence })
}

// Practice returns a text that favours the child's weakest taught keys, and
// those keys. With none clearly weak it takes those that lag most, and with
// nothing to go on, the newest.
func (c *Course) Practice(index int, keys grading.KeyStats, rng *rand.Rand) (text string, weak []rune) {
	index = c.clamp(index)
	if weak = c.WeakKeys(index, keys); weak == nil {
		weak = firstKeys(c.weakest(index, keys), func(weakness) bool { return true })
	}
	if weak == nil {
		weak = c.latestFocus(index)
		weak = weak[:min(len(weak), mostWeakKeys)]
	}
	return c.PracticeOn(index, weak, rng), weak
}

// PracticeOn returns a text that favours keys which a child or a teacher has
// chosen. Its other characters are taught by the lesson. A chosen key that is
// not comes in drills, and one that the layout lacks is passed over.
func (c *Course) PracticeOn(index int, chosen []rune, rng *rand.Rand) string {
	index = c.clamp(index)
	weak := []rune(keep(string(chosen), func(r rune) bool { return r != ' ' && c.layout.CanType(r) }))
	w := c.newWriter(index, rng, min(lengthOf(index), longestPractice), wordSlack)
	goal := min(practiceBoost*share(strings.Join(c.Pool(index), " "), weak), mostWeakShare)
	rich := w.inTurn(weak, func(key rune) piece { return w.richest(key, weak) })
	drill := w.inTurn(weak, func(key rune) piece {
		if unicode.IsLower(key) || !w.knows(key) {
			return w.group(key, oneOf(rng, weak), key)
		}
		return w.pieceFor(key)
	})
	return w.fill(func() piece {
		// Every third piece is a rest on any word. Common letters cannot reach
		// their share through words alone, so for them it is a drill.
		switch {
		case len(w.pieces)%3 != 2:
			return rich()
		case share(strings.Join(w.pieces, " "), weak) < goal:
			if p := drill(); !w.recent(p.text) {
				return p
			}
			return rich()
		default:
			return w.anyPiece()
		}
	})
}

// richest returns the best of a few pieces for a key: the one with the
// greatest share of weak keys.
func (w *writer) richest(key rune, weak []rune) piece {
	if !w.knows(key) {
		return w.drill(key)
	}
	best := w.pieceFor(key)
	for range 5 {
		if p := w.pieceFor(key); share(p.text+" ", weak) > share(best.text+" ", weak) {
			best = p
		}
	}
	return best
}

// share returns the part of a text, from 0 to 1, that the keys make up.
func share(text string, keys []rune) float64 {
	count := 0
	for _, key := range keys {
		count += strings.Count(text, string(key))
	}
	return float64(count) / float64(max(1, utf8.RuneCountInString(text)))
}
