package course

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// shortestText lets a child earn three stars with one miss, which needs 33.
	shortestText = 35
	longestText  = 200
	// recentPieces is how long a word rests before it may come again.
	recentPieces = 3
)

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

	pieces []string
	length int
	madeUp string // the made-up pieces that the text ends on, without spaces
}

// newWriter aims at a length, give or take slack.
func (c *Course) newWriter(index int, rng *rand.Rand, length, slack int) *writer {
	least := max(length-slack, shortestText)
	return &writer{Course: c, index: index, rng: rng, least: least, most: min(least+2*slack, longestText)}
}

// room returns the length of the longest piece that still fits.
func (w *writer) room() int { return w.most - w.length - min(len(w.pieces), 1) }

// add appends the first of the pieces that fits and is not rude.
func (w *writer) add(choices ...piece) bool {
	for _, p := range choices {
		length := utf8.RuneCountInString(p.text)
		if length == 0 || length > w.room() || p.madeUp && spellsRude(w.madeUp, p.text) {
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

// fill adds pieces until the text is long enough. When a source runs dry,
// words, syllables and drills step in, so a text always reaches its length.
func (w *writer) fill(next func() piece) string {
	const patience = 8
	for refused := 0; w.length < w.least; {
		source := next
		if refused >= patience {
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

// pick draws evenly from the typeable items that fit and are wanted.
func (w *writer) pick(s shelf, wanted func(*item) bool) string {
	s = s.upTo(w.index)
	room := w.room()
	// A few blind draws usually spare the walk along the whole shelf.
	for range min(len(s), 32) {
		if it := &s[w.rng.IntN(len(s))]; it.length <= room && wanted(it) {
			return it.Text
		}
	}
	chosen, seen := "", 0
	for i := range s {
		if it := &s[i]; it.length <= room && wanted(it) {
			if seen++; w.rng.IntN(seen) == 0 {
				chosen = it.Text
			}
		}
	}
	return chosen
}

func (w *writer) used(text string) bool { return amongFolded(w.pieces, text) }

func (w *writer) recent(text string) bool {
	return amongFolded(w.pieces[max(0, len(w.pieces)-recentPieces):], text)
}

// amongFolded also finds a word that has been given a capital or a mark.
func amongFolded(pieces []string, text string) bool {
	return slices.ContainsFunc(pieces, func(p string) bool {
		return strings.EqualFold(strings.Trim(p, ` .,:;?!¿¡"()`), text)
	})
}

func oneOf[T any](rng *rand.Rand, choices []T) T { return choices[rng.IntN(len(choices))] }

func shuffled[T any](rng *rand.Rand, list []T) []T {
	list = slices.Clone(list)
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}
