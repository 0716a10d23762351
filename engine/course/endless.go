package course

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode/utf8"

	"keyreef/engine/words"
	"keyreef/grading"
)

const (
	// mixLength takes a child who has finished the course a minute or two.
	mixLength = 110
	// mostCounted keeps the mix's number below those with a second meaning.
	mostCounted = 60
	// FastestChild is more characters a minute than any child types.
	FastestChild = 700
)

// Episodes returns how many episodes of the serial the lessons tell. The serial
// goes on from there after the course.
func (c *Course) Episodes() (count int) {
	for _, lesson := range c.lessons {
		count = max(count, lesson.Episode)
	}
	return count
}

// Episode returns an episode of the serial, counted from 0. They never run out.
// Each [words.Chapters] of them are one story, and a number always gives the same text.
func (c *Course) Episode(number int) string { return c.episode(max(number, 0), nil) }

// episode keeps the cast of the episode's story. With rng it tells any of the
// chapter's texts, for a lesson, whose text must be fresh on each try.
func (c *Course) episode(number int, rng *rand.Rand) string {
	serial := c.language.Serial()
	story, chapter := number/words.Chapters, number%words.Chapters
	texts := serial.Chapters[chapter]
	if len(texts) == 0 {
		return ""
	}
	text := dealt(texts, story, chapter)
	if rng != nil {
		text = oneOf(rng, texts)
	}
	cast := shuffled(rand.New(rand.NewPCG(uint64(story), 0)), serial.Names)
	text = c.Spell(strings.NewReplacer(
		"{hero}", cast[0], "{friend}", cast[1],
		"{place}", dealt(serial.Places, story, words.Chapters), "{thing}", dealt(serial.Things, story, words.Chapters+1),
	).Replace(text))
	return keep(text, c.layout.CanType) // some keyboards have the Spanish letters, but no ¿ or ¡
}

// dealt returns the choice for a turn. All come once before any comes again,
// and each deck is shuffled in its own way.
func dealt(choices []string, turn, deck int) string {
	round := rand.New(rand.NewPCG(uint64(turn/len(choices)), uint64(deck)))
	return shuffled(round, choices)[turn%len(choices)]
}

// Mix returns a daily mix, for after the course: the child's weak keys and those
// that are due, words on a topic, a number and a sentence. Each number has the next topic.
func (c *Course) Mix(number int, keys grading.KeyStats, due []rune, rng *rand.Rand) string {
	last := len(c.lessons) - 1
	w := c.newWriter(last, rng, mixLength/2, wordSlack)
	for _, key := range append(c.WeakKeys(last, keys), w.mostDue(due)...) {
		w.add(w.pieceFor(key), w.pieceFor(key), w.pieceFor(key)) // not every word takes a mark
	}
	topics := c.language.Topics()
	w.fill(func() piece { return w.word(about(topics[max(number, 0)%len(topics)])) })
	w.least, w.most = mixLength-sentenceSlack, mixLength+2*sentenceSlack
	count := 0
	for !takesPlural(c.language.Code(), count) {
		count = 2 + rng.IntN(mostCounted)
	}
	w.add(piece{text: strconv.Itoa(count) + " " + c.Spell(oneOf(rng, c.plurals))})
	return w.fill(func() piece { return w.sentence("") })
}

// Passage returns a text for a timed test, from the keys taught by a lesson. It
// outlasts the fastest child, and is made of the most natural texts there are.
func (c *Course) Passage(index, minutes int, rng *rand.Rand) string {
	index = c.clamp(index)
	var parts []string
	for length := 0; length < FastestChild*max(minutes, 1); {
		for _, part := range c.passageParts(index, rng) {
			if length < FastestChild*max(minutes, 1) && (len(parts) == 0 || c.mayMeet(parts[len(parts)-1], part)) {
				parts, length = append(parts, part), length+utf8.RuneCountInString(part)+1
			}
		}
	}
	return strings.Join(parts, " ")
}

// Prose returns some whole sentences, for a run at a fluency goal.
func (c *Course) Prose(rng *rand.Rand) string {
	w := c.newWriter(c.AllLetters(), rng, mixLength, sentenceSlack)
	return w.fill(func() piece { return w.sentence("") })
}

// passageParts returns every sentence in a new order, or else a text of phrases or words.
func (c *Course) passageParts(index int, rng *rand.Rand) (parts []string) {
	const enough = 30 // sentences or phrases, so that a test does not go round in circles
	for _, texts := range []shelf{c.stock.sentences(), c.stock.phrases()} {
		if items := texts.upTo(index); len(items) >= enough {
			for _, it := range shuffled(rng, items) {
				parts = append(parts, it.Text)
			}
			return parts
		}
	}
	w := c.newWriter(index, rng, longestPractice, wordSlack)
	return []string{w.fill(w.anyPiece)}
}

// mayMeet reports whether two texts make nothing rude where they join.
func (c *Course) mayMeet(before, after string) bool {
	last, first := before[strings.LastIndex(before, " ")+1:], strings.Fields(after)[0]
	if utf8.RuneCountInString(last) > longestDrill || utf8.RuneCountInString(first) > longestDrill {
		return !c.rudeTogether(last, first)
	}
	return !spellsRude(last, first)
}
