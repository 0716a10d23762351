package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/engine"
)

func TestAMissedWordComesBackLaterAndItsFirstTryIsKept(t *testing.T) {
	round := engine.NewSpelling([]string{"because", "a", "b", "", "c", "a", "d"})
	assert.False(t, round.Answer("becuase").Right())
	var asked []string
	for !round.Finished() {
		asked = append(asked, round.Word())
		assert.True(t, round.Answer(round.Word()).Right())
	}
	assert.Equal(t, []string{"a", "b", "c", "because", "d"}, asked)
	assert.Len(t, round.FirstTries(), 5)
	assert.Equal(t, engine.SpellingTry{Word: "because", Typed: "becuase"}, round.FirstTries()[0])
}

func TestARoundEndsThoughEveryTryMisses(t *testing.T) {
	round, tries, before := engine.NewSpelling([]string{"one", "two"}), 0, 0
	for ; !round.Finished(); tries++ {
		round.Answer("x")
		done, _ := round.Progress()
		assert.GreaterOrEqual(t, done, before)
		before = done
	}
	assert.Equal(t, 6, tries)
	assert.Equal(t, 2, before)
	assert.Zero(t, round.Answer("x"))
}

func TestATryMustEqualTheWord(t *testing.T) {
	for typed, right := range map[string]bool{"Bär": true, " Bär ": true, "Ba\u0308r": true, "bär": false, "Bar": false, "B är": false, "": false} {
		assert.Equal(t, right, engine.SpellingTry{Word: "Bär", Typed: typed}.Right(), typed)
	}
}
