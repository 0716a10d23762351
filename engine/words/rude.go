package words

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// blockList is one or more parsed blocked.txt files.
type blockList struct {
	whole           map[string]bool
	starts          map[rune][]string // by their first letter, as there are many
	ends, fragments []string
}

// everyBlockList adds the file that stands beside the languages' folders.
var everyBlockList = sync.OnceValue(func() *blockList { return readBlockLists(append(Languages(), ".")...) })

func readBlockLists(folders ...string) *blockList {
	const usualSize = 400
	list := &blockList{whole: make(map[string]bool, usualSize*len(folders)), starts: map[rune][]string{}}
	for _, folder := range folders {
		for _, entry := range lines(folder, "blocked.txt") {
			list.add(entry)
		}
	}
	return list
}

// Rude returns the words of a text that any language's block list holds, each
// once and as written. It is meant for made-up syllables, since a class speaks
// more languages than its course does.
func Rude(text string) []string { return everyBlockList().find(text) }

// Rude returns the words of a text that this language's block list holds, each
// once and as written. It is meant for real words, which may be innocent here
// and rude elsewhere.
func (l *Language) Rude(text string) []string { return l.blocked().find(text) }

func (b *blockList) add(entry string) {
	stem := caseless(strings.Trim(entry, "*"))
	switch before, after := strings.HasPrefix(entry, "*"), strings.HasSuffix(entry, "*"); {
	case before && after:
		b.fragments = append(b.fragments, stem)
	case before:
		b.ends = append(b.ends, stem)
	case after:
		b.starts[initial(stem)] = append(b.starts[initial(stem)], stem)
	default:
		b.whole[stem] = true
	}
}

func (b *blockList) find(text string) []string {
	var found []string
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(norm.NFC.String(text), between) {
		if b.holds(caseless(word)) && !slices.Contains(found, word) {
			found = append(found, word)
		}
	}
	return found
}

func (b *blockList) holds(word string) bool {
	return b.whole[word] ||
		slices.ContainsFunc(b.starts[initial(word)], func(stem string) bool { return strings.HasPrefix(word, stem) }) ||
		slices.ContainsFunc(b.ends, func(stem string) bool { return strings.HasSuffix(word, stem) }) ||
		slices.ContainsFunc(b.fragments, func(stem string) bool { return strings.Contains(word, stem) })
}

// caseless evens out case, and ß against the ss of Swiss spelling and capitals.
// Accents stay, because they tell innocent words from rude ones.
func caseless(word string) string { return strings.ReplaceAll(strings.ToLower(word), "ß", "ss") }

func initial(word string) rune {
	first, _ := utf8.DecodeRuneInString(word)
	return first
}
