package dash

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/words"
)

var seeds = flag.Uint64("seeds", 1, "how many games to deal for each modifier")

var relations = map[Relation]string{Meaning: "meaning", Family: "family", Rhymes: "rhymes", SoundsAlike: "sounds alike"}

func everything(t testing.TB, code string) Source {
	language, err := words.Load(code)
	require.NoError(t, err)
	return Source{Language: language, Spell: func(word string) (string, bool) { return word, true }}
}

func onKeys(source Source, keys string) Source {
	source.Spell = func(word string) (string, bool) { return word, strings.Trim(word, keys) == "" }
	return source
}

func dealLevels(source Source, d Difficulty, seed uint64, count int) [][]prompt {
	dealer, dealt := newDealer(source, d, rand.New(rand.NewPCG(seed, 3))), make([][]prompt, count)
	for i := range dealt {
		dealt[i] = dealer.deal(i + 1)
	}
	return dealt
}

func texts(prompts []prompt) []string {
	var all []string
	for _, c := range prompts {
		all = append(all, strings.ToLower(c.text))
	}
	return all
}

// requireFilled checks levels 1 to 30, and returns them.
func requireFilled(t *testing.T, source Source, seed uint64) [][]prompt {
	dealt := dealLevels(source, Difficulty(seed%2)*Tricky, seed, 30)
	for i, prompts := range dealt {
		different := slices.Compact(slices.Sorted(slices.Values(texts(prompts))))
		require.Len(t, different, 5+i, "topic %q, %s, seed %d", source.Topic, relations[source.Relation], seed)
	}
	return dealt
}

func TestEveryTopicFillsThirtyLevelsWithoutRepeats(t *testing.T) {
	for _, code := range words.Languages() {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			source := everything(t, code)
			require.Subset(t, source.Topics(), source.Language.Topics())
			assert.Equal(t, strings.ContainsFunc(source.Language.Traits().Alphabet, source.Language.Traits().IsAccented), slices.Contains(source.Topics(), accentsTopic))
			for i, topic := range source.Topics() {
				for seed := range *seeds {
					source.Topic, source.Relation = topic, Relation((i+int(seed/2))%len(relations))
					for _, c := range requireFilled(t, source, seed)[0] {
						require.True(t, inTopic(source, c.text), "%s in %s", c.text, topic)
					}
				}
			}
		})
	}
}

func inTopic(source Source, text string) bool {
	if source.Topic == accentsTopic {
		return len(text) > utf8.RuneCountInString(text)
	}
	return slices.ContainsFunc(source.Language.Words(), func(w words.Word) bool {
		return w.Text == text && slices.Contains(w.Topics, source.Topic)
	})
}

// With -v, this reports how often each relation gave way.
func TestEveryRelationFillsThirtyLevelsAndLeadsOn(t *testing.T) {
	for _, code := range words.Languages() {
		for relation := range Relation(len(relations)) {
			source := everything(t, code)
			source.Relation = relation
			var relaxed, all [2]int // in levels 1 to 5, and in all
			for seed := range 2 * *seeds {
				var earlier []string
				for i, prompts := range requireFilled(t, source, seed) {
					for _, c := range prompts {
						for part := min(i/5, 1); part < 2; part++ {
							if all[part]++; c.follows == "" {
								relaxed[part]++
							}
						}
						require.True(t, c.follows == "" || slices.Contains(earlier, strings.ToLower(c.follows)), "%+v", c)
						earlier = append(earlier, strings.ToLower(c.text))
					}
					earlier = earlier[len(earlier)-1:]
				}
			}
			t.Logf("%s, %s: relaxed for %d %% of words in levels 1-5, %d %% in 1-30",
				code, relations[relation], 100*relaxed[0]/all[0], 100*relaxed[1]/all[1])
			assert.Less(t, 3*relaxed[0], all[0])
		}
	}
}

func TestTheLastWordLeadsToTheNextLevel(t *testing.T) {
	source, led := everything(t, "en"), 0
	for seed := range uint64(20) {
		dealt := dealLevels(source, 0, seed, 2)
		last, next := dealt[0][4], dealt[1][0]
		fitting := slices.DeleteFunc(source.Language.Related(last.text), func(w words.Word) bool { return len(w.Text) < 3 || len(w.Text) > 5 })
		if len(fitting) > 0 {
			led++
			assert.Equal(t, last.text, next.follows)
			assert.True(t, slices.ContainsFunc(fitting, func(w words.Word) bool { return w.Text == next.text }))
		}
	}
	assert.Greater(t, led, 15)
}

func TestLengthsAndCapitalsFollowTheTable(t *testing.T) {
	for _, difficulty := range []Difficulty{0, Tricky} {
		var capitals [12]float64
		const games = 25
		for seed := range uint64(games) {
			for i, prompts := range dealLevels(everything(t, "es"), difficulty, seed, len(capitals)) {
				for _, c := range prompts {
					require.Zero(t, difficulty.demand(i+1).length.misses(utf8.RuneCountInString(c.text)), c.text)
					if unicode.IsUpper([]rune(c.text)[0]) {
						capitals[i] += 1.0 / games / float64(len(prompts))
					}
				}
			}
		}
		for i, share := range capitals {
			assert.InDelta(t, difficulty.demand(i+1).capital, share, 0.09, "level %d", i+1)
		}
	}
}

func TestWordsGetRarerAndNounsKeepTheirCapital(t *testing.T) {
	source, tiers := everything(t, "de"), map[string]int{}
	for _, word := range source.Language.Words() {
		tiers[word.Text] = word.Tier
	}
	rarity := func(d Difficulty, level int) (sum int) {
		for seed := range uint64(10) {
			for _, c := range dealLevels(source, d, seed, level)[level-1][:5] {
				tier := max(tiers[c.text], tiers[strings.ToLower(c.text)])
				require.Positive(t, tier, "%s is misspelled", c.text)
				sum += tier
			}
		}
		return sum
	}
	assert.IsIncreasing(t, []int{rarity(0, 1), rarity(0, 5), rarity(0, 10), rarity(Tricky, 10)})
}

func TestATeachersListComesFirstAndIsToppedUp(t *testing.T) {
	for _, code := range words.Languages() {
		source := everything(t, code)
		source.List = []string{"because", "ice cream", "Tuesday", "of", "tuesday", "was", "zzz"}
		for seed := range 2 * *seeds {
			source.Relation = Relation(seed / 2 % uint64(len(relations)))
			dealt := requireFilled(t, source, seed)
			assert.Subset(t, texts(dealt[9]), []string{"because", "ice cream", "tuesday", "of", "was", "zzz"})
			assert.Subset(t, source.List, []string{dealt[0][0].text, dealt[0][4].text})
		}
	}
}

func TestOnlyTaughtKeysAreAskedForHoweverFew(t *testing.T) {
	source := onKeys(everything(t, "en"), "asdfghjkle")
	assert.NotContains(t, source.Topics(), "dinosaurs")
	for _, prompts := range dealLevels(source, Tricky, 1, 12) {
		for _, c := range prompts {
			assert.Empty(t, strings.Trim(c.text, "asdfghjkle"))
		}
	}
	for _, spare := range [][]string{{"fj"}, {"ff", "jj", "fj"}} {
		source = onKeys(source, "fj")
		source.Spare = spare
		assert.ElementsMatch(t, spare, slices.Compact(slices.Sorted(slices.Values(texts(dealLevels(source, 0, 1, 3)[2])))))
	}
}

func BenchmarkDealALevel(b *testing.B) {
	source := everything(b, "fr")
	source.Relation = SoundsAlike
	for b.Loop() {
		dealLevels(source, 0, 1, 10)
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(10*b.N), "µs/level")
}
