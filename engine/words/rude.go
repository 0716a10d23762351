package words

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// blockList is one or more parsed blocked.txt files.
type blockList struct {
	whole                   map[string]bool
	starts, ends, fragments []string
}

// everyLanguage is the key of the union of all block lists.
const everyLanguage = ""

var blockLists = sync.OnceValue(func() map[string]*blockList {
	lists := map[string]*blockList{everyLanguage: {whole: map[string]bool{}}}
	for _, code := range Languages() {
		lists[code] = &blockList{whole: map[string]bool{}}
		for _, entry := range lines(code, "blocked.txt") {
			lists[code].add(entry)
			lists[everyLanguage].add(entry)
		}
	}
	return lists
})

// Rude returns the words of a text that any language's block list holds, each
// once and as written. It is meant for made-up syllables, since a class speaks
// more languages than its course does.
func Rude(text string) []string { return blockLists()[everyLanguage].find(text) }

// Rude returns the words of a text that this language's block list holds, each
// once and as written. It is meant for real words, which may be innocent here
// and rude elsewhere.
func (l *Language) Rude(text string) []string { return blockLists()[l.code].find(text) }

func (b *blockList) add(entry string) {
	stem := fold(strings.Trim(entry, "*"))
	switch before, after := strings.HasPrefix(entry, "*"), strings.HasSuffix(entry, "*"); {
	case before && after:
		b.fragments = append(b.fragments, stem)
	case before:
		b.ends = append(b.ends, stem)
	case after:
		b.starts = append(b.starts, stem)
	default:
		b.whole[stem] = true
	}
}

func (b *blockList) find(text string) []string {
	var found []string
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(norm.NFC.String(text), between) {
		if b.holds(fold(word)) && !slices.Contains(found, word) {
			found = append(found, word)
		}
	}
	return found
}

func (b *blockList) holds(word string) bool {
	matches := func(stems []string, match func(word, stem string) bool) bool {
		return slices.ContainsFunc(stems, func(stem string) bool { return match(word, stem) })
	}
	return b.whole[word] || matches(b.starts, strings.HasPrefix) || matches(b.ends, strings.HasSuffix) ||
		matches(b.fragments, strings.Contains)
}

// fold evens out case, and ß against the ss of Swiss spelling and capitals.
// Accents stay, because they tell innocent words from rude ones.
func fold(word string) string { return strings.ReplaceAll(strings.ToLower(word), "ß", "ss") }
