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

var wordTables sync.Map // of a language to the name of each word's picture

func wordTable(language string) map[string]string {
	if table, ok := wordTables.Load(language); ok {
		return table.(map[string]string)
	}
	text, _ := wordFiles.ReadFile("words/" + language + ".txt") // with no file, no word has a picture
	table := map[string]string{}
	for _, line := range contentLines(string(text)) {
		picture, words, _ := strings.Cut(line, " ")
		for word := range strings.FieldsSeq(strings.ToLower(words)) {
			table[word] = picture
		}
	}
	wordTables.Store(language, table)
	return table
}

// WordPicture returns the picture of a word of a course's language, if it has one.
// Capitals and marks round the word do not matter.
func WordPicture(language, word string) (*Sprite, bool) {
	word = strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
	name, ok := wordTable(language)[strings.ToLower(word)]
	if !ok {
		return nil, false
	}
	return Picture(name), true
}
