package words

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
)

func open(t testing.TB, code string) *Language {
	l, err := Load(code)
	require.NoError(t, err)
	return l
}

func eachLanguage(t *testing.T, check func(*testing.T, *Language)) {
	for _, code := range Languages() {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			check(t, open(t, code))
		})
	}
}

func texts(list []Word) []string {
	var all []string
	for _, word := range list {
		all = append(all, word.Text)
	}
	return all
}

// everything returns all that a child can be shown of a language, but for the serial's names.
func everything(l *Language) string {
	serial := l.Serial()
	all := slices.Concat(texts(l.Words()), l.Phrases(), l.Sentences(), l.Stories(), serial.Places, serial.Things, slices.Concat(serial.Chapters[:]...))
	return regexp.MustCompile(`\{\w+\}`).ReplaceAllString(strings.Join(all, "\n"), "")
}

func TestLoad(t *testing.T) {
	assert.Subset(t, Languages(), []string{"de", "en", "es", "fr"})
	assert.Same(t, open(t, "de"), open(t, "de"))
	_, err := Load("xx")
	assert.EqualError(t, err, `unknown language "xx": choose one of `+strings.Join(Languages(), ", "))
}

func TestParseList(t *testing.T) {
	l, err := parseList([]string{"[sea]", "1: crab fish", "[food]", "1: fish", "3: loaf"})
	require.NoError(t, err)
	assert.Equal(t, []Word{
		{"crab", 1, []string{"sea"}}, {"fish", 1, []string{"sea", "food"}}, {"loaf", 3, []string{"food"}},
	}, l.words)

	for _, bad := range [][]string{{"1: crab"}, {"[sea]", "5: crab"}, {"[sea]", "0: crab"}, {"[sea]", "crab"}} {
		_, err = parseList(bad)
		assert.ErrorContains(t, err, bad[len(bad)-1])
	}
}

func TestEveryLanguageHasEnough(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *Language) {
		inTier, inTopic, longAndRare := map[int]int{}, map[string]int{}, 0
		for _, word := range l.Words() {
			inTier[word.Tier]++
			for _, topic := range word.Topics {
				inTopic[topic]++
			}
			if word.Tier >= 3 && utf8.RuneCountInString(word.Text) >= 10 {
				longAndRare++
			}
		}
		t.Logf("%d words, %d topics, %d sentences, %d stories", len(l.Words()), len(l.Topics()), len(l.Sentences()), len(l.Stories()))
		assert.GreaterOrEqual(t, len(l.Words()), 1500)
		assert.GreaterOrEqual(t, len(l.Topics()), 20)
		assert.GreaterOrEqual(t, len(l.Sentences()), 150)
		assert.GreaterOrEqual(t, len(l.Stories()), 30)
		assert.GreaterOrEqual(t, longAndRare, 150)
		assert.Equal(t, open(t, "en").Topics(), l.Topics(), "all languages share the topics")
		for tier := 1; tier <= rarestTier; tier++ {
			assert.GreaterOrEqual(t, inTier[tier], 150, "tier %d", tier)
		}
		for _, topic := range l.Topics() {
			assert.GreaterOrEqual(t, inTopic[topic], 35, topic)
		}
	})
}

func TestWordsAreLettersAndKeepOneTier(t *testing.T) {
	spelling := regexp.MustCompile(`^\pL+('\pL+)*$`)
	eachLanguage(t, func(t *testing.T, l *Language) {
		assert.True(t, norm.NFC.IsNormalString(everything(l)))
		for _, line := range lines(l.code, "words.txt") {
			tier, row, _ := strings.Cut(line, ":")
			for text := range strings.FieldsSeq(row) {
				assert.Regexp(t, spelling, text)
				assert.Equal(t, tier, string(rune('0'+l.words[l.places[text]].Tier)), text)
			}
		}
	})
}

func TestSentencesAndStoriesAreWellFormed(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *Language) {
		check := func(all []string, least, most int) {
			assert.Len(t, slices.Compact(slices.Sorted(slices.Values(all))), len(all), "none comes twice")
			for _, text := range all {
				length := utf8.RuneCountInString(text)
				assert.True(t, length >= least && length <= most, "%d characters: %s", length, text)
				assert.Regexp(t, `^[¿¡"]?[\p{Lu}\d]\S*( \S+)* ?[.?!]"?$`, text)
			}
		}
		check(l.Sentences(), 15, 70)
		check(l.Stories(), 110, 195)
	})
}

// A title such as "Adjectifs" or "Little words" names a part of speech, and a teacher will check.
func TestTopicsOfOnePartOfSpeechHoldNoOther(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *Language) {
		others := checksOf(t, l).NotInTopic
		for _, word := range l.Words() {
			for _, topic := range word.Topics {
				if pattern, ok := others[topic]; ok {
					assert.NotRegexp(t, pattern, word.Text, topic)
				}
				if topic == "small" {
					assert.LessOrEqual(t, utf8.RuneCountInString(word.Text), 8, word.Text)
				}
			}
		}
	})
}

func TestNoLanguageShowsWhatItBlocks(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *Language) {
		assert.Empty(t, l.Rude(everything(l)))
		assert.Empty(t, Rude(strings.Join(l.Serial().Names, " ")))
	})
}

func TestRude(t *testing.T) {
	english, german, spanish := open(t, "en"), open(t, "de"), open(t, "es")
	assert.Equal(t, []string{"Crap", "idiots"}, english.Rude("Crap, a class of idiots! Crap."))
	assert.Empty(t, english.Rude("grass scrap shell"), "a whole word is not looked for inside others")
	assert.Equal(t, []string{"SCHEISSE", "Hundescheiße"}, german.Rude("SCHEISSE Hundescheiße"))
	assert.Equal(t, []string{"coño"}, spanish.Rude("cono con\u0303o"), "accents count, however they are stored")
	assert.Empty(t, spanish.Rude("con"))
	assert.Equal(t, []string{"con", "kut"}, Rude("con fjf kut"), "French, and Dutch from the shared list")
}

func BenchmarkLoad(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		_, err := load("fr")
		require.NoError(b, err)
	}
}
