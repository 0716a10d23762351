package words

import (
	"path"
	"strings"
	"testing"
	"unicode"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// checks is the part of language.toml that only tests read. docs/course.md explains it.
type checks struct {
	Hunspell, Lists []string
	Unlisted        string
	Naughty         string `toml:"naughty-words"`
	Cuss            string
	Innocent        string
	InnocentShort   string            `toml:"innocent-short"`
	NotInTopic      map[string]string `toml:"not-in-topic"`
}

func checksOf(t *testing.T, l *Language) checks {
	var file struct {
		Traits
		Checks checks
	}
	read, err := toml.DecodeFS(data, path.Join("data", l.code, traitsFile), &file)
	require.NoError(t, err)
	require.Empty(t, read.Undecoded(), "unknown settings")
	return file.Checks
}

func TestTraitsAgreeWithTheWords(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *Language) {
		traits := l.Traits()
		require.Contains(t, unicode.Scripts, traits.Script)
		for _, r := range traits.Alphabet {
			assert.True(t, unicode.Is(unicode.Scripts[traits.Script], r) && unicode.IsLower(r), "%q", r)
			assert.Equal(t, 1, strings.Count(traits.Alphabet, string(r)), "%q", r)
		}
		assert.Subset(t, []rune(traits.Alphabet), []rune(traits.Vowels+traits.NeverFirst+traits.Common))
		assert.Subset(t, []rune(traits.Vowels), []rune(traits.Glides))
		assert.NotEmpty(t, traits.Vowels)
		assert.NotEmpty(t, traits.Common)
		assert.NotEmpty(t, traits.Voices)
		assert.Zero(t, len(traits.Mergers)%2, "mergers come in pairs")
		for word := range strings.FieldsSeq(strings.ToLower(everything(l))) {
			foreign := func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune(traits.Alphabet, r) }
			assert.False(t, strings.ContainsFunc(word, foreign), "%s has a letter from outside the alphabet", word)
		}
	})
}
