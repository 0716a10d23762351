package words

import (
	"slices"
	"strings"
)

const (
	stressMark = "ˈ"
	ipaVowels  = "aeiouyæøœɐɑɒɔəɚɛɜɪʊʌʏᵻɨãẽĩõũ"
)

// sound is how one word is spoken.
type sound struct {
	phonemes []string // in the first accent, without stress
	whole    string   // equal for homophones, in every accent
	rhyme    string   // equal for rhymes, in every accent
}

// soundIndex lies parallel to the word list. A word whose sound is not known
// for sure has the zero value, and takes part in no relation of sound.
type soundIndex []sound

// Rhymes returns the words that sound the same from the stressed vowel on, in
// each accent of the language. A homophone is no rhyme.
func (l *Language) Rhymes(word string) []Word {
	return l.sounding(word, func(a, b sound) bool { return a.rhyme == b.rhyme && a.whole != b.whole })
}

// SoundsLike returns the homophones, then the words one phoneme apart.
func (l *Language) SoundsLike(word string) []Word {
	return append(
		l.sounding(word, func(a, b sound) bool { return a.whole == b.whole }),
		l.sounding(word, func(a, b sound) bool { return a.whole != b.whole && withinOneEdit(a.phonemes, b.phonemes) })...)
}

func (l *Language) sounding(word string, match func(a, b sound) bool) []Word {
	sounds := l.sounds()
	place, ok := l.find(word)
	if !ok || sounds[place].whole == "" {
		return nil
	}
	var found []Word
	for i, other := range sounds {
		if other.whole != "" && match(sounds[place], other) && !strings.EqualFold(l.words[i].Text, word) {
			found = append(found, l.words[i])
		}
	}
	return found
}

// indexSounds reads lines of a word and its phonemes in each accent, between tabs.
func (l *Language) indexSounds(lines []string) soundIndex {
	index := make(soundIndex, len(l.words))
	for _, line := range lines {
		text, accents, _ := strings.Cut(line, "\t")
		place, ok := l.places[text]
		if !ok {
			continue
		}
		s := &index[place]
		s.whole = strings.ReplaceAll(accents, stressMark, "")
		first, _, _ := strings.Cut(s.whole, "\t")
		s.phonemes = strings.Fields(first)
		for accent := range strings.SplitSeq(accents, "\t") {
			s.rhyme += strings.Join(rhymingPart(strings.Fields(accent)), "") + "\t"
		}
	}
	return index
}

// rhymingPart returns the phonemes from the last stressed vowel on. French has
// no word stress, so its file marks none: there the last vowel counts, with
// the sound before it if none follows, as a lone vowel makes a poor rhyme.
func rhymingPart(phonemes []string) []string {
	for i, phoneme := range slices.Backward(phonemes) {
		if strings.HasPrefix(phoneme, stressMark) {
			return phonemes[i:]
		}
	}
	for i, phoneme := range slices.Backward(phonemes) {
		if strings.ContainsAny(phoneme, ipaVowels) {
			return phonemes[max(0, min(i, len(phonemes)-2)):]
		}
	}
	return phonemes
}

// withinOneEdit reports whether changing, adding or dropping one phoneme is
// enough to turn a into b.
func withinOneEdit(a, b []string) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1
}
