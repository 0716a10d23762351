package words

import (
	"slices"
	"strings"
)

// groups maps a word's place in the list to the places of the words that
// share a line with it.
type groups map[int][]int

// Related returns words of related meaning: cloud and umbrella for rain.
// Like the other relations it never holds the word itself, and is empty for a
// word that is not in the list.
func (l *Language) Related(word string) []Word { return l.companions(word, l.related()) }

// Family returns words of the same word family: player and playful for play.
func (l *Language) Family(word string) []Word { return l.companions(word, l.families()) }

func (l *Language) companions(word string, index groups) []Word {
	place, ok := l.find(word)
	if !ok {
		return nil
	}
	var found []Word
	for _, other := range index[place] {
		found = append(found, l.words[other])
	}
	return found
}

func (l *Language) indexGroups(lines []string) groups {
	index := groups{}
	for _, line := range lines {
		var members []int
		for text := range strings.FieldsSeq(line) {
			if place, ok := l.places[text]; ok {
				members = append(members, place)
			}
		}
		for _, member := range members {
			for _, other := range members {
				if other != member && !slices.Contains(index[member], other) {
					index[member] = append(index[member], other)
				}
			}
		}
	}
	return index
}
