package words

import (
	"fmt"
	"path"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"
)

const traitsFile = "language.toml"

// Traits are how a language is written and spoken. All letters in them are small.
type Traits struct {
	// Script is Unicode's name for it, such as "Latin".
	Script string
	// Alphabet has every letter that the language's words need, accented ones too.
	Alphabet string
	Vowels   string
	// Glides are vowels that start a syllable as a consonant does, like the y of "yes".
	Glides string
	// NeverFirst are letters that no syllable starts with.
	NeverFirst string `toml:"never-first"`
	// Common are the letters that score least in a game.
	Common string
	// Roster has the headings of first name, surname and class in a school office's list.
	Roster []string
	// Voices are espeak-ng's, one for each accent in which a rhyme must hold.
	Voices []string
	// Mergers are pairs of what espeak-ng writes and what a speaker hears. They even
	// out variants of one sound, which would keep rhymes and sound-alikes apart.
	Mergers []string
}

// TraitsOf returns a language's traits, without reading its words.
func TraitsOf(language string) (Traits, error) {
	loader, err := loaderOf(language)
	if err != nil {
		return Traits{}, err
	}
	return loader.traits()
}

func readTraits(code string) (traits Traits, err error) {
	if _, err := toml.DecodeFS(data, path.Join("data", code, traitsFile), &traits); err != nil {
		return Traits{}, fmt.Errorf("%s of %s: %w", traitsFile, code, err)
	}
	return traits, nil
}

// Traits returns how the language is written and spoken.
func (l *Language) Traits() Traits { return l.traits }

// IsVowel reports whether a small letter is one of the language's vowels.
func (t Traits) IsVowel(r rune) bool { return strings.ContainsRune(t.Vowels, r) }

// IsAccented reports whether a letter is an addition to a to z. Other scripts have none.
func (t Traits) IsAccented(r rune) bool { return t.Script == "Latin" && r > unicode.MaxASCII }
