package course

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"keyreef/grading"
)

const (
	// stepSlack is how far a step may run over its length, to end on a whole word.
	stepSlack = 2
	// mostRevisited is how many old keys one text brings back.
	mostRevisited = 2
)

// Try is what a child types next at a lesson.
type Try struct {
	Text string
	// Step marks a text that is too short for the lesson's stars. It is stored
	// as a step, which counts towards opening the next lesson.
	Step bool
}

// Try returns a text that is fitted to a child. After a failed try it is a short
// step on the missed keys. Otherwise it is the lesson's text with old keys that
// are due, and as short as a lesson can be for a child who rarely passes.
func (c *Course) Try(index int, card grading.Card, coach grading.Coach, rng *rand.Rand) Try {
	index = c.clamp(index)
	lesson, length := c.lessons[index], lengthOf(index)
	if step, missed := coach.Step(lesson.ID); step > 0 && !card.OpensNext() && !lesson.Extra {
		return Try{Text: c.step(index, step, missed, rng), Step: true}
	}
	if coach.Struggling() {
		length = firstLength
	}
	return Try{Text: c.lessonWriter(index, length, rng).lesson(coach.Due())}
}

// step writes short, common words on the missed keys, and on the lesson's new
// ones, so that no child moves on without them.
func (c *Course) step(index, length int, missed []rune, rng *rand.Rand) string {
	w := c.newWriter(index, rng, length, 0)
	w.least, w.most, w.gentle = length, length+stepSlack, true
	keys := slices.DeleteFunc(slices.Clone(missed), func(key rune) bool { return key == ' ' || !w.knows(key) })
	if len(keys) == 0 || c.lessons[index].Kind == Meet {
		keys = append(keys, shuffled(rng, c.latestFocus(index))...)
	}
	turn := 0
	return w.fill(func() piece {
		key := keys[turn%len(keys)]
		turn++
		if p := w.pieceFor(key); len([]rune(p.text)) <= w.room() && p.text != "" && (!unicode.IsUpper(key) || w.mayAdd(p)) {
			return p
		}
		return alone(key)
	})
}

// mostDue returns the first few of the due keys that this lesson can ask for.
func (w *writer) mostDue(due []rune) []rune {
	due = slices.DeleteFunc(slices.Clone(due), func(key rune) bool { return key == ' ' || !w.knows(key) })
	return due[:min(len(due), mostRevisited)]
}

// revisit begins a text with old keys that are due, in pieces of the lesson's
// own kind. New keys and stories are left in peace.
func (w *writer) revisit(lesson Lesson, due []rune) {
	for _, key := range w.mostDue(due) {
		if strings.ContainsRune(strings.Join(w.pieces, ""), key) {
			continue
		}
		switch kind := lesson.Kind; {
		case kind == Sentences || kind == Review && w.hasSentences(w.index):
			if len(w.pieces) == 0 { // one is enough: the rest are the lesson's own
				w.add(w.sentenceWith(string(key)))
			}
		case kind == Words && lesson.Topic != "":
			w.add(w.word(func(it *item) bool { return about(lesson.Topic)(it) && holding(key)(it) }))
		case kind == Words && unicode.IsLower(key):
			w.add(w.word(holding(key)))
		case kind == Syllables || kind == Review:
			w.add(w.pieceFor(key))
		}
	}
}
