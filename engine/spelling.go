package engine

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const (
	// spellingGap is how many other words come before a missed one is back.
	spellingGap = 3
	// mostTries lets a round end even if a word is too hard today.
	mostTries = 3
)

// SpellingTry is a word of a list, and what a child wrote for it.
type SpellingTry struct{ Word, Typed string }

// Right reports whether the try is the list's word. Spaces round it do not count.
func (t SpellingTry) Right() bool { return tidy(t.Typed) == tidy(t.Word) }

func tidy(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), " ")) }

// Spelling is a round of words, in which a missed one comes back later.
type Spelling struct {
	waiting []string
	tries   map[string]int
	first   []SpellingTry
	length  int
}

// SpellingWords returns a list's items as a round asks for them: each once, and no empty one.
func SpellingWords(items []string) (words []string) {
	seen := map[string]bool{"": true}
	for _, item := range items {
		if word := tidy(item); !seen[word] {
			seen[word], words = true, append(words, word)
		}
	}
	return words
}

// NewSpelling returns a round of the words, in their order.
func NewSpelling(items []string) *Spelling {
	words := SpellingWords(items)
	return &Spelling{waiting: words, tries: map[string]int{}, length: len(words)}
}

// Finished reports whether no word is left.
func (s *Spelling) Finished() bool { return len(s.waiting) == 0 }

// Word returns the word to write now, or "" at the end.
func (s *Spelling) Word() string {
	if s.Finished() {
		return ""
	}
	return s.waiting[0]
}

// Answer takes a try at the word, and goes on to the next. At the end it does nothing.
func (s *Spelling) Answer(typed string) SpellingTry {
	if s.Finished() {
		return SpellingTry{}
	}
	try := SpellingTry{s.Word(), typed}
	s.waiting = s.waiting[1:]
	if s.tries[try.Word]++; s.tries[try.Word] == 1 {
		s.first = append(s.first, try)
	}
	if !try.Right() && s.tries[try.Word] < mostTries {
		s.waiting = slices.Insert(s.waiting, min(spellingGap, len(s.waiting)), try.Word)
	}
	return try
}

// Progress returns how many words will not come again, and how many there are. It never falls.
func (s *Spelling) Progress() (done, all int) { return s.length - len(s.waiting), s.length }

// FirstTries returns the first try at each word so far, as it was typed.
func (s *Spelling) FirstTries() []SpellingTry { return slices.Clone(s.first) }
