package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func mustLoad(t testing.TB, name string) *Layout {
	t.Helper()
	l, err := Load(name)
	require.NoError(t, err)
	return l
}

func spell(presses []Press) string {
	var words []string
	for _, p := range presses {
		word := fmt.Sprint(p.Code)
		for i, name := range []string{"Shift+", "Caps+", "AltGr+"} {
			if p.level()>>i&1 == 1 {
				word = name + word
			}
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestNamesAreTheTables(t *testing.T) {
	files, err := tables.ReadDir("tables")
	require.NoError(t, err)
	assert.Len(t, files, len(Names()))
	for _, name := range Names() {
		assert.Equal(t, name, mustLoad(t, name).Name())
		assert.Same(t, mustLoad(t, name), mustLoad(t, name))
	}
	_, err = Load("qwertz")
	assert.ErrorContains(t, err, `"qwertz": choose one of us, gb, us-dvorak, de`)
}

func TestUsualLayoutsExist(t *testing.T) {
	assert.GreaterOrEqual(t, len(Names()), 40)
	for language := range listed("usual") {
		assert.Subset(t, Names(), UsualFor(language), language)
	}
	assert.Equal(t, []string{"us", "ua", "tr", "us"}, []string{Usual("en"), Usual("uk"), Usual("tr"), Usual("xx")})
}

func TestPressesPreferWhatIsPrintedOnTheKeys(t *testing.T) {
	for name, ways := range map[string]map[rune]string{
		"us":        {'a': "30", 'A': "Shift+30", '1': "2", '<': "Shift+51", '*': "Shift+9", ' ': "57", 'é': "", '\n': "", '€': ""},
		"us-dvorak": {'o': "31", '\'': "16"},
		"gb":        {'£': "Shift+4", '€': "AltGr+5", '\\': "86"},
		"de":        {'ß': "12", 'Ä': "Shift+40", 'é': "13 18", 'È': "Shift+13 Shift+18", '^': "41 57", '@': "AltGr+16", '\'': "Shift+43"},
		"ch":        {'ü': "26", 'è': "Shift+26", 'Ü': "27 Shift+22", '@': "AltGr+3", '[': "AltGr+26"},
		"fr":        {'1': "Shift+2", 'ê': "26 18", 'ë': "Shift+26 18", 'É': "Caps+3", 'Ç': "Caps+10", 'À': "Caps+11", '@': "AltGr+11"},
		"es":        {'ñ': "39", 'á': "40 30", 'ü': "Shift+40 22", '¿': "Shift+13", '@': "AltGr+3"},
		"latam":     {'á': "26 30", '@': "AltGr+16"},
		"it":        {'è': "26", 'È': "Caps+26", '@': "AltGr+39"},
		"pl":        {'ł': "AltGr+38", 'Ó': "AltGr+Shift+24"},
		"ua":        {'а': "33", 'Ї': "Shift+27", 'ґ': "43", '.': "53", ',': "Shift+53", 'a': ""},
		"br":        {'ç': "39", 'ã': "40 30", '/': "89", '?': "Shift+89"},
		"pt":        {'ç': "39", 'ã': "43 30", 'á': "27 30"},
		"us-intl":   {'é': "40 18", '\'': "40 57"},
		"tr":        {'ı': "23", 'I': "Shift+23", 'i': "40", 'İ': "Shift+40"},
	} {
		l := mustLoad(t, name)
		for r, want := range ways {
			assert.Equal(t, want, spell(l.Presses(r)), "%q on %s", r, name)
			assert.Equal(t, want != "", l.CanType(r), "%q on %s", r, name)
		}
	}
}

func TestPrintedKeysHaveTheirCharacter(t *testing.T) {
	for _, name := range Names() {
		l := mustLoad(t, name)
		for r, code := range l.printedOn {
			assert.Equal(t, spell([]Press{{Code: code, AltGr: true}}), spell(l.Presses(r)), "%q on %s", r, name)
		}
	}
}

func TestADeadKeyShowsItsAccent(t *testing.T) {
	german := mustLoad(t, "de")
	for press, accent := range map[Press]rune{{Code: 13}: '´', {Code: 13, Shift: true}: '`', {Code: 41}: '^'} {
		_, pending := german.Type(Pending{}, press)
		assert.True(t, pending.Waiting())
		assert.Equal(t, accent, german.Rune(press))
	}
	assert.Equal(t, '¨', mustLoad(t, "fr").Rune(Press{Code: 26, Shift: true}))
	assert.Zero(t, german.Rune(Press{Code: keyEnter}))
}

func TestCapsFillEachRow(t *testing.T) {
	for _, name := range Names() {
		l := mustLoad(t, name)
		var ends [5]int
		count := map[Code]int{}
		for _, c := range l.Caps() {
			if c.Row < 4 {
				assert.Equal(t, ends[c.Row], c.X, "%s %v", name, c)
			}
			ends[c.Row] = c.X + c.Width
			count[c.Code]++
		}
		assert.Equal(t, []int{60, 60, 60, 60}, ends[:4], name)
		assert.Equal(t, 1+count[keyISOExtra], count[keyEnter], name)
		assert.Equal(t, !slices.Contains([]string{"us", "us-dvorak"}, name), count[keyRightAlt] == 1, name)
	}
}

func TestNeighbours(t *testing.T) {
	around := func(name string, r rune) (neighbours string) {
		l := mustLoad(t, name)
		for _, c := range l.Caps() {
			if l.Neighbours(l.Presses(r)[0].Code, c.Code) && l.Rune(Press{Code: c.Code}) != 0 {
				neighbours += string(l.Rune(Press{Code: c.Code}))
			}
		}
		return neighbours
	}
	assert.Equal(t, "rtdgcv", around("us", 'f'))
	assert.Equal(t, "ghvn ", around("us", 'b'))
	assert.Equal(t, "asx", around("us", 'z'))
	assert.Equal(t, "as<x", around("de", 'y'))
	assert.False(t, mustLoad(t, "de").Neighbours(keyEnter, keyEnter))
}

func TestFingers(t *testing.T) {
	l := mustLoad(t, "us")
	var keys [RightLittle + 1]string
	for _, c := range l.Caps() {
		if r := l.Rune(Press{Code: c.Code}); r != 0 {
			keys[FingerOf(c.Code)] += string(r)
		}
	}
	assert.Equal(t, [...]string{"`1qaz", "2wsx", "3edc", "45rtfgvb", " ", "67yuhjnm", "8ik,", "9ol.", `0-=p[]\;'/`}, keys)
	assert.Equal(t, keyRightShift, ShiftFor(keyA))
	assert.Equal(t, keyLeftShift, ShiftFor(keySlash))
}

func TestABrokenTableNamesItsLine(t *testing.T) {
	for _, line := range []string{"keys", "key 30 a", "key x a a a a a a a a", "key 30 ax a a a a a a a", "after <acute> a á", "printed @"} {
		_, err := parse("test", "# comment\n"+line)
		assert.ErrorContains(t, err, "layout test, line 2", line)
	}
}

func BenchmarkLoadWithInverse(b *testing.B) {
	table, err := tables.ReadFile("tables/de.txt")
	require.NoError(b, err)
	for b.Loop() {
		l, _ := parse("de", string(table))
		l.Presses('a')
	}
}
