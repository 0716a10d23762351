package course

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"keyreef/engine/words"
)

// usualEnding is how many words must end on a consonant for syllables to do so
// too. It keeps "fij" out of English and "tab" out of Spanish.
const usualEnding = 12

// syllables cuts those that a lesson can type from the starts and ends of real
// words, which makes them pronounceable in any language without a table of its
// sounds. One of three letters must stand in two words, which keeps out the
// "rhu" of rhubarb.
func (c *Course) syllables(index int) []item {
	traits := c.language.Traits()
	if !strings.ContainsFunc(c.Taught(index), traits.IsVowel) {
		return nil
	}
	typeableFrom := c.typeability()
	starts, ends, endings := map[string]int{}, map[string]int{}, map[rune]int{}
	for _, word := range c.stock.words().items {
		text := strings.ToLower(word.Text)
		last, _ := utf8.DecodeLastRuneInString(text)
		endings[last]++
		letters := 0
		for at := range text {
			if (letters == 2 || letters == 3) && typeableFrom(text[:at]) <= index {
				starts[text[:at]]++
			}
			if left := word.length - letters; (left == 2 || left == 3) && typeableFrom(text[at:]) <= index {
				ends[text[at:]]++
			}
			letters++
		}
	}
	var found []string
	collect := func(cuts map[string]int, patterns ...string) {
		for cut := range cuts {
			last, _ := utf8.DecodeLastRuneInString(cut)
			if shape := pattern(traits, cut); slices.Contains(patterns, shape) && (len(shape) == 2 || starts[cut]+ends[cut] > 1) &&
				(traits.IsVowel(last) || endings[last] >= usualEnding) {
				found = append(found, cut)
			}
		}
	}
	collect(starts, "cv", "vc", "cvc", "ccv", "cvv")
	collect(ends, "cv", "vc", "cvc")
	slices.Sort(found)
	var items []item
	for _, text := range slices.Compact(found) {
		items = append(items, item{&words.Word{Text: text}, utf8.RuneCountInString(text)})
	}
	return items
}

// pattern writes v for each vowel, c for each consonant, and - for what cannot stand there.
func pattern(traits words.Traits, text string) string {
	var marks []byte
	for at, letter := range text {
		switch {
		case !unicode.IsLetter(letter), at == 0 && strings.ContainsRune(traits.NeverFirst, letter):
			marks = append(marks, '-')
		case traits.IsVowel(letter) && (at > 0 || !strings.ContainsRune(traits.Glides, letter)):
			marks = append(marks, 'v')
		default:
			marks = append(marks, 'c')
		}
	}
	return string(marks)
}
