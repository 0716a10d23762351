package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const rarestTier = 4

// noTopic heads the words that serve lessons and rhymes, but belong to no topic.
const noTopic = "[-]"

// list is a parsed words.txt.
type list struct {
	words  []Word
	topics []string
	places map[string]int // a word's index in words
}

// parseList reads "[topic]" lines, each followed by "TIER: word word" lines.
func parseList(lines []string) (list, error) {
	size := 0 // counted first, so that nothing grows while the first screen waits
	for _, line := range lines {
		size += strings.Count(line, " ")
	}
	l := list{words: make([]Word, 0, size), places: make(map[string]int, size)}
	var topic []string // shared by all words that have only this topic
	for _, line := range lines {
		if line == noTopic {
			topic = []string{}
			continue
		}
		if name, ok := strings.CutPrefix(line, "["); ok {
			topic = []string{strings.TrimSuffix(name, "]")}
			if !slices.Contains(l.topics, topic[0]) {
				l.topics = append(l.topics, topic[0])
			}
			continue
		}
		label, texts, _ := strings.Cut(line, ":")
		tier, err := strconv.Atoi(label)
		if err != nil || tier < 1 || tier > rarestTier || topic == nil {
			return list{}, fmt.Errorf("%q: want a tier from 1 to %d and a colon, below a [topic]", line, rarestTier)
		}
		for text := range strings.FieldsSeq(texts) {
			l.add(Word{Text: text, Tier: tier, Topics: topic})
		}
	}
	return l, nil
}

// add appends a new word, or gives a known one a further topic.
func (l *list) add(word Word) {
	place, known := l.places[word.Text]
	if !known {
		l.places[word.Text] = len(l.words)
		l.words = append(l.words, word)
	} else if first := &l.words[place]; len(word.Topics) > 0 && !slices.Contains(first.Topics, word.Topics[0]) {
		first.Topics = slices.Concat(first.Topics, word.Topics)
	}
}

// find also knows a word that a game has given a capital.
func (l *list) find(text string) (place int, ok bool) {
	if place, ok = l.places[text]; !ok {
		place, ok = l.places[strings.ToLower(text)]
	}
	return place, ok
}
