package course

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"keyreef/engine/words"
)

// Children read made-up text across its spaces and find words inside words, so
// every stretch of these lengths is screened. Two letters only count alone.
const shortestHidden, longestHidden = 3, 8

// sniggeredAt are numbers with a second meaning. They stay out of the block
// lists, where they would warn a teacher about a harmless list of sums.
var sniggeredAt = []string{"69", "88", "420", "666"}

// mayMakeUp reports whether made-up text may follow the made-up text before it.
// It must not be rude, nor a noun that has lost its capital.
func (c *Course) mayMakeUp(before, text string) bool {
	return !c.stock.nouns()[text] && !spellsRude(before, text)
}

// spellsRude reports whether made-up text is rude in any language, holds a
// rude word, or completes one that began in the made-up text before it. An
// accent does not make it innocent.
func spellsRude(before, text string) bool {
	letters := []rune(before + text)
	stretches := []string{text}
	for end := len([]rune(before)) + 1; end <= len(letters); end++ {
		for start := max(0, end-longestHidden); start <= end-shortestHidden; start++ {
			stretches = append(stretches, string(letters[start:end]))
		}
	}
	all := strings.Join(stretches, " ")
	if bare := strings.Map(unaccented, all); bare != all {
		all += " " + bare
	}
	return len(words.Rude(all)) > 0 ||
		slices.ContainsFunc(sniggeredAt, func(number string) bool { return strings.Contains(before+text, number) })
}

// rudeTogether reports whether two innocent words make a rude phrase. The block
// lists hold such phrases without their space.
func (c *Course) rudeTogether(first, second string) bool {
	phrase := first + second
	return !strings.Contains(phrase, " ") && len(c.language.Rude(phrase)) > 0
}

// unaccented also takes the stroke off an ł, which Unicode does not count as an accent.
func unaccented(r rune) rune {
	if r == 'ł' {
		return 'l'
	}
	if r > unicode.MaxASCII {
		r, _ = utf8.DecodeRuneInString(norm.NFD.String(string(r)))
	}
	return r
}
