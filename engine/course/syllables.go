package course

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"keyreef/engine/words"
)

// usualEnding is how many words must end on a consonant for syllables to do so
// too. It keeps "fij" out of English and "tab" out of Spanish.
const usualEnding = 12

// syllablesOf cuts syllables from the starts and ends of real words, which
// makes them pronounceable in any language without a table of its sounds.
func syllablesOf(list shelf) []string {
	endings := map[rune]int{}
	for _, word := range list {
		endings[[]rune(word.Text)[word.length-1]]++
	}
	found := map[string]bool{}
	consider := func(cut []rune, patterns ...string) {
		last := cut[len(cut)-1]
		if slices.Contains(patterns, pattern(cut)) && (isVowel(last) || endings[last] >= usualEnding) {
			found[string(cut)] = true
		}
	}
	for _, word := range list {
		letters := []rune(strings.ToLower(word.Text))
		for size := 2; size <= min(3, len(letters)); size++ {
			consider(letters[:size], "cv", "vc", "cvc", "ccv", "cvv")
			consider(letters[len(letters)-size:], "cv", "vc", "cvc")
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// pattern writes v for each vowel and c for each consonant.
func pattern(letters []rune) string {
	marks := make([]byte, len(letters))
	for i, letter := range letters {
		marks[i] = 'c'
		if isVowel(letter) && (letter != 'y' || i > 0) {
			marks[i] = 'v'
		}
	}
	return string(marks)
}

func isVowel(r rune) bool {
	if r > unicode.MaxASCII {
		r = []rune(norm.NFD.String(string(r)))[0]
	}
	return strings.ContainsRune("aeiouyœ", r)
}

// Children read made-up text across its spaces and find words inside words, so
// every stretch of these lengths is screened. Two letters only count alone.
const shortestHidden, longestHidden = 3, 8

// spellsRude reports whether made-up text is rude in any language, holds a
// rude word, or completes one that began in the made-up text before it.
func spellsRude(before, text string) bool {
	letters := []rune(before + text)
	stretches := []string{text}
	for end := len([]rune(before)) + 1; end <= len(letters); end++ {
		for start := max(0, end-longestHidden); start <= end-shortestHidden; start++ {
			stretches = append(stretches, string(letters[start:end]))
		}
	}
	return len(words.Rude(strings.Join(stretches, " "))) > 0
}
