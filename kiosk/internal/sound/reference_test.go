//go:build reference

package sound

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/words"
)

func TestEspeakSpeaksEveryLanguage(t *testing.T) {
	for _, language := range words.Languages() {
		traits, err := words.TraitsOf(language)
		require.NoError(t, err)
		utterances := []utterance{{language: language, text: "--help"}}
		for _, letter := range "aZ7 .,-'<&[¿" + traits.Alphabet {
			utterances = append(utterances, utterance{language: language, letter: letter})
		}
		for _, u := range utterances {
			speech := u.synthesise(t.Context(), time.Minute)
			require.NotEmpty(t, speech, "%s %s", language, u.markup())
			assert.Greater(t, peak(speech), 2000, "%s %s", language, u.markup())
		}
	}
}
