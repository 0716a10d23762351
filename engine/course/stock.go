package course

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"keyreef/engine/words"
)

// item is a piece of text, spelled for the layout.
type item struct {
	*words.Word
	length int
}

// shelf holds items in the order in which they become typeable.
type shelf struct {
	items []item
	ends  []int // how many are typeable in each lesson
}

// stock is everything that a course's texts are made of. Each part is made when
// a text first needs it, so the first screen waits for little.
type stock struct {
	words, phrases, sentences, stories func() shelf
	// joined are the sentences' words with a mark inside, such as "don't".
	joined func() shelf
	// nouns are the short words, in small letters, that are only right with a capital.
	nouns func() map[string]bool
}

func (c *Course) newStock() stock {
	plain := func(texts func() []string) func() shelf {
		return sync.OnceValue(func() shelf {
			all := texts()
			list := make([]words.Word, len(all))
			for i, text := range all {
				list[i].Text = text
			}
			return c.shelve(list)
		})
	}
	return stock{
		words:     sync.OnceValue(func() shelf { return c.shelve(c.language.Words()) }),
		phrases:   plain(c.language.Phrases),
		sentences: plain(c.language.Sentences),
		stories:   plain(c.language.Stories),
		joined:    plain(func() []string { return joinedWords(slices.Concat(c.language.Sentences(), c.language.Stories())) }),
		nouns:     sync.OnceValue(func() map[string]bool { return shortNouns(c.language.Words()) }),
	}
}

// shelve keeps the words that the course comes to teach. It sorts them by
// counting, since there are few lessons and many words.
func (c *Course) shelve(list []words.Word) shelf {
	typeableFrom := c.typeability()
	from, next := make([]int, len(list)), make([]int, len(c.lessons))
	respelled := map[int]*words.Word{}
	for i, word := range list {
		if from[i] = typeableFrom(word.Text); from[i] == never {
			respelled[i] = &words.Word{Text: c.Spell(word.Text), Tier: word.Tier, Topics: word.Topics}
			from[i] = typeableFrom(respelled[i].Text)
		}
		if from[i] != never {
			next[from[i]]++
		}
	}
	total := 0
	for index, count := range next {
		next[index], total = total, total+count
	}
	items := make([]item, total)
	for i, index := range from {
		if index != never {
			word := cmp.Or(respelled[i], &list[i])
			items[next[index]] = item{word, utf8.RuneCountInString(word.Text)}
			next[index]++
		}
	}
	return shelf{items: items, ends: next}
}

// never is the lesson of a character that the course does not teach.
const never = math.MaxInt

// typeability returns a function that finds the lesson with a text's last new key.
func (c *Course) typeability() func(text string) int {
	lessonOf := slices.Repeat([]int{never}, int(slices.Max(slices.Collect(maps.Keys(c.taughtIn))))+1)
	for key, index := range c.taughtIn {
		lessonOf[key] = index
	}
	return func(text string) (index int) {
		for _, r := range text {
			if int(r) >= len(lessonOf) {
				return never
			}
			index = max(index, lessonOf[r])
		}
		return index
	}
}

// upTo returns the items that are typeable in a lesson.
func (s shelf) upTo(index int) []item { return s.items[:s.ends[index]] }

func shortNouns(list []words.Word) map[string]bool {
	nouns := map[string]bool{}
	for _, word := range list {
		if utf8.RuneCountInString(word.Text) <= longestDrill {
			small := strings.ToLower(word.Text)
			noun, met := nouns[small]
			nouns[small] = small != word.Text && (noun || !met)
		}
	}
	maps.DeleteFunc(nouns, func(_ string, noun bool) bool { return !noun })
	return nouns
}

// capitalNouns reports whether capitals mark nouns, as in German.
func (s stock) capitalNouns() bool {
	const mostNames = 20
	return len(s.nouns()) > mostNames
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
	for _, word := range c.stock.words().upTo(index) {
		pool = append(pool, word.Text)
	}
	if len(pool) >= poolSize {
		return pool
	}
	letters := c.taughtWhere(index, unicode.IsLower)
	groups := strings.Split(string(letters), "")
	if c.options.RealWords {
		return append(pool, slices.DeleteFunc(groups, func(letter string) bool { return slices.Contains(pool, letter) })...)
	}
	topUp := func(text string) {
		if len(pool) < poolSize && !slices.Contains(pool, text) && c.mayMakeUp("", text) {
			pool = append(pool, text)
		}
	}
	for _, syllable := range c.syllables(index) {
		topUp(syllable.Text)
	}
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
