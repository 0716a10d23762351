package course

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"keyreef/engine/words"
)

// item is a piece of text, spelled for the layout.
type item struct {
	words.Word
	length int
	from   int // the lesson that teaches the last key it needs
}

// shelf holds items in the order in which they become typeable.
type shelf []item

// stock is everything that a course's texts are made of.
type stock struct {
	words, syllables, sentences, stories shelf
	// joined are the sentences' words with a mark inside, such as "don't".
	joined shelf
}

func (c *Course) newStock() *stock {
	plain := func(texts []string) shelf {
		list := make([]words.Word, len(texts))
		for i, text := range texts {
			list[i].Text = text
		}
		return c.shelve(list)
	}
	s := &stock{
		words:     c.shelve(c.language.Words()),
		sentences: plain(c.language.Sentences()),
		stories:   plain(c.language.Stories()),
		joined:    plain(joinedWords(slices.Concat(c.language.Sentences(), c.language.Stories()))),
	}
	s.syllables = plain(syllablesOf(s.words))
	return s
}

// shelve keeps the words that the course comes to teach, and that fit a lesson.
func (c *Course) shelve(list []words.Word) shelf {
	var s shelf
	for _, word := range list {
		word.Text = c.Spell(word.Text)
		length := utf8.RuneCountInString(word.Text)
		if from, ok := c.typeableFrom(word.Text); ok && length <= longestText {
			s = append(s, item{word, length, from})
		}
	}
	slices.SortStableFunc(s, func(a, b item) int { return cmp.Compare(a.from, b.from) })
	return s
}

func (c *Course) typeableFrom(text string) (index int, ok bool) {
	for _, r := range text {
		from, taught := c.taughtIn[r]
		if !taught {
			return 0, false
		}
		index = max(index, from)
	}
	return index, true
}

// upTo returns the items that are typeable in a lesson.
func (s shelf) upTo(index int) shelf {
	return s[:sort.Search(len(s), func(i int) bool { return s[i].from > index })]
}

func joinedWords(sentences []string) []string {
	found := map[string]bool{}
	isMark := func(r rune) bool { return !unicode.IsLetter(r) }
	for _, sentence := range sentences {
		for word := range strings.FieldsSeq(sentence) {
			if word = strings.TrimFunc(word, isMark); strings.ContainsFunc(word, isMark) {
				found[word] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// poolSize is about how many different words a game needs to stay fresh.
const poolSize = 60

// Pool returns the real words that a lesson's keys can type, for the games.
// While there are few, syllables and then short finger drills top them up.
func (c *Course) Pool(index int) []string {
	index = c.clamp(index)
	var pool []string
	for _, word := range c.stock().words.upTo(index) {
		pool = append(pool, word.Text)
	}
	topUp := func(text string) {
		if len(pool) < poolSize && !slices.Contains(pool, text) && !spellsRude("", text) {
			pool = append(pool, text)
		}
	}
	for _, syllable := range slices.Backward(c.stock().syllables.upTo(index)) {
		topUp(syllable.Text)
	}
	letters := c.taughtWhere(index, unicode.IsLower)
	groups := strings.Split(string(letters), "")
	for size := 2; size <= longestDrill && len(pool) < poolSize; size++ {
		var longer []string
		for _, group := range groups {
			for _, letter := range letters {
				longer = append(longer, group+string(letter))
				topUp(group + string(letter))
			}
		}
		groups = longer
	}
	return pool
}

func (c *Course) taughtWhere(index int, wanted func(rune) bool) []rune {
	return []rune(keep(c.Taught(index), wanted))
}
