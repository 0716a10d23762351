package dash

import (
	"slices"
	"strings"
	"unicode/utf8"

	"keyreef/engine/words"
)

// Relation is how one word leads to the next.
type Relation uint8

// The relations.
const (
	Meaning Relation = iota
	Family           // the same word family, or else the same field
	Rhymes
	SoundsAlike
)

// accentsTopic is a topic of every language that has them: the words with an accent.
const accentsTopic = "accents"

// Source is where a game's words come from.
type Source struct {
	Language *words.Language
	Relation Relation
	// Topic is one of the language's, or "accents", or empty for all words.
	Topic string
	// List is a teacher's words, in place of a topic. They stay as they are written.
	List []string
	// Spell returns a word as the child's keyboard writes it, and whether the child
	// can type it. It is not asked about List and Spare.
	Spell func(string) (string, bool)
	// Spare are syllables and drills, for a child whose keys make too few words.
	Spare []string
}

// shelf says how welcome a word is. A level goes down a shelf only when it has
// used up the one above.
type shelf uint8

const (
	askedFor shelf = iota
	offTopic
	spare
)

// entry is a word that a game can deal.
type entry struct {
	words.Word        // as the language lists it; a word from elsewhere has tier 0
	spelled    string // as it is typed
	length     int
	shelf      shelf
}

// entries returns each word once. Words that differ only in case count as one,
// since a capital would make them the same.
func (s Source) entries() []entry {
	all := make([]entry, 0, len(s.List)+len(s.Language.Words()))
	places := make(map[string]int, cap(all))
	add := func(word words.Word, spelled string, shelf shelf) {
		key, next := strings.ToLower(spelled), entry{word, spelled, utf8.RuneCountInString(spelled), shelf}
		if place, known := places[key]; !known {
			places[key], all = len(all), append(all, next)
		} else if shelf < all[place].shelf {
			all[place] = next
		}
	}
	for _, text := range s.List {
		add(words.Word{Text: text}, text, askedFor)
	}
	for _, word := range s.Language.Words() {
		if spelled, ok := s.Spell(word.Text); ok {
			add(word, spelled, s.shelfOf(word, spelled))
		}
	}
	for _, text := range s.Spare {
		add(words.Word{Text: text}, text, spare)
	}
	return all
}

func (s Source) shelfOf(word words.Word, spelled string) shelf {
	if len(s.List) == 0 && (s.Topic == "" || slices.Contains(word.Topics, s.Topic) ||
		s.Topic == accentsTopic && strings.ContainsFunc(spelled, s.Language.Traits().IsAccented)) {
		return askedFor
	}
	return offTopic
}

// Topics returns the topics, "accents" among them, of which the child can type
// enough words for the first two levels.
func (s Source) Topics() []string {
	const enough = 2*extraWords + 1 + 2
	s.List, s.Spare, s.Topic = nil, nil, accentsTopic
	counts := map[string]int{}
	for _, e := range s.entries() {
		for _, topic := range e.Topics {
			counts[topic]++
		}
		if e.shelf == askedFor {
			counts[accentsTopic]++
		}
	}
	return slices.DeleteFunc(slices.Concat(s.Language.Topics(), []string{accentsTopic}), func(topic string) bool { return counts[topic] < enough })
}

func (s Source) companions(word string) []words.Word {
	switch s.Relation {
	case Family:
		return s.Language.Family(word)
	case Rhymes:
		return s.Language.Rhymes(word)
	case SoundsAlike:
		return s.Language.SoundsLike(word)
	default:
		return s.Language.Related(word)
	}
}
