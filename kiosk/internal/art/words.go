package art

import (
	"embed"
	"strings"
	"sync"
	"unicode"
)

// The largest size of a word's picture, and of a find's.
const (
	ThingWidth  = 14
	ThingHeight = 10
)

//go:embed words
var wordFiles embed.FS

// wordTables holds, for each language, the name of each word's picture.
var wordTables = sync.OnceValue(func() map[string]map[string]string {
	tables := map[string]map[string]string{}
	files, _ := wordFiles.ReadDir("words") // embedded, so it is there
	for _, file := range files {
		text, _ := wordFiles.ReadFile("words/" + file.Name())
		table := map[string]string{}
		for _, line := range contentLines(string(text)) {
			picture, words, _ := strings.Cut(line, " ")
			for word := range strings.FieldsSeq(strings.ToLower(words)) {
				table[word] = picture
			}
		}
		tables[strings.TrimSuffix(file.Name(), ".txt")] = table
	}
	return tables
})

// WordPicture returns the picture of a word of a course's language, if it has one.
// Capitals and marks round the word do not matter.
func WordPicture(language, word string) (*Sprite, bool) {
	word = strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
	name, ok := wordTables()[language][strings.ToLower(word)]
	if !ok {
		return nil, false
	}
	return Picture(name), true
}
