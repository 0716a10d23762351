package course

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestDrill is the most keys that a beginner takes in at a glance.
const longestDrill = 4

// pieceFor returns the most natural piece that holds a key.
func (w *writer) pieceFor(key rune) piece {
	switch {
	case unicode.IsUpper(key):
		return w.capitalised(key)
	case unicode.IsLetter(key):
		if word := w.word(holding(key)); word.text != "" {
			return word
		}
		return w.syllableFor(key)
	case unicode.IsDigit(key):
		return w.number(key)
	case key == '+' || key == '=':
		return w.sum()
	default:
		return w.marked(key)
	}
}

// anyPiece returns a word if there is one, or else a piece for some letter.
func (w *writer) anyPiece() piece {
	if word := w.word(anything); word.text != "" {
		return word
	}
	return w.syllableFor(oneOf(w.rng, w.taughtWhere(w.index, unicode.IsLower)))
}

func anything(*item) bool { return true }

func holding(key rune) func(*item) bool {
	return func(it *item) bool { return strings.ContainsRune(it.Text, key) }
}

// word draws a real word. Words get longer and rarer as the course goes on;
// a somewhat harder one comes before a repeat.
func (w *writer) word(wanted func(*item) bool) piece {
	longest, rarest := 5+w.index/14, 2+w.index/55
	if w.gentle {
		longest, rarest = 4, 1
	}
	draw := func(longest, rarest int, worn func(string) bool) string {
		return w.pick(w.stock().words, func(it *item) bool {
			return it.length <= longest && it.Tier <= rarest && wanted(it) && !worn(it.Text)
		})
	}
	text := draw(longest, rarest, w.used)
	if text == "" {
		text = draw(longest+3, rarest+1, w.used)
	}
	if text == "" {
		text = draw(longest+3, rarest+1, w.recent)
	}
	return piece{text: text}
}

// syllableFor returns a syllable with a letter, or a drill if it has none.
func (w *writer) syllableFor(key rune) piece {
	text := w.pick(w.stock().syllables, func(it *item) bool { return holding(key)(it) && !w.used(it.Text) })
	if text == "" {
		return w.drill(key)
	}
	return piece{text, true}
}

// drill returns a short rhythm of a key and one other letter, such as "fjf".
func (w *writer) drill(key rune) piece {
	other := key
	for letters := w.taughtWhere(w.index, unicode.IsLower); other == key; {
		other = oneOf(w.rng, letters)
	}
	if home, ok := w.homeOf(key); ok {
		other = home
	}
	for {
		rhythm := oneOf(w.rng, []string{"ab", "ba", "aba", "bab", "aab", "abb", "baa", "aabb", "abab", "abba"})
		if text := strings.NewReplacer("a", string(key), "b", string(other)).Replace(rhythm); !w.recent(text) {
			return piece{text, true}
		}
	}
}

// capitalised returns a word that starts with a capital. One that is spelled
// so comes first, which keeps German nouns and verbs apart.
func (w *writer) capitalised(capital rune) piece {
	starting := func(r rune) func(*item) bool {
		return func(it *item) bool { return strings.HasPrefix(it.Text, string(r)) }
	}
	if word := w.word(starting(capital)); word.text != "" {
		return word
	}
	small := unicode.ToLower(capital)
	if word := w.word(starting(small)); word.text != "" {
		return piece{text: string(capital) + word.text[utf8.RuneLen(small):]}
	}
	return piece{string([]rune{capital, small}), true}
}

// marked returns a word with a punctuation mark.
func (w *writer) marked(mark rune) piece {
	shape, ok := w.shapes[mark]
	if ok {
		return piece{text: strings.Replace(shape, "_", w.word(isThing).text, 1)}
	}
	joined := w.pick(w.stock().joined, func(it *item) bool { return holding(mark)(it) && !w.used(it.Text) })
	// A language with few such words still has to find the key.
	return piece{text: cmp.Or(joined, w.word(isThing).text+string(mark))}
}

// isThing leaves out the little words, which look lost beside a mark.
func isThing(it *item) bool { return it.Topics[0] != "small" }

// number returns a number of up to three taught digits, one of them given.
func (w *writer) number(digit rune) piece {
	digits := []rune{digit}
	for range w.rng.IntN(3) {
		digits = append(digits, oneOf(w.rng, w.taughtWhere(w.index, unicode.IsDigit)))
	}
	text := string(shuffled(w.rng, digits))
	if len(text) > 1 && text[0] == '0' || w.recent(text) {
		return piece{}
	}
	return piece{text, true}
}

// sum returns a true sum that a first-grader can check.
func (w *writer) sum() piece {
	a, b := 1+w.rng.IntN(9), 1+w.rng.IntN(9)
	if text := fmt.Sprintf("%d + %d = %d", a, b, a+b); !w.used(text) {
		return piece{text: text}
	}
	return piece{}
}

// sentence draws a new sentence, if possible with one of the keys.
func (w *writer) sentence(keys string) piece {
	text := w.pick(w.stock().sentences, func(it *item) bool { return strings.ContainsAny(it.Text, keys) && w.unsaid(it) })
	if text == "" {
		text = w.pick(w.stock().sentences, w.unsaid)
	}
	return piece{text: text}
}

func (w *writer) unsaid(it *item) bool { return !slices.Contains(w.pieces, it.Text) }
