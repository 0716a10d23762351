package course

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// longestDrill is the most keys that a beginner takes in at a glance.
const longestDrill = 4

// pieceFor returns the most natural piece that holds a key.
func (w *writer) pieceFor(key rune) piece {
	switch {
	case unicode.IsUpper(key):
		return w.capitalised(key)
	case unicode.IsLetter(key):
		if word := w.word(holding(key)); w.fresh(word) {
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

// fresh reports whether there is a word, and the text has not had it. A gentle
// text likes repeats.
func (w *writer) fresh(word piece) bool { return word.text != "" && (w.gentle || !w.used(word.text)) }

// anyPiece returns a new word if there is one, or else a piece for some letter.
func (w *writer) anyPiece() piece {
	if word := w.word(anything); word.text != "" && !w.used(word.text) {
		return word
	}
	return w.syllableFor(oneOf(w.rng, w.taughtWhere(w.index, unicode.IsLower)))
}

func anything(*item) bool { return true }

func holding(key rune) func(*item) bool {
	return func(it *item) bool { return strings.ContainsRune(it.Text, key) }
}

func about(topic string) func(*item) bool {
	return func(it *item) bool { return slices.Contains(it.Topics, topic) }
}

// word draws a real word. Words get longer and rarer as the course goes on;
// a somewhat harder one comes before a repeat.
func (w *writer) word(wanted func(*item) bool) piece {
	longest, rarest := 5+w.index/18, 2+w.index/75
	if w.gentle {
		longest, rarest = 4, 1
	}
	easy := func(it *item) bool { return it.length <= longest && it.Tier <= rarest && w.unused(it) }
	inReach := func(it *item) bool { return it.length <= longest+3 && it.Tier <= rarest+1 && wanted(it) }
	return piece{text: w.pick(w.stock.words().upTo(w.index), inReach, easy, w.unused, w.rested)}
}

// syllableFor returns a syllable with a letter, or a drill if it has none.
func (w *writer) syllableFor(key rune) piece {
	if w.options.RealWords {
		if word := w.word(holding(key)); w.fresh(word) {
			return word
		}
		return alone(key)
	}
	if text := w.pick(w.sayable(), holding(key), w.unused, w.rested); text != "" {
		return piece{text, true}
	}
	return w.drill(key)
}

// drill returns a short rhythm of a key and one other letter, such as "fjf".
func (w *writer) drill(key rune) piece {
	if w.options.RealWords {
		return alone(key)
	}
	other := key
	for letters := w.taughtWhere(w.index, unicode.IsLower); other == key; {
		other = oneOf(w.rng, letters)
	}
	if home, ok := w.homeOf(key); ok {
		other = home
	}
	rhythms := []string{"ab", "ba", "aba", "bab", "aab", "baa", "aabb", "abab", "abba"}
	if w.index == 0 || w.gentle || unicode.IsDigit(key) {
		rhythms = rhythms[:4]
	}
	for {
		rhythm := oneOf(w.rng, rhythms)
		if text := strings.NewReplacer("a", string(key), "b", string(other)).Replace(rhythm); !w.recent(text) {
			return piece{text, true}
		}
	}
}

func alone(key rune) piece { return piece{string(key), true} }

// group returns a few keys as one piece, or only the first of them to a child
// who is given real words only.
func (w *writer) group(keys ...rune) piece {
	if w.options.RealWords {
		return alone(keys[0])
	}
	return piece{string(keys), true}
}

// capitalised returns a word that starts with a capital. Where capitals mark
// nouns, no other word is given one.
func (w *writer) capitalised(capital rune) piece {
	small := unicode.ToLower(capital)
	initial := string(small)
	if w.stock.capitalNouns() {
		initial = string(capital)
	}
	if word := w.word(func(it *item) bool { return strings.HasPrefix(it.Text, initial) }); word.text != "" {
		return piece{text: string(capital) + word.text[len(initial):]}
	}
	for _, letters := range [][]rune{{capital, small}, {capital, small, capital}} {
		if p := w.group(letters...); !w.recent(p.text) || w.options.RealWords {
			return p
		}
	}
	return piece{}
}

// marked returns a word with a punctuation mark, as the mark's lesson shows it.
func (w *writer) marked(mark rune) piece {
	shape, shaped := w.shapes[mark]
	if !shaped {
		if slices.ContainsFunc(w.stock.joined().items, func(it item) bool { return strings.ContainsRune(it.Text, mark) }) {
			return piece{text: w.pick(w.stock.joined().upTo(w.index), holding(mark), w.unused, w.rested)}
		}
		// Spanish has no apostrophe, but quotes with that key.
		if word := w.word(anything).text; word != "" {
			return piece{text: string(mark) + word + string(mark)}
		}
		return piece{}
	}
	word := w.word(about(w.lessons[w.taughtIn[mark]].Topic)).text
	first, size := utf8.DecodeRuneInString(word)
	capital := unicode.ToUpper(first)
	if word == "" || !w.knows(capital) {
		return piece{}
	}
	return piece{text: strings.NewReplacer("_", word, "^", string(capital)+word[size:]).Replace(shape)}
}

// number returns a number of up to three taught digits, one of them given.
// Every other one counts something, as in "47 frogs".
func (w *writer) number(digit rune) piece {
	digits := []rune{digit}
	for range w.rng.IntN(3) {
		digits = append(digits, oneOf(w.rng, w.taughtWhere(w.index, unicode.IsDigit)))
	}
	text := string(shuffled(w.rng, digits))
	if len(text) > 1 && text[0] == '0' || w.recent(text) || spellsRude("", text) {
		return piece{}
	}
	things := oneOf(w.rng, w.plurals)
	count, _ := strconv.Atoi(text) // it is all digits
	if w.madeUp != "" && takesPlural(w.language.Code(), count) && !strings.Contains(strings.Join(w.pieces, ""), things) {
		return piece{text: text + " " + w.Spell(things)}
	}
	return piece{text, true}
}

// takesPlural reports whether a plan's plurals may follow a number. They are the
// forms that follow 5: Polish and Ukrainian have another for 2, 3 and 24. Languages
// disagree on what follows 0 and 1.
func takesPlural(code string, count int) bool {
	form := func(n int) plural.Form { return plural.Cardinal.MatchPlural(language.Make(code), n, 0, 0, 0, 0) }
	return count > 1 && form(count) == form(5)
}

// sum returns a true sum that a first-grader can check. It has no spaces, or a
// row of sums would run into one another.
func (w *writer) sum() piece {
	a, b := 1+w.rng.IntN(9), 1+w.rng.IntN(9)
	if text := fmt.Sprintf("%d+%d=%d", a, b, a+b); !w.used(text) {
		return piece{text: text}
	}
	return piece{}
}

// phrase draws a new phrase, if possible one of those that the latest keys have brought.
func (w *writer) phrase() piece {
	const newest = 20
	all := w.stock.phrases().upTo(w.index)
	varied := func(it *item) bool { return w.unsaid(it) && !w.tooOften(it.Text) }
	return piece{text: cmp.Or(w.pick(all[max(len(all)-newest, 0):], varied, anything), w.pick(all, varied, anything))}
}

// sentence draws a new sentence, if possible with one of the keys.
func (w *writer) sentence(keys string) piece {
	if p := w.sentenceWith(keys); p.text != "" {
		return p
	}
	return piece{text: w.pick(w.stock.sentences().upTo(w.index), anything, w.unsaid)}
}

func (w *writer) sentenceWith(keys string) piece {
	wanted := func(it *item) bool { return strings.ContainsAny(it.Text, keys) }
	return piece{text: w.pick(w.stock.sentences().upTo(w.index), wanted, w.unsaid)}
}

func (w *writer) unsaid(it *item) bool { return !slices.Contains(w.pieces, it.Text) }
