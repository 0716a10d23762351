package importer

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"keyreef/profiles"
)

const (
	ktouchSample = `<?xml version="1.0" encoding="ISO-8859-1"?><course><title>Course</title><lessons>
<lesson><title>Home</title><newCharacters>fj</newCharacters><text>  ff jj
	f &amp; j </text></lesson>
<lesson><title>Nothing</title><text/></lesson>
<lesson><title>home</title><text>dd kk</text></lesson></lessons></course>`
	gtypistSample = "# a script\n*:START\nD:aa\nB:   Home\nT:Welcome\n :to the course\nd:ff jj\n# note\n :fj\nB:Home\nI:Now\ns:A jar.\nB:Menu\nM: \"x\"\n :START \"y\"\n"
)

func TestEachFormat(t *testing.T) {
	for _, c := range []struct {
		given, found Format
		text         string
		want         []profiles.WordList
	}{
		{"", Plain, "# mine\ncat\n\nNew York", []profiles.WordList{{Title: "Week 3.1", Items: []string{"cat", "New York"}}}},
		{"", Plain, "S: Hello\nT: Hi", []profiles.WordList{{Title: "Week 3.1", Items: []string{"S: Hello", "T: Hi"}}}},
		{TuxType, TuxType, "\nPets\nCAT\n#DOG\nPets", []profiles.WordList{{Title: "Pets", Items: []string{"CAT", "Pets"}}}},
		{"", KTouch, ktouchSample, []profiles.WordList{{Title: "Home", Items: []string{"ff jj", "f & j"}}, {Title: "home (2)", Items: []string{"dd kk"}}}},
		{"", GTypist, gtypistSample, []profiles.WordList{{Title: "Week 3.1", Items: []string{"aa"}}, {Title: "Home", Items: []string{"ff jj", "fj", "A jar."}}}},
	} {
		got, err := ReadLists(File{"Week 3.1", []byte(c.text)}, ListOptions{Format: c.given, Layout: keyboard(t, "us"), Language: "en"})
		require.NoError(t, err)
		assert.Equal(t, Lists{Format: c.found, Lists: c.want}, got)
	}
}

func TestListsAreRefusedWithTheCause(t *testing.T) {
	for _, c := range []struct {
		format Format
		text   string
		want   Problem
	}{
		{"word", "cat", Problem{Reason: UnknownFormat, Detail: "word"}},
		{KTouch, "cat", Problem{Reason: WrongFormat, Line: 1, Detail: "ktouch"}},
		{GTypist, "B:Pets\ncat", Problem{Reason: WrongFormat, Line: 2, Detail: "gtypist"}},
		{"", ktouchSample[:len(ktouchSample)-12], Problem{Reason: Damaged, Line: 5}},
		{TuxType, "Pets\n", Problem{Reason: NoWords}},
		{"", "\nкот\nток", Problem{Reason: NothingTypable, Line: 2, Count: 2, Detail: "к о т"}},
	} {
		_, err := ReadLists(File{"list", []byte(c.text)}, ListOptions{Format: c.format, Layout: keyboard(t, "us")})
		assert.Equal(t, c.want, err)
	}
}

func TestPrintBecomesWhatAKeyboardTypes(t *testing.T) {
	sentence := strings.Repeat("la ", 24) + "fin."
	for text, want := range map[string][]string{
		"«\u00a0Oui\u202f» „ja“ ‹si›": {`"Oui" "ja" 'si'`},
		"ﬁsh\u00adnet\u200b—cœur":     {"fishnet-coeur"},
		"ŒUF\nŒuf":                    {"OEUF", "Oeuf"},
		"- cat\n- dog":                {"cat", "dog"},
		"•\tcat\n• dog":               {"cat", "dog"},
		"1. cat\n2. dog":              {"cat", "dog"},
		"1. May\n3. May":              {"1. May", "3. May"},
		sentence + " " + sentence:     {sentence, sentence},
	} {
		got, err := ReadLists(File{"list", []byte(text)}, ListOptions{Layout: keyboard(t, "us")})
		require.NoError(t, err)
		assert.Equal(t, want, got.Lists[0].Items)
	}
}

func TestCuttingLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.StringMatching(`[aé]{1,119}[.!]?`)).Draw(t, "words"), " ")
		pieces := cut(text)
		assert.Equal(t, text, strings.Join(pieces, " "))
		for _, piece := range pieces {
			assert.LessOrEqual(t, utf8.RuneCountInString(piece), longestItem)
		}
	})
}

func TestWarningsNameTheCharactersAndRudeWords(t *testing.T) {
	got, err := ReadLists(File{"list", []byte("cat\nŁódź\nOh shit!\nBär")}, ListOptions{Layout: keyboard(t, "us"), Language: "en"})
	require.NoError(t, err)
	assert.Equal(t, []Problem{{Reason: CannotType, Line: 2, Count: 2, Detail: "Ł ó ź ä"}, {Reason: RudeWords, Detail: "shit"}}, got.Warnings)
}

func TestRudeWordsAreJudgedInTheLanguageOfTheList(t *testing.T) {
	for text, want := range map[string][]Problem{
		"pets\ncat\ndog": nil, // "pets" is rude in French
		"the dog\nshit":  {{Reason: RudeWords, Detail: "shit"}},
	} {
		for _, language := range []string{"", "de"} {
			got, err := ReadLists(File{"list", []byte(text)}, ListOptions{Layout: keyboard(t, "de"), Language: language})
			require.NoError(t, err)
			assert.Equal(t, want, got.Warnings)
		}
	}
}

func TestAClassGetsACourseInOrderAndOnce(t *testing.T) {
	school := profiles.NewSchool(nil)
	class := school.AddClass("2b", profiles.DefaultSettings()).ID
	school.AddWordList(class, "HOME", []string{"house"})
	course, err := ReadLists(File{"course", []byte(ktouchSample)}, ListOptions{Layout: keyboard(t, "us")})
	require.NoError(t, err)
	assert.Equal(t, []Problem{{Reason: ReplacesLists, Detail: "HOME"}}, course.Replacing(school, class))
	for range 2 {
		course.AddTo(school, class)
		assert.Empty(t, course.Replacing(school, class))
		lists := school.WordLists(class)
		require.Len(t, lists, 2)
		assert.Equal(t, []string{"Home", "home (2)"}, []string{lists[0].Title, lists[1].Title})
	}
}
