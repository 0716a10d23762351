// Package lock turns a recovery phrase into the key of a school's sticks, and
// keeps the keys that a station has learnt.
package lock

import (
	"crypto/rand"
	_ "embed"
	"errors"
	"slices"
	"strings"
	"unicode"
)

// There are 256 words of four letters, so a word is a byte, and spaces do not matter.
const (
	wordLength   = 4
	phraseLength = 9 // words: 72 bits
)

//go:embed words.txt
var wordList string

// ErrNoPhrase says that a text cannot be a recovery phrase.
var ErrNoPhrase = errors.New("that is not a recovery phrase, which is nine words of four letters")

// NewPhrase returns a random recovery phrase.
func NewPhrase() string {
	words, choices := strings.Fields(wordList), make([]byte, phraseLength)
	_, _ = rand.Read(choices) // never fails
	phrase := make([]string, phraseLength)
	for i, choice := range choices {
		phrase[i] = words[choice]
	}
	return strings.Join(phrase, " ")
}

// IsPhrase reports whether NewKey takes a text.
func IsPhrase(typed string) bool {
	_, err := tidy(typed)
	return err == nil
}

// tidy returns a phrase as NewPhrase wrote it, whatever case and spacing it was typed in.
func tidy(typed string) (string, error) {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, typed)
	if len(letters) != phraseLength*wordLength {
		return "", ErrNoPhrase
	}
	var phrase []string
	for word := range slices.Chunk([]byte(letters), wordLength) {
		if !slices.Contains(strings.Fields(wordList), string(word)) {
			return "", ErrNoPhrase
		}
		phrase = append(phrase, string(word))
	}
	return strings.Join(phrase, " "), nil
}
