package words

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var relations = map[string]func(*Language, string) []Word{
	"related": (*Language).Related, "family": (*Language).Family,
	"rhymes": (*Language).Rhymes, "sounds like": (*Language).SoundsLike,
}

func TestRelations(t *testing.T) {
	for _, test := range []struct{ code, relation, word, has, hasNot string }{
		{"en", "related", "kitten", "cat paw", "rocket"},
		{"en", "family", "play", "player playful", "game"},
		{"en", "rhymes", "whale", "snail tail", "wheel"},
		{"en", "rhymes", "Cat", "hat", "cat"},
		{"en", "rhymes", "sea", "tree", "see"},
		{"en", "rhymes", "glass", "grass", "gas"}, // not in London
		{"en", "rhymes", "paw", "saw", "door"},    // not in New York
		{"en", "rhymes", "snow", "toe", "cow"},
		{"en", "sounds like", "sea", "see seal tea", "tree"},
		{"de", "rhymes", "Haus", "Maus", "Hase"},
		{"de", "rhymes", "Turm", "Wurm Sturm", "Arm"},
		{"de", "rhymes", "Hund", "bunt", "Hand"},
		{"de", "sounds like", "Meer", "mehr leer", "Maus"},
		{"fr", "rhymes", "bateau", "gâteau moto", "chapeau"},
		{"fr", "rhymes", "abeille", "soleil", "fille"},
		{"fr", "sounds like", "mer", "mère père", "mardi"},
		{"es", "rhymes", "gato", "pato", "gata"},
		{"es", "sounds like", "vaca", "boca", "verde"},
	} {
		found := texts(relations[test.relation](open(t, test.code), test.word))
		assert.Subset(t, found, strings.Fields(test.has), test)
		assert.NotContains(t, found, test.hasNot, test)
	}
	assert.Equal(t, "see", open(t, "en").SoundsLike("sea")[0].Text, "homophones come first")
}

func TestRelationsAreMutualAndReachManyWords(t *testing.T) {
	least := map[string]int{"related": 25, "family": 10, "rhymes": 40, "sounds like": 25} // per cent
	eachLanguage(t, func(t *testing.T, l *Language) {
		for name, relation := range relations {
			assert.Empty(t, relation(l, "fjfj"))
			tried, reached := 0, 0
			for sample := range slices.Chunk(l.Words(), 7) {
				word := sample[0].Text
				found := texts(relation(l, word))
				require.NotContains(t, found, word, name)
				if tried++; len(found) > 0 {
					reached++
					require.Contains(t, texts(relation(l, found[0])), word, name)
				}
			}
			assert.GreaterOrEqual(t, 100*reached/tried, least[name], name)
		}
	})
}

// The readers pass over a word that the list lacks, so a slip would go unseen.
func TestSideFilesNameOnlyListedWords(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *Language) {
		var named, unknown []string
		for _, name := range []string{"related.txt", "families.txt", "unsure.txt"} {
			named = append(named, strings.Fields(strings.Join(lines(l.code, name), " "))...)
		}
		sounds := lines(l.code, "sounds.txt")
		for _, line := range sounds {
			named = append(named, strings.Fields(line)[0])
		}
		for _, text := range named {
			if _, ok := l.places[text]; !ok {
				unknown = append(unknown, text)
			}
		}
		assert.Empty(t, unknown)
		assert.Greater(t, 100*len(sounds)/len(l.words), 95, "run go generate")
	})
}

func TestUkrainianRhymesFollowTheMarkedStress(t *testing.T) {
	l := open(t, "uk")
	assert.Contains(t, texts(l.Rhymes("голова")), "трава")
	assert.NotContains(t, texts(l.Rhymes("голова")), "корова")
	assert.NotContains(t, texts(l.Rhymes("голова")), "рука", "a last vowel alone is no rhyme")
	assert.Contains(t, texts(l.SoundsLike("кит")), "кіт")
}
