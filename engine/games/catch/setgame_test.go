package catch

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine"
)

func gameOn(t *testing.T, rows string, earlier ...engine.SpellingTry) *SetGame {
	set, err := parseSet("voice ja\n" + rows)
	require.NoError(t, err)
	return NewSetGame(set, earlier, rand.New(rand.NewPCG(1, 2)))
}

func typeKeys(g *SetGame, keys string) {
	for _, r := range keys {
		g.Type(engine.Stroke{At: g.now, Rune: r})
	}
}

func catchOne(g *SetGame) { typeKeys(g, string(g.State().Run.Text())) }

func TestEveryUsualSpellingCatchesItsKana(t *testing.T) {
	usual := map[string][]string{"しシ": {"shi", "si", "SHI"}, "ちチ": {"chi", "ti"}, "つツ": {"tsu", "tu"}, "ふフ": {"fu", "hu"}, "んン": {"n", "nn"}, "じジ": {"ji", "zi"}, "をヲ": {"wo", "o"}}
	require.Equal(t, []string{"hiragana", "katakana"}, SetNames())
	for i, name := range SetNames() {
		set, err := LoadSet(name)
		require.NoError(t, err)
		letters := slices.Concat(set.Rows...)
		assert.Len(t, letters, 46+25)
		for pair, spellings := range usual {
			letter := letters[slices.IndexFunc(letters, func(l Letter) bool { return l.Rune == []rune(pair)[i] })]
			for _, spelling := range spellings {
				g := NewSetGame(Set{Rows: [][]Letter{{letter}}}, nil, rand.New(rand.NewPCG(1, 2)))
				typeKeys(g, spelling)
				assert.Equal(t, []int{1, 0}, []int{g.State().Hearts, g.Tally().Errors}, spelling)
			}
		}
	}
}

func TestTheSecondNOfNNNeverMeetsALetterThatStartsWithN(t *testing.T) {
	g, seen := gameOn(t, "な=na に=ni あ=a ん=n,nn"), 0
	for i := range 200 {
		wasN := g.State().Letter == 'ん'
		if catchOne(g); wasN {
			seen++
			require.Equal(t, 'あ', g.State().Letter)
			typeKeys(g, "n"[:i%2])
		}
	}
	assert.Positive(t, seen)
	assert.Equal(t, []int{200, 0}, []int{g.State().Hearts, g.Tally().Errors})
}

func TestThePromptFollowsTheSpellingThatWasBegun(t *testing.T) {
	g := gameOn(t, "ち=chi,ti")
	typeKeys(g, "txx")
	assert.Equal(t, "ti", string(g.State().Run.Text()))
	typeKeys(g, "i")
	assert.Equal(t, []engine.SpellingTry{{Word: "ち", Typed: "tx"}}, g.Tries())
	assert.Equal(t, []int{1, 1}, []int{g.State().Hearts, g.Tally().Errors})
}

func TestAPromptFadesAndAMissBringsItBack(t *testing.T) {
	g := gameOn(t, "か=ka")
	for range 2 {
		assert.True(t, g.State().Prompt)
		catchOne(g)
	}
	assert.False(t, g.State().Prompt)
	g.Advance(3 * time.Second)
	assert.True(t, g.State().Prompt, "a child who waits is helped")
	catchOne(g)
	assert.False(t, gameOn(t, "か=ka", g.Tries()...).State().Prompt, "the next round remembers")
	typeKeys(g, "x")
	assert.True(t, g.State().Prompt)
	catchOne(g)
	assert.True(t, g.State().Prompt)
}

func TestRowsOpenOneByOneAndNeverClose(t *testing.T) {
	set, err := LoadSet("hiragana")
	require.NoError(t, err)
	g, rows := NewSetGame(set, nil, rand.New(rand.NewPCG(1, 2))), 1
	for i := 0; g.State().Known < g.State().All; i++ {
		require.Less(t, i, 1000)
		state := g.State()
		require.Contains(t, []int{rows, rows + 1}, state.Rows)
		rows = state.Rows
		require.True(t, slices.ContainsFunc(slices.Concat(set.Rows[:rows]...), func(l Letter) bool { return l.Rune == state.Letter }))
		if i%5 == 0 {
			typeKeys(g, "q")
		}
		catchOne(g)
	}
	assert.Len(t, set.Rows, rows)
}

func TestABadSetNamesItsFault(t *testing.T) {
	for text, fault := range map[string]string{"あ=a": "voice", "voice ja": "row", "voice ja\nあ": `"あ"`, "voice ja\nきゃ=kya": "きゃ", "voice ja\nあ=A": "あ=A"} {
		_, err := parseSet(text)
		assert.ErrorContains(t, err, fault)
	}
	_, err := LoadSet("runes")
	assert.ErrorContains(t, err, "hiragana, katakana")
}
