//go:build reference

package dash

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/engine/words"
)

// ending returns espeak-ng's phonemes from the last stressed vowel on.
func ending(spoken string) string {
	spoken = spoken[max(strings.LastIndex(spoken, "ˈ"), 0):]
	return strings.NewReplacer("ˈ", "", "ˌ", "", "-", "").Replace(strings.TrimSpace(spoken))
}

func TestDealtRhymesRhymeForEspeak(t *testing.T) {
	for _, code := range words.Languages() {
		if words.Has(code, "stress.txt") {
			continue // its rhymes come from the spelling, since espeak-ng stresses it wrongly
		}
		source := everything(t, code)
		source.Relation = Rhymes
		var pairs []string
		for seed := range uint64(3) {
			for _, prompts := range dealLevels(source, 0, seed, 30) {
				for _, c := range prompts {
					if c.follows != "" {
						pairs = append(pairs, c.follows, c.text)
					}
				}
			}
		}
		traits := source.Language.Traits()
		merged := strings.NewReplacer(traits.Mergers...).Replace
		speak := exec.Command("espeak-ng", "-q", "--ipa", "-v", traits.Voices[0])
		speak.Stdin = strings.NewReader(strings.Join(pairs, "\n") + "\n")
		output, err := speak.Output()
		require.NoError(t, err)
		spoken := strings.Split(strings.TrimSpace(string(output)), "\n")
		require.Len(t, spoken, len(pairs))
		require.Greater(t, len(pairs), 500)
		for i := 0; i < len(pairs); i += 2 {
			assert.Equal(t, merged(ending(spoken[i])), merged(ending(spoken[i+1])), "%s and %s", pairs[i], pairs[i+1])
		}
		t.Logf("%s: %d pairs", code, len(pairs)/2)
	}
}
