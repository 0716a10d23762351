package lock

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachByteHasAWordOfItsOwn(t *testing.T) {
	words := strings.Fields(wordList)
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(words))), 256)
	for _, word := range words {
		assert.Regexp(t, "^[a-z]{4}$", word)
	}
}

func TestAPhraseForgivesCaseAndSpacesAndNothingElse(t *testing.T) {
	phrase := NewPhrase()
	require.NotEqual(t, phrase, NewPhrase())
	for _, typed := range []string{strings.ToUpper(phrase), strings.ReplaceAll(phrase, " ", ""), "\ufeff " + strings.ReplaceAll(phrase, " ", " -\r\n")} {
		tidied, err := tidy(typed)
		require.NoError(t, err)
		assert.Equal(t, phrase, tidied)
	}
	for _, typed := range []string{"", phrase[5:], phrase + " frog", "xxxx" + phrase[4:]} {
		_, err := tidy(typed)
		assert.ErrorIs(t, err, ErrNoPhrase)
	}
}

// Schools keep their phrase on paper, so its key must never change.
func TestAPhraseAlwaysMakesTheSameKey(t *testing.T) {
	key, err := NewKey("crab fish frog moon rock sand star wave wind")
	require.NoError(t, err)
	identity, err := key.Age()
	require.NoError(t, err)
	assert.Equal(t, "age1s75w425aqz2dw0qp8rp9q87582nen763fj42c6jdpqsxf4vtuarswn889y", identity.Recipient().String())
}
