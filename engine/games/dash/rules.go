package dash

import (
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"keyreef/engine/words"
)

// Difficulty is a set of the four difficulties, which combine freely.
type Difficulty uint8

// The difficulties.
const (
	SlowStart Difficulty = 1 << iota
	TimeBank
	NoBreaks
	Tricky
)

func (d Difficulty) has(oneOf Difficulty) bool { return d&oneOf != 0 }

const (
	extraWords = 4 // level L has this many words and L more
	breakTime  = 3 * time.Second
	bankLimit  = 30 * time.Second
	bonusUnit  = time.Second / 10

	// The classic pace is this many words a minute and L more.
	classicRate, slowRate = 29, 9

	// At level 1 of their own pace, a child has the time for a word and six more
	// letters, and a quarter on top. The spare letters keep one long hunt for a key
	// from ending the game on a short word.
	spareLetters = 6
	generosity   = 1.25
	// trust is the share of a speed that counts, if only this game has measured it.
	trust = 0.9
	// usualLength is the word on which the two paces are compared.
	usualLength = 4
)

// span is a range with both ends in it.
type span struct{ from, to int }

// misses returns how far a number lies outside the span.
func (s span) misses(n int) int { return max(s.from-n, n-s.to, 0) }

// demand is what a level asks of its words.
type demand struct {
	length  span
	capital float64 // the chance of one
	tier    span    // see words.Word
}

// levels has a usual and a tricky demand for each level. The last row goes on for ever.
var levels = [...]struct{ usual, tricky demand }{
	{demand{span{1, 4}, 0, span{1, 1}}, demand{span{3, 6}, 0, span{2, 2}}},
	{demand{span{3, 5}, 0, span{1, 1}}, demand{span{4, 7}, 0, span{2, 2}}},
	{demand{span{4, 7}, 0, span{1, 2}}, demand{span{5, 8}, .2, span{2, 3}}},
	{demand{span{4, 8}, 0, span{1, 2}}, demand{span{6, 10}, .3, span{2, 3}}},
	{demand{span{5, 10}, .2, span{2, 2}}, demand{span{7, 11}, .4, span{3, 3}}},
	{demand{span{6, 11}, .2, span{2, 2}}, demand{span{8, 12}, .4, span{3, 3}}},
	{demand{span{7, 12}, .3, span{2, 3}}, demand{span{9, 13}, .4, span{3, 4}}},
	{demand{span{7, 13}, .3, span{2, 3}}, demand{span{9, 14}, .5, span{3, 4}}},
	{demand{span{7, 14}, .3, span{2, 3}}, demand{span{9, 15}, .5, span{3, 4}}},
	{demand{span{7, 15}, .4, span{3, 4}}, demand{span{10, 20}, .6, span{4, 4}}},
}

// combos has the factor that each streak of right letters earns.
var combos = [...]struct{ streak, usual, slow, tricky int }{
	{0, 1, 1, 1},
	{10, 2, 1, 3},
	{30, 4, 2, 6},
	{60, 8, 4, 12},
	{100, 16, 8, 24},
}

// letterValues are for the letters that are not among the language's common ones.
var letterValues = [...]struct {
	letters string
	value   int
}{
	{"dlcumwfgypbvk", 2},
	{"éèàç", 4},
	{"êëäôöïîûüÿ", 5},
}

const commonValue, accentedVowelValue, otherValue, capitalValue = 1, 6, 3, 1

func valueOf(language words.Traits, r rune) int {
	if lower := unicode.ToLower(r); lower != r {
		return valueOf(language, lower) + capitalValue
	}
	if r == ' ' || strings.ContainsRune(language.Common, r) {
		return commonValue
	}
	for _, row := range letterValues {
		if strings.ContainsRune(row.letters, r) {
			return row.value
		}
	}
	if parts := []rune(norm.NFD.String(string(r))); len(parts) > 1 && language.IsAccented(r) && language.IsVowel(parts[0]) {
		return accentedVowelValue
	}
	return otherValue
}

func (d Difficulty) demand(level int) demand {
	row := levels[min(level, len(levels))-1]
	if d.has(Tricky) {
		return row.tricky
	}
	return row.usual
}

// combo returns a streak's factor, and how far the streak is on the way to a higher one.
func (d Difficulty) combo(streak int) (factor int, progress float64) {
	from := 0
	for _, row := range combos {
		next := row.usual
		switch d & (SlowStart | Tricky) {
		case SlowStart:
			next = row.slow
		case Tricky:
			next = row.tricky
		}
		switch {
		case next == factor:
		case streak < row.streak:
			return factor, float64(streak-from) / float64(row.streak-from)
		default:
			factor, from = next, row.streak
		}
	}
	return factor, 1
}

func (d Difficulty) multiplier(streak, level int) int {
	factor, _ := d.combo(streak)
	if d.has(NoBreaks) {
		return factor + 2*(level-1)
	}
	return factor + level - 1
}

// classicTime returns a word's time at the classic pace.
func (d Difficulty) classicTime(level int) time.Duration {
	if d.has(SlowStart) {
		return time.Minute / time.Duration(slowRate+level)
	}
	return time.Minute / time.Duration(classicRate+level)
}
