// Package words holds each language's words, sentences and stories, written
// for ages 6 to 11, and the relations between words that the games use.
//
// A language is a folder of text files under data, so adding one needs no Go.
// The word list is an allow-list: lessons and games show a real word only if
// it stands there. The block lists behind [Rude] are a second line of defence,
// for text that nobody has read: generated syllables and imported lists.
//
// [Load] reads the word list alone. Everything else is parsed on first use,
// which keeps it off the path to the first screen. All of it is safe for
// concurrent use, and returned slices are shared: copy before changing one.
package words

//go:generate go run generate_sounds.go

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
)

//go:embed data
var data embed.FS

// Word is one entry of a language's list.
type Word struct {
	// Text is spelled as in mid-sentence, so German nouns have their capital.
	Text string
	// Tier is 1 for a word that a six-year-old knows, 2 for eight, 3 for
	// eleven, and 4 for a long or rare one.
	Tier int
	// Topics are ids that all languages share, such as "sea".
	Topics []string
}

// Language is one language's data.
type Language struct {
	code   string
	traits Traits
	list

	phrases, sentences, stories func() []string
	serial                      func() Serial
	related, families           func() groups
	sounds                      func() soundIndex
	blocked                     func() *blockList
}

// loader reads each part of a language once, when it is first asked for.
type loader struct {
	traits   func() (Traits, error)
	language func() (*Language, error)
}

var loaders sync.Map // of a code to its loader

func loaderOf(code string) (loader, error) {
	known, ok := loaders.Load(code)
	if !ok {
		if !slices.Contains(Languages(), code) {
			return loader{}, fmt.Errorf("unknown language %q: choose one of %s", code, strings.Join(Languages(), ", "))
		}
		known, _ = loaders.LoadOrStore(code, loader{
			traits:   sync.OnceValues(func() (Traits, error) { return readTraits(code) }),
			language: sync.OnceValues(func() (*Language, error) { return load(code) }),
		})
	}
	return known.(loader), nil
}

// Languages returns the codes that [Load] accepts, sorted.
func Languages() []string {
	entries, _ := data.ReadDir("data") // the folder is embedded, so it exists
	var codes []string
	for _, entry := range entries {
		if entry.IsDir() && Has(entry.Name(), traitsFile) && Has(entry.Name(), "words.txt") {
			codes = append(codes, entry.Name())
		}
	}
	return codes
}

// Has reports whether a language's folder holds a file, such as "stories.txt".
func Has(language, file string) bool {
	_, err := fs.Stat(data, path.Join("data", language, file))
	return err == nil
}

// Load returns the language with a code such as "en".
func Load(language string) (*Language, error) {
	loader, err := loaderOf(language)
	if err != nil {
		return nil, err
	}
	return loader.language()
}

func load(code string) (*Language, error) {
	traits, err := TraitsOf(code)
	if err != nil {
		return nil, err
	}
	parsed, err := parseList(lines(code, "words.txt"))
	if err != nil {
		return nil, fmt.Errorf("word list of %s: %w", code, err)
	}
	l := &Language{code: code, traits: traits, list: parsed}
	l.phrases = sync.OnceValue(func() []string { return lines(code, "phrases.txt") })
	l.serial = sync.OnceValue(func() Serial { return parseSerial(lines(code, "serial.txt")) })
	l.sentences = sync.OnceValue(func() []string { return lines(code, "sentences.txt") })
	l.stories = sync.OnceValue(func() []string { return lines(code, "stories.txt") })
	l.related = sync.OnceValue(func() groups { return l.indexGroups(lines(code, "related.txt")) })
	l.families = sync.OnceValue(func() groups { return l.indexGroups(lines(code, "families.txt")) })
	l.sounds = sync.OnceValue(func() soundIndex { return l.indexSounds(lines(code, "sounds.txt")) })
	l.blocked = sync.OnceValue(func() *blockList { return readBlockLists(code) })
	return l, nil
}

// Code returns the language's code.
func (l *Language) Code() string { return l.code }

// Words returns every word once, in the order of the file.
func (l *Language) Words() []Word { return slices.Clip(l.words) }

// Topics returns the topic ids, in the order of the file.
func (l *Language) Topics() []string { return slices.Clip(l.topics) }

// Phrases returns groups of a few words, without marks, for the lessons before sentences.
func (l *Language) Phrases() []string { return l.phrases() }

// Serial returns the parts that serial stories are made of.
func (l *Language) Serial() Serial { return l.serial() }

// Sentences returns single sentences of up to 70 characters.
func (l *Language) Sentences() []string { return l.sentences() }

// Stories returns little stories of up to 195 characters.
func (l *Language) Stories() []string { return l.stories() }

// lines returns a data file's lines without blank ones and comments. A file
// that a language does not have is empty.
func lines(folder, name string) []string {
	content, _ := data.ReadFile(path.Join("data", folder, name))
	kept := make([]string, 0, bytes.Count(content, []byte("\n")))
	for line := range strings.Lines(string(content)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			kept = append(kept, line)
		}
	}
	return slices.Clip(kept)
}
