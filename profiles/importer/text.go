package importer

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var colourCode = pattern(`\x1b\[[0-9;]*m`)

// tidy makes text safe to show: composed, on one line, with single spaces and
// without control or invisible characters.
func tidy(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode().ReplaceAllString(text, "")
	}
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r >= ' ' && r <= '~':
			return r
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

// clip keeps the first characters of a text.
func clip(text string, most int) string {
	for at := range text {
		if most--; most < 0 {
			return strings.TrimSpace(text[:at])
		}
	}
	return text
}

// foldedWords returns a text's words and numbers without case or accents.
func foldedWords(text string) []string {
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

// fold returns only a text's letters and digits, without case or accents.
func fold(text string) string { return strings.Join(foldedWords(text), "") }

// vocabulary is folded words, each between spaces.
type vocabulary string

func (v vocabulary) has(word string) bool {
	return word != "" && strings.Contains(string(v), " "+word+" ")
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
func hasDigit(text string) bool  { return strings.ContainsFunc(text, unicode.IsDigit) }
func isNumber(text string) bool  { return text != "" && strings.Trim(text, "0123456789") == "" }

func count[T any](items []T, matches func(T) bool) (n int) {
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

// distinct returns each value that is not zero once, in the order of first sight.
func distinct[T comparable](items []T) []T {
	var zero T
	seen := map[T]bool{zero: true}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool {
		was := seen[item]
		seen[item] = true
		return was
	})
}

// some joins as many texts as a message has room for.
func some(texts []string, separator string) string {
	const most, longest = 24, 40
	var shown []string
	for _, text := range texts[:min(len(texts), most)] {
		shown = append(shown, clip(text, longest))
	}
	if len(texts) > most {
		shown = append(shown, "...")
	}
	return strings.Join(shown, separator)
}

// pattern compiles on first use, which keeps it out of the kiosk's start-up.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
