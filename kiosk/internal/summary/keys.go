package summary

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"keyreef/grading"
	"keyreef/input/layout"
	"keyreef/profiles"
)

const (
	// enoughUses keeps one slip on a new key from looking like trouble.
	enoughUses = 10
	// habitFrom is how often a mix-up must happen to be more than chance.
	habitFrom = 3

	mostMissed = 3
	mostListed = 5
)

// The miss rates from which a key is Shaky and Hard. At the first, a whole text
// would only just pass. At the second, it would only just earn one star.
const (
	ShakyFrom = 0.07
	HardFrom  = 0.15
)

// Level is a band of the heat map.
type Level int

// The levels. Unknown is that of a key which the heat map lacks.
const (
	Unknown Level = iota
	Sure
	Shaky
	Hard
)

// Heat is how often the characters on one key are missed lately.
type Heat struct {
	Level     Level
	MissRate  float64 // 0 to 1
	Character rune    // the one that is missed most
}

// heatMap counts a character for the last key that types it.
func heatMap(keys grading.KeyStats, l *layout.Layout) map[layout.Code]Heat {
	uses, misses := map[layout.Code]int{}, map[layout.Code]float64{}
	worst := map[layout.Code]rune{}
	missesOf := func(character rune) float64 { return keys[character].ErrorRate * float64(keys[character].Seen) }
	for _, character := range slices.Sorted(maps.Keys(keys)) {
		if presses := l.Presses(character); len(presses) > 0 {
			code := presses[len(presses)-1].Code
			uses[code] += keys[character].Seen
			misses[code] += missesOf(character)
			if missesOf(character) >= missesOf(worst[code]) {
				worst[code] = character
			}
		}
	}
	heat := map[layout.Code]Heat{}
	for code, count := range uses {
		if count >= enoughUses {
			rate := misses[code] / float64(count)
			heat[code] = Heat{levelOf(rate), rate, worst[code]}
		}
	}
	return heat
}

func levelOf(missRate float64) Level {
	switch {
	case missRate >= HardFrom:
		return Hard
	case missRate >= ShakyFrom:
		return Shaky
	default:
		return Sure
	}
}

// weakKeys reads the heat map, so that a list of keys and a picture of them never disagree.
func weakKeys(heat map[layout.Code]Heat) (characters []rune) {
	worstFirst := slices.SortedFunc(maps.Values(heat), func(a, b Heat) int {
		return cmp.Or(cmp.Compare(b.MissRate, a.MissRate), cmp.Compare(a.Character, b.Character))
	})
	for _, key := range worstFirst[:min(len(worstFirst), mostMissed)] {
		if key.Level >= Shaky {
			characters = append(characters, key.Character)
		}
	}
	return characters
}

func habits(commonestFirst []profiles.MixUp) []profiles.MixUp {
	often := slices.DeleteFunc(commonestFirst, func(m profiles.MixUp) bool { return m.Count < habitFrom })
	return slices.Clone(often[:min(len(often), mostListed)])
}

// A hesitation is half as long again as the child's usual key, and longer by
// more than a terminal's timing could account for.
const (
	hesitationRatio  = 1.5
	hesitationMargin = 150 * time.Millisecond
)

// Hesitation is a character before which a child waits. The times show the wait,
// not its reason: the child may be reading as well as searching.
type Hesitation struct {
	Character   rune
	Wait, Usual time.Duration // for each key press; Usual is the child's median
}

func hesitations(keys grading.KeyStats, l *layout.Layout) []Hesitation {
	waits := map[rune]time.Duration{}
	for character, stat := range keys {
		if stat.Timed >= enoughUses {
			waits[character] = stat.TimePerPress(keysDown(l.Presses(character)))
		}
	}
	usual := median(slices.Collect(maps.Values(waits)))
	var found []Hesitation
	for character, wait := range waits {
		if float64(wait) >= hesitationRatio*float64(usual) && wait-usual >= hesitationMargin {
			found = append(found, Hesitation{character, wait, usual})
		}
	}
	slices.SortFunc(found, func(a, b Hesitation) int {
		return cmp.Or(cmp.Compare(b.Wait, a.Wait), cmp.Compare(a.Character, b.Character))
	})
	return found[:min(len(found), mostListed)]
}

// keysDown counts modifiers too, since a capital takes two keys and so more time.
func keysDown(presses []layout.Press) int {
	count := len(presses)
	for _, press := range presses {
		for _, held := range []bool{press.Shift, press.AltGr, press.CapsLock} {
			if held {
				count++
			}
		}
	}
	return count
}
