package course

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
)

const (
	// firstLength takes a beginner two minutes, so a turn of six holds three tries.
	firstLength = 40
	// longestMeeting keeps the lessons with a new key short all year.
	longestMeeting = 56
	// A text may miss its length by this much, to end on a whole word or sentence.
	wordSlack, sentenceSlack = 5, 20
)

// lengthOf returns the length to aim at. It stays put for the first lessons,
// then grows by a character every second lesson.
func lengthOf(index int) int { return firstLength + max(0, index-10)/2 }

// Text returns a fresh text for a lesson: 35 to 200 characters, all taught by
// then, with single spaces between words.
func (c *Course) Text(index int, rng *rand.Rand) string {
	index = c.clamp(index)
	lesson := c.lessons[index]
	w := c.newWriter(index, rng, lengthOf(index), wordSlack)
	switch lesson.Kind {
	case Meet:
		return c.newWriter(index, rng, min(lengthOf(index), longestMeeting), wordSlack).meeting(lesson)
	case Syllables:
		return w.fill(w.inTurn([]rune(lesson.Focus), w.syllableFor))
	case Words:
		return w.wordList(lesson)
	case Review:
		return w.review()
	}
	w = c.newWriter(index, rng, lengthOf(index), sentenceSlack)
	if lesson.Kind == Story {
		w.most = longestText
		w.add(w.story())
	}
	return w.fill(func() piece { return w.sentence(lesson.Focus) })
}

// Easier returns a short and gentle text on a lesson's keys, for a child who
// is stuck: few different pieces, all short, and each of them twice.
func (c *Course) Easier(index int, rng *rand.Rand) string {
	index = c.clamp(index)
	w := c.newWriter(index, rng, firstLength, wordSlack)
	w.gentle = true
	next := w.inTurn(c.latestFocus(index), w.pieceFor)
	var again piece
	return w.fill(func() piece {
		p := again
		if again = (piece{}); p.text == "" {
			p = next()
			again = p
		}
		return p
	})
}

// latestFocus returns the keys of a lesson, or of the last one that has any.
func (c *Course) latestFocus(index int) []rune {
	for c.lessons[index].Focus == "" {
		index--
	}
	return []rune(c.lessons[index].Focus)
}

// meeting shows each new key alone, then the reach to it, then at work.
func (w *writer) meeting(lesson Lesson) string {
	keys := []rune(strings.TrimSpace(lesson.NewKeys))
	for _, key := range keys {
		k, small := string(key), string(unicode.ToLower(key))
		switch {
		case unicode.IsUpper(key):
			_ = w.add(piece{k + small + k, true}) || w.add(piece{text: k + " " + k})
		case unicode.IsLetter(key) || unicode.IsDigit(key):
			_ = w.add(piece{k + k + k, true}, piece{k + k, true}) || w.add(piece{text: k + " " + k})
		}
	}
	for _, key := range keys {
		if _, reaches := w.homeOf(key); reaches && unicode.IsLower(key) {
			w.add(w.drill(key))
		}
	}
	return w.fill(w.inTurn(keys, w.pieceFor))
}

func (w *writer) wordList(lesson Lesson) string {
	if lesson.Topic != "" {
		return w.fill(func() piece {
			return w.word(func(it *item) bool { return slices.Contains(it.Topics, lesson.Topic) && !w.used(it.Text) })
		})
	}
	return w.fill(w.inTurn([]rune(lesson.Focus), func(key rune) piece {
		p := w.pieceFor(key)
		// A rare key gives way to other real words, since those are the lesson's joy.
		if p.madeUp && unicode.IsLetter(key) {
			return cmp.Or(w.word(anything), p)
		}
		return p
	}))
}

// review goes back through the keys, newest first, and adds a piece for each
// that the text still lacks. So a checkpoint asks for what it tests out of.
// Once there are sentences, it ends on one.
func (w *writer) review() string {
	most := w.most
	w.most = w.least / 2
	ending := w.sentence("").text
	w.most = most - len([]rune(ending)) - 1
	for _, key := range slices.Backward([]rune(w.Taught(w.index))) {
		lacking := !strings.ContainsRune(strings.Join(w.pieces, " ")+ending, key)
		// Skipping a few keys makes room for older ones, and varies the text.
		if key != ' ' && lacking && w.room() > longestDrill && w.rng.IntN(4) > 0 {
			w.add(w.pieceFor(key))
		}
	}
	if ending != "" {
		w.pieces = shuffled(w.rng, w.pieces)
	}
	w.most = most
	w.add(piece{text: ending})
	return w.fill(w.anyPiece)
}

// story draws from this lesson's share of the stories, so that no two lessons
// tell the same one and the long ones come last.
func (w *writer) story() piece {
	stories := slices.SortedStableFunc(slices.Values(w.stock().stories.upTo(w.index)),
		func(a, b item) int { return cmp.Compare(a.length, b.length) })
	earlier, all := 0, 0
	for index, lesson := range w.lessons {
		if lesson.Kind == Story {
			all++
			if index < w.index {
				earlier++
			}
		}
	}
	share := stories[len(stories)*earlier/all : len(stories)*(earlier+1)/all]
	if len(share) == 0 {
		return piece{}
	}
	return piece{text: oneOf(w.rng, share).Text}
}
