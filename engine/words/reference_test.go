//go:build reference

package words

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	needsDebian = "install the Debian packages in .ci/packages"
	needsNPM    = "npm install -g naughty-words@1.2.0 cuss@2.2.0"
)

func read(t *testing.T, path, remedy string) string {
	content, err := os.ReadFile(path)
	require.NoError(t, err, remedy)
	return string(content)
}

func run(t *testing.T, input, program string, arguments ...string) string {
	command := exec.Command(program, arguments...)
	command.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	command.Stdin = strings.NewReader(input)
	output, err := command.Output()
	require.NoError(t, err, "%s is needed: %s", program, needsDebian)
	return string(output)
}

func setOf(list []string) map[string]bool {
	set := map[string]bool{}
	for _, entry := range list {
		set[entry] = true
	}
	return set
}

func lettersOnly(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

func dictionary(t *testing.T, name string) map[string]bool {
	return setOf(strings.Fields(read(t, "/usr/share/dict/"+name, needsDebian)))
}

func TestEnglishIsSpelledRightOnBothSidesOfTheAtlantic(t *testing.T) {
	for _, name := range []string{"american-english", "british-english"} {
		known, l := dictionary(t, name), open(t, "en")
		for _, word := range l.Words() {
			assert.True(t, known[word.Text], "%s in %s", word.Text, name)
		}
		for _, word := range lettersOnly(everything(l)) {
			assert.True(t, known[word] || known[strings.ToLower(word)], "%s in %s", word, name)
		}
	}
}

// Hunspell knows inflections and compounds. A plain list fills the gaps in its vocabulary.
func TestSpellingAgainstHunspell(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *Language) {
		checks := checksOf(t, l)
		require.True(t, l.code == "en" || len(checks.Hunspell) > 0, "language.toml names no dictionary")
		known := setOf(strings.Fields(checks.Unlisted))
		for _, name := range checks.Lists {
			maps.Copy(known, dictionary(t, name))
		}
		for _, name := range checks.Hunspell {
			check := func(text string) []string {
				return strings.Fields(run(t, text, "hunspell", "-i", "utf-8", "-l", "-d", name))
			}
			require.NotEmpty(t, check(strings.Repeat(string([]rune(l.traits.Alphabet)[5:7]), 3)))
			assert.Empty(t, slices.DeleteFunc(check(everything(l)), func(word string) bool { return known[word] }), name)
		}
	})
}

func packageFile(t *testing.T, name string) string {
	return read(t, filepath.Join(strings.TrimSpace(run(t, "", "npm", "root", "-g")), name), needsNPM)
}

// naughtyWords reads the List of Dirty, Naughty, Obscene and Otherwise Bad Words.
func naughtyWords(t *testing.T, file string) []string {
	if file == "" {
		return nil
	}
	var list []string
	require.NoError(t, json.Unmarshal([]byte(strings.ToLower(packageFile(t, "naughty-words/"+file))), &list))
	return list
}

// sureCusses reads the words that the package cuss rates as likely to be profane.
func sureCusses(t *testing.T, file string) []string {
	if file == "" {
		return nil
	}
	var list []string
	for _, match := range regexp.MustCompile(`(?m)^  '?(\pL+)'?: 2`).FindAllStringSubmatch(packageFile(t, "cuss/"+file), -1) {
		list = append(list, strings.ToLower(match[1]))
	}
	require.NotEmpty(t, list)
	return list
}

func TestNothingShownIsOnAPublicBlockList(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *Language) {
		checks := checksOf(t, l)
		listed := setOf(slices.Concat(naughtyWords(t, checks.Naughty), sureCusses(t, checks.Cuss)))
		found := slices.DeleteFunc(lettersOnly(strings.ToLower(everything(l))), func(word string) bool { return !listed[word] })
		assert.ElementsMatch(t, strings.Fields(checks.Innocent), slices.Compact(slices.Sorted(slices.Values(found))))
	})
}

// A lesson can make up any group of four letters, and set any two words side by side.
func TestWhatALessonCouldMakeByChanceIsBlocked(t *testing.T) {
	eachLanguage(t, func(t *testing.T, l *Language) {
		checks := checksOf(t, l)
		innocent := setOf(strings.Fields(checks.InnocentShort))
		for _, entry := range naughtyWords(t, checks.Naughty) {
			first, second, _ := strings.Cut(entry, " ")
			_, knowsFirst := l.places[first]
			if _, knowsSecond := l.places[second]; knowsFirst && knowsSecond {
				assert.NotEmpty(t, l.Rude(first+second), entry)
			}
			if len([]rune(entry)) <= 4 && strings.TrimFunc(entry, unicode.IsLetter) == "" && !innocent[entry] {
				assert.NotEmpty(t, Rude(entry), entry)
			}
		}
	})
}

// endsAlike is a plainer rule than rhymingPart's: two pronunciations share an
// ending that holds a vowel.
func endsAlike(a, b []string, isVowel func(string) bool) bool {
	for i := 1; i <= min(len(a), len(b)) && a[len(a)-i] == b[len(b)-i]; i++ {
		if isVowel(a[len(a)-i]) {
			return true
		}
	}
	return false
}

func TestRhymesAgainstEspeak(t *testing.T) {
	// Without --ipa, espeak-ng writes its own names for the phonemes.
	tidy := strings.NewReplacer("'", "", ",", "", ":", "", "-", "", "_", " ", "|", "", "!", "", "aa", "a", "aI@", "aI @", "@L", "@ l")
	isVowel := func(phoneme string) bool { return strings.ContainsAny(phoneme, "aeiouyAEIOUVWY03@&") }
	eachLanguage(t, func(t *testing.T, l *Language) {
		if _, err := data.Open("data/" + l.code + "/stress.txt"); err == nil {
			return // these rhymes come from the spelling, since espeak-ng gets them wrong
		}
		voice := l.traits.Voices[0]
		spoken := strings.Split(run(t, strings.Join(texts(l.Words()), "\n")+"\n", "espeak-ng", "-q", "-x", "--sep= ", "-v", voice), "\n")
		require.Len(t, spoken, len(l.words)+1)
		phonemes := func(word Word) []string { return strings.Fields(tidy.Replace(spoken[l.places[word.Text]])) }
		pairs := 0
		for _, word := range l.Words() {
			for _, rhyme := range l.Rhymes(word.Text) {
				pairs++
				if a, b := phonemes(word), phonemes(rhyme); !endsAlike(a, b, isVowel) {
					t.Errorf("%s %v is no rhyme for %s %v", word.Text, a, rhyme.Text, b)
				}
			}
		}
		t.Logf("%d pairs", pairs/2)
		assert.Greater(t, pairs, 2000)
	})
}

// CMUdict owes nothing to espeak-ng, so this also finds words that espeak-ng says wrongly.
func TestEnglishRhymesAgainstCMUdict(t *testing.T) {
	ways := map[string][][]string{}
	for line := range strings.Lines(read(t, "/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict", needsDebian)) {
		fields := strings.Fields(line)
		word, _, _ := strings.Cut(fields[0], "(")
		ways[word] = append(ways[word], fields[1:])
	}
	isVowel := func(phoneme string) bool { return strings.ContainsAny(phoneme[:1], "AEIOU") }
	l, pairs := open(t, "en"), 0
	var disputed []string
	for _, word := range l.Words() {
		for _, rhyme := range l.Rhymes(word.Text) {
			ours, theirs := ways[word.Text], ways[rhyme.Text]
			if word.Text > rhyme.Text || ours == nil || theirs == nil {
				continue
			}
			pairs++
			if !slices.ContainsFunc(ours, func(a []string) bool {
				return slices.ContainsFunc(theirs, func(b []string) bool { return endsAlike(a, b, isVowel) })
			}) {
				disputed = append(disputed, word.Text+"/"+rhyme.Text)
			}
		}
	}
	t.Logf("CMUdict disputes %d of %d pairs: %v", len(disputed), pairs, disputed)
	require.Greater(t, pairs, 2000)
	assert.Less(t, len(disputed), pairs/100)
}
