package course

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

const (
	// shortestText lets a child earn three stars with one miss, which needs 33.
	shortestText = 35
	longestText  = 200
	// recentPieces is how long a word rests before it may come again.
	recentPieces = 3
	// From lesson variedFrom on there are keys enough for no word to come more than mostRepeats times.
	variedFrom, mostRepeats = 19, 2
)

// outerMarks are those that stand beside a word, not inside it.
const outerMarks = ` .,:;?!¿¡"()`

// piece is a word, a sentence or a group of keys. The zero value is no piece.
type piece struct {
	text   string
	madeUp bool // nobody has read it, so it must be screened
}

// writer builds one text of least to most characters out of pieces.
type writer struct {
	*Course
	index       int
	rng         *rand.Rand
	least, most int
	gentle      bool // keep to the short, common words of the first lessons

	sayable func() []item // the lesson's syllables, cut when first needed

	pieces []string
	length int
	madeUp string // the made-up pieces that the text ends on, without spaces
}

// newWriter aims at a length, give or take slack.
func (c *Course) newWriter(index int, rng *rand.Rand, length, slack int) *writer {
	least := max(length-slack, shortestText)
	return &writer{
		Course: c, index: index, rng: rng, least: least, most: min(least+2*slack, longestText),
		sayable: sync.OnceValue(func() []item { return c.syllables(index) }),
	}
}

// knows reports whether a key has been taught by this lesson.
func (w *writer) knows(key rune) bool { return w.teaches(key) && w.taughtIn[key] <= w.index }

// room returns the length of the longest piece that still fits.
func (w *writer) room() int { return w.most - w.length - min(len(w.pieces), 1) }

// add appends the first of the pieces that fits and is not rude.
func (w *writer) add(choices ...piece) bool {
	for _, p := range choices {
		length := utf8.RuneCountInString(p.text)
		if length == 0 || length > w.room() || !w.mayAdd(p) {
			continue
		}
		w.length += length + min(len(w.pieces), 1)
		w.pieces = append(w.pieces, p.text)
		if p.madeUp {
			w.madeUp += p.text
		} else {
			w.madeUp = ""
		}
		return true
	}
	return false
}

func (w *writer) mayAdd(p piece) bool {
	if p.madeUp && !w.mayMakeUp(w.madeUp, p.text) {
		return false
	}
	// A sentence may need "the" three times. A key alone is no word, and nor is a new key's drill.
	drill := p.madeUp && (utf8.RuneCountInString(p.text) == 1 || w.lessons[w.index].Kind == Meet)
	if !drill && !strings.Contains(p.text, " ") && w.tooOften(p.text) {
		return false
	}
	if len(w.pieces) == 0 {
		return true
	}
	last := w.pieces[len(w.pieces)-1]
	twoLetters := utf8.RuneCountInString(last+p.text) == 2 // are read as one group
	return !w.rudeTogether(last, p.text) && (!twoLetters || !spellsRude("", last+p.text))
}

// tooOften reports whether adding a text would repeat one of its words too often.
func (w *writer) tooOften(text string) bool {
	if w.index < variedFrom {
		return false
	}
	all := wordsOf(strings.Join(w.pieces, " ") + " " + text)
	return slices.ContainsFunc(wordsOf(text), func(word string) bool {
		return len(slices.DeleteFunc(slices.Clone(all), func(other string) bool { return other != word })) > mostRepeats
	})
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(outerMarks, r) })
}

// fill adds pieces until the text is long enough. When a source runs dry,
// words, syllables and drills step in, so a text always reaches its length.
func (w *writer) fill(next func() piece) string {
	const patience = 8
	for refused := 0; w.length < w.least; {
		source := next
		if refused >= 4*patience { // with two keys, the screening can refuse every drill
			source = func() piece { return alone(oneOf(w.rng, w.taughtWhere(w.index, unicode.IsLower))) }
		} else if refused >= patience {
			source = w.anyPiece
		}
		if refused++; w.add(source()) {
			refused = 0
		}
	}
	return strings.Join(w.pieces, " ")
}

// inTurn makes a source that serves the keys one after another, or any word
// when there are no keys.
func (w *writer) inTurn(keys []rune, serve func(rune) piece) func() piece {
	if len(keys) == 0 {
		return w.anyPiece
	}
	turn := w.rng.IntN(len(keys))
	return func() piece {
		turn++
		return serve(keys[turn%len(keys)])
	}
}

// pick draws evenly from the items that fit, are wanted, and meet the
// first of the wishes that any of them meets.
func (w *writer) pick(items []item, wanted func(*item) bool, wishes ...func(*item) bool) string {
	room := w.room()
	// A few blind draws usually spare the walk along the whole shelf.
	for range min(len(items), 32) {
		if it := &items[w.rng.IntN(len(items))]; it.length <= room && wanted(it) && wishes[0](it) {
			return it.Text
		}
	}
	var candidates []*item
	for i := range items {
		if it := &items[i]; it.length <= room && wanted(it) {
			candidates = append(candidates, it)
		}
	}
	w.rng.Shuffle(len(candidates), func(i, j int) { candidates[i], candidates[j] = candidates[j], candidates[i] })
	for _, wish := range wishes {
		if i := slices.IndexFunc(candidates, wish); i >= 0 {
			return candidates[i].Text
		}
	}
	return ""
}

func (w *writer) unused(it *item) bool { return !w.used(it.Text) }

func (w *writer) rested(it *item) bool { return !w.recent(it.Text) }

func (w *writer) used(text string) bool { return containsWord(w.pieces, text) }

func (w *writer) recent(text string) bool {
	return containsWord(w.pieces[max(0, len(w.pieces)-recentPieces):], text)
}

// containsWord also finds a word that has been given a capital or a mark.
func containsWord(pieces []string, text string) bool {
	return slices.ContainsFunc(pieces, func(p string) bool {
		return strings.EqualFold(strings.Trim(p, outerMarks), text)
	})
}

func oneOf[T any](rng *rand.Rand, choices []T) T { return choices[rng.IntN(len(choices))] }

func shuffled[T any](rng *rand.Rand, list []T) []T {
	list = slices.Clone(list)
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}
