package importer

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"

	"keyreef/profiles/importer/internal/texts"
)

// This file has what lists in Cyrillic need: their old encoding, classes and patronymics.

// isWindows1251 reports whether a text's high bytes make Cyrillic words in that
// encoding. About four letters in ten are then vowels. Greek, KOI8 and MS-DOS
// files give far fewer, and accented Latin letters stand alone or in pairs.
func isWindows1251(text string) bool {
	decoded := decodeWith(charmap.Windows1251, text)
	high, inWords, vowels := texts.Count([]rune(decoded), func(r rune) bool { return r > unicode.MaxASCII }), 0, 0
	for word := range strings.FieldsFuncSeq(strings.ToLower(decoded), func(r rune) bool { return !unicode.Is(unicode.Cyrillic, r) }) {
		if letters := []rune(word); len(letters) > 2 {
			inWords += len(letters)
			vowels += texts.Count(letters, func(r rune) bool { return strings.ContainsRune("аеєиіїоуюяыэё", r) })
		}
	}
	return 2*inWords > high && 10*vowels >= 3*inWords
}

// hyphenedClass fits the start of "2-Б клас", whose number is no list's marker.
var hyphenedClass = texts.Pattern(`^\d\d?-\p{Cyrillic}( |$)`)

var patronymic = texts.Pattern(`(?i)([оеє]вич|ілліч|[іїоеє]вна|ічна)$`)

// patronymicIn returns the place of the father's name in "Олена Іванівна Шевчук"
// or "Шевчук Олена Іванівна", or 0. The earlier one counts, as surnames end so too.
func patronymicIn(words []string) int {
	if len(words) < 3 {
		return 0
	}
	return 1 + slices.IndexFunc(words[1:], patronymic().MatchString)
}

// endsInPatronymic reports whether a name is in the order of official lists.
func endsInPatronymic(name string) bool {
	words := strings.Fields(name)
	return len(words) > 2 && patronymicIn(words) == len(words)-1
}

func hasPatronymic(name string) bool { return patronymicIn(strings.Fields(name)) > 0 }

// withoutPatronymic keeps the last word where surnames come last: "Анна Марія Станкевич".
func withoutPatronymic(name string, surnameFirst bool) string {
	words := strings.Fields(name)
	if at := patronymicIn(words); at > 0 && (surnameFirst || at < len(words)-1) {
		return strings.Join(slices.Delete(words, at, at+1), " ")
	}
	return name
}
