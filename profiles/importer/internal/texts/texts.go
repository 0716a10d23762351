// Package texts has the small tools for words and cells that both importers use.
package texts

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var colourCode = Pattern(`\x1b\[[0-9;]*m`)

// Tidy makes text safe to show: composed, on one line, with single spaces and
// without control or invisible characters.
func Tidy(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode().ReplaceAllString(text, "")
	}
	return norm.NFC.String(strings.Join(strings.Fields(strings.Map(Visible, text)), " "))
}

// Visible is for strings.Map: any space becomes a plain one, and what cannot be seen is dropped.
func Visible(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r >= ' ' && r <= '~':
		return r
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	}
	return r
}

// Clip keeps the first characters of a text.
func Clip(text string, most int) string {
	for at := range text {
		if most--; most < 0 {
			return strings.TrimSpace(text[:at])
		}
	}
	return text
}

// FoldedWords returns a text's words and numbers without case or accents.
func FoldedWords(text string) []string {
	folded := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r), r == 'º', r == 'ª':
			return -1
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFD.String(text))
	return strings.Fields(folded)
}

// Fold returns only a text's letters and digits, without case or accents.
func Fold(text string) string { return strings.Join(FoldedWords(text), "") }

// Vocabulary is folded words, each between spaces.
type Vocabulary string

// Has reports whether a folded word is among them.
func (v Vocabulary) Has(word string) bool {
	return word != "" && strings.Contains(string(v), " "+word+" ")
}

// Stems is the starts of folded words, each between spaces.
type Stems string

// Begins reports whether a word starts with one of the stems.
func (s Stems) Begins(word string) bool {
	for stem := range strings.FieldsSeq(string(s)) {
		if strings.HasPrefix(word, stem) {
			return true
		}
	}
	return false
}

// Within also finds the longer stems inside compounds such as "Stammklasse".
func (s Stems) Within(word string) bool {
	for stem := range strings.FieldsSeq(string(s)) {
		if strings.HasPrefix(word, stem) || len(stem) >= len("lehr") && strings.Contains(word, stem) {
			return true
		}
	}
	return false
}

// HasLetter reports whether a text has a letter of any alphabet.
func HasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// HasDigit reports whether a text has a digit.
func HasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// IsNumber reports whether a text is nothing but digits.
func IsNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// StartsSmall reports whether a text starts with a small letter.
func StartsSmall(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

// Count returns how many items match.
func Count[T any](items []T, matches func(T) bool) (n int) {
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

// Distinct returns each value that is not zero once, in the order of first sight.
func Distinct[T comparable](items []T) []T {
	var zero T
	seen := map[T]bool{zero: true}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool {
		was := seen[item]
		seen[item] = true
		return was
	})
}

// Some joins as many texts as a message has room for.
func Some(texts []string, separator string) string {
	const most, longest = 24, 40
	var shown []string
	for _, text := range texts[:min(len(texts), most)] {
		shown = append(shown, Clip(text, longest))
	}
	if len(texts) > most {
		shown = append(shown, "...")
	}
	return strings.Join(shown, separator)
}

// Pattern compiles on first use, which keeps it out of the kiosk's start-up.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
