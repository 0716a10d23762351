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
	wordSlack, phraseSlack, sentenceSlack = 5, 10, 20
)

// lengthOf returns the length to aim at. It stays put for the first lessons,
// then grows by two characters every five lessons.
func lengthOf(index int) int { return firstLength + max(0, index-10)*2/5 }

// Text returns a fresh text for a lesson: 35 to 200 characters, all taught by
// then, with single spaces between words.
func (c *Course) Text(index int, rng *rand.Rand) string {
	index = c.clamp(index)
	return c.lessonWriter(index, lengthOf(index), rng).lesson(nil)
}

// lessonWriter aims at a length, with the slack that the lesson's pieces need.
func (c *Course) lessonWriter(index, length int, rng *rand.Rand) *writer {
	slack := wordSlack
	switch kind := c.lessons[index].Kind; {
	case kind == Meet:
		length = min(length, longestMeeting)
	case kind == Words:
	case kind != Phrases && c.hasSentences(index):
		slack = sentenceSlack
	case kind == Phrases || kind == Edit:
		slack = phraseSlack
	}
	return c.newWriter(index, rng, length, slack)
}

// lesson writes the lesson's text, and works in old keys that are due.
func (w *writer) lesson(due []rune) string {
	lesson := w.lessons[w.index]
	w.revisit(lesson, due)
	switch lesson.Kind {
	case Meet:
		return w.meeting(lesson)
	case Syllables:
		return w.fill(w.inTurn([]rune(lesson.Focus), w.syllableFor))
	case Words:
		return w.wordList(lesson)
	case Phrases:
		return w.fill(w.phrase)
	case Edit:
		return w.fill(func() piece { return w.editPiece(lesson) })
	case Review:
		return w.review()
	case Story:
		if story := w.story(lesson); story != "" {
			return story
		}
	}
	return w.fill(func() piece { return w.sentence(lesson.Focus) })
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
		if small := unicode.ToLower(key); unicode.IsLetter(key) || unicode.IsDigit(key) {
			// Some keys are rude when tripled or even doubled.
			w.add(w.group(key, small, key), w.group(key, small), w.pieceFor(key))
		}
	}
	for _, key := range keys {
		if _, reaches := w.homeOf(key); reaches && (unicode.IsLower(key) || unicode.IsDigit(key)) {
			w.add(w.drill(key))
		}
	}
	// Serving the key that lags keeps one with few words from being crowded out.
	return w.fill(func() piece {
		text := strings.Join(w.pieces, "")
		return w.pieceFor(slices.MinFunc(shuffled(w.rng, keys), func(a, b rune) int {
			return cmp.Compare(strings.Count(text, string(a)), strings.Count(text, string(b)))
		}))
	})
}

func (w *writer) wordList(lesson Lesson) string {
	if lesson.Topic != "" {
		return w.fill(func() piece { return w.word(about(lesson.Topic)) })
	}
	return w.fill(w.inTurn([]rune(lesson.Focus), func(key rune) piece {
		p := w.pieceFor(key)
		// A rare key gives way to other real words, since those are the lesson's joy.
		if unicode.IsLetter(key) && (p.madeUp || w.used(p.text)) {
			return cmp.Or(w.word(anything), p)
		}
		return p
	}))
}

// review asks for as many different keys as fit, starting with those met since
// the last checkpoint. It does so in sentences as soon as there are any.
func (w *writer) review() string {
	since := w.index - 1
	for since >= 0 && !w.lessons[since].Checkpoint {
		since--
	}
	var older, newer []rune
	for _, key := range strings.ReplaceAll(w.Taught(w.index), " ", "") {
		if w.taughtIn[key] <= since {
			older = append(older, key)
		} else {
			newer = append(newer, key)
		}
	}
	serve, rest := w.pieceFor, w.anyPiece
	if w.hasSentences(w.index) {
		serve = func(key rune) piece { return w.sentenceWith(string(key)) }
		rest = func() piece { return w.sentence("") }
	}
	for _, key := range slices.Concat(shuffled(w.rng, newer), shuffled(w.rng, older)) {
		if w.length < w.least && !strings.ContainsRune(strings.Join(w.pieces, ""), key) {
			w.add(serve(key))
		}
	}
	return w.fill(rest)
}

func (c *Course) hasSentences(index int) bool { return len(c.stock.sentences().upTo(index)) > 0 }

// story draws from this lesson's share of the stories, so that no two lessons
// tell the same one and the long ones come last.
func (w *writer) story(lesson Lesson) string {
	if lesson.Episode > 0 {
		return w.episode(lesson.Episode-1, w.rng)
	}
	stories := slices.SortedStableFunc(slices.Values(w.stock.stories().upTo(w.index)),
		func(a, b item) int { return cmp.Compare(a.length, b.length) })
	earlier, all := 0, 0
	for index, other := range w.lessons {
		if other.Kind == Story && other.Episode == 0 {
			all++
			if index < w.index {
				earlier++
			}
		}
	}
	share := stories[len(stories)*earlier/all : len(stories)*(earlier+1)/all]
	if len(share) == 0 {
		return ""
	}
	return oneOf(w.rng, share).Text
}
