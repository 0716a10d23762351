package handout

import (
	"slices"
	"strconv"
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

var (
	bullet = texts.Pattern(`^(?:[•·▪▫■□●○◦‣⁃◆◇❖➢➤►▶→✓✔☐☑★☆\x{E000}-\x{F8FF}] ?|[-–—*+] (?:\[[ xX]\] )?|\[[ xX]?\] )`)
	// tightDash may be a bullet, or mark an ending such as "-ing".
	tightDash = texts.Pattern(`^[-–*]\pL`)
	numbering = texts.Pattern(`^(?:\(?(\d{1,4})(?: ?[.):-]{1,2} |[.)]| )|\(?([a-zA-Z])[.)] )`)
	blanks    = texts.Pattern(` ?(_{3,}|\.{5,}|…{2,})`)
)

const endings texts.Vocabulary = " ing est ful less ness ment able ible ous tion sion cian ture sure cious tious ung heit keit lich chen" +
	" lein schaft ette eur euse cion mente ito ita "

// numberOf returns the number or letter that a text starts with, and the rest.
func numberOf(s string) (number int, rest string, ok bool) {
	match := numbering().FindStringSubmatch(s)
	if match == nil {
		return 0, s, false
	}
	rest = s[len(match[0]):]
	if match[2] != "" {
		return 10_000 + int(match[2][0]), rest, true
	}
	number, _ = strconv.Atoi(match[1]) // the pattern admits only digits
	decimal := !strings.HasSuffix(match[0], " ") && rest != "" && texts.IsNumber(rest[:1])
	return number, rest, !decimal
}

// withoutMarkers drops bullets, and numbers if they count up, as those of
// "3. Mai" and "24. Dezember" do not.
func withoutMarkers(lines []line) []line {
	seen, numbered, dashed, words := map[int]bool{}, 0, 0, 0
	// One "2. Woche" among numbered words is a word.
	weeks := len(lines) > 0 && startsWithSeries(lines[0].Text) || texts.Count(lines, func(l line) bool { return startsWithSeries(l.Text) }) > 1
	isNumbered := func(l line) bool { return !l.heading && !l.note && (!weeks || !startsWithSeries(l.Text)) }
	for _, l := range lines {
		if n, _, ok := numberOf(l.Text); ok && isNumbered(l) {
			seen[n] = true
			numbered++
		}
		if tightDash().MatchString(l.Text) && len(l.Text) > len("-ed") && !endings.Has(texts.Fold(l.Text)) {
			dashed++
		}
		if !l.heading && !l.note {
			words++
		}
	}
	inStep := 0
	for n := range seen {
		if seen[n-1] || seen[n+1] {
			inStep++
		}
	}
	counts := 3*inStep >= 2*len(seen) || len(seen) == 1 && seen[1] && 2*numbered >= words
	var result []line
	for _, l := range lines {
		before := l.Text
		if run := splitNumberedRun(l); run != nil {
			result = append(result, run...)
			continue
		}
		if _, rest, ok := numberOf(l.Text); ok && counts && isNumbered(l) {
			l.Text = rest
		} else if dashed > 1 && 2*dashed >= words && tightDash().MatchString(l.Text) {
			l.Text = strings.TrimLeft(l.Text, "-–*")
		}
		l.Text = l.Text[len(bullet().FindString(l.Text)):]
		l.marked = l.marked || l.Text != before
		if !isFormLine(l.Text) {
			l.Text = strings.TrimSpace(blanks().ReplaceAllString(l.Text, ""))
		}
		result = append(result, l)
	}
	return slices.DeleteFunc(result, func(l line) bool { return l.Text == "" })
}

var innerNumber = texts.Pattern(`(?:^| )(\d{1,3})[.)] `)

// splitNumberedRun divides "1. rain 2. snow", and "1. rain 6. fog" of two columns.
func splitNumberedRun(l line) (run []line) {
	places := innerNumber().FindAllStringSubmatchIndex(l.Text, 100)
	if len(places) < 2 || places[0][0] != 0 || l.heading || l.note {
		return nil
	}
	for i, place := range places {
		end := len(l.Text)
		if i+1 < len(places) {
			end = places[i+1][0]
		}
		word := strings.TrimRight(l.Text[place[1]:end], ",; ")
		if !isShort(word) {
			return nil
		}
		run = append(run, line{Line: Line{l.Number, word}, marked: true})
	}
	return run
}

var (
	separator = texts.Pattern(`, ?|; ?| [/·•|] `)
	lastAnd   = texts.Pattern(`^(?:and|und|et|y) `)
)

// wordsInRun returns the words of "harbour, anchor, rock pool", or nil if the
// text is no such run. A sentence with commas has longer parts, or ends like one.
func wordsInRun(s string) []string {
	if !strings.ContainsAny(s, ",;/·•|") {
		return nil
	}
	parts := separator().Split(strings.TrimSuffix(s, "."), -1)
	open := parts[len(parts)-1] == "" // the run goes on in the next line
	parts = slices.DeleteFunc(parts, func(part string) bool { return strings.TrimSpace(part) == "" })
	long := 0
	for i, part := range parts {
		if parts[i] = strings.TrimSpace(part); i > 2 && i == len(parts)-1 {
			parts[i] = lastAnd().ReplaceAllString(parts[i], "")
		}
		if !texts.HasLetter(part) || endsSentence(part) || wordCount(parts[i]) > 4 {
			return nil
		}
		if wordCount(parts[i]) > 2 {
			long++
		}
	}
	switch {
	case len(parts) == 0 || 3*long > len(parts) || len(parts) == 1 && !strings.HasSuffix(s, ","):
		return nil
	case endsSentence(s) && (len(parts) < 4 || !texts.StartsSmall(parts[0]) && wordCount(parts[0]) > wordCount(parts[1])):
		return nil
	case len(parts) <= 3 && open && len(parts) > 1 && !texts.StartsSmall(parts[0]) && texts.StartsSmall(parts[1]): // a line of a poem
		return nil
	case len(parts) <= 2 && !open && texts.StartsSmall(parts[0]) != texts.StartsSmall(parts[len(parts)-1]): // "Yes, please"
		return nil
	}
	return parts
}

func splitRuns(lines []line) (result []line) {
	for _, l := range lines {
		words := wordsInRun(l.Text)
		if words == nil || l.heading || l.note {
			words = []string{l.Text}
		}
		for _, l.Text = range words {
			result = append(result, l)
		}
	}
	return result
}

// splitLabelled makes a heading and a line of "Week 1: knee, knot, knife".
func splitLabelled(lines []line) (result []line) {
	for _, l := range lines {
		label, rest, found := strings.Cut(l.Text, ": ")
		if !found {
			label, rest, found = strings.Cut(strings.Replace(l.Text, " – ", " - ", 1), " - ")
			found = found && isSeriesTitle(label)
		}
		if words := wordsInRun(rest); found && !l.note && !l.heading && len(words) > 1 && !isSpellingPattern(words) && wordCount(label) <= 8 {
			result = append(result, line{Line: Line{l.Number, label}, heading: true})
			l.Text, l.opens, l.tabled = rest, false, true
		}
		result = append(result, l)
	}
	return result
}

// isSpellingPattern knows the letters that a heading names, as in "Week 1: ai, ay".
func isSpellingPattern(words []string) bool {
	return len(words) < 4 && !slices.ContainsFunc(words, func(word string) bool { return len(word) > 2 && word[0] != '-' })
}

var explained = texts.Pattern(`^([^:=()]+?)(?: [-–—=] | ?: )(.+)$`)

// withoutMeanings keeps the word of "anchor - holds a ship", if most lines are so.
func withoutMeanings(lines []line) (result []line) {
	parts := func(l line) []string {
		if match := explained().FindStringSubmatch(l.Text); match != nil && !l.heading && !l.note && wordCount(match[1]) <= 2 &&
			len(match[1]) > 1 && wordCount(match[2]) >= 3 && !isSeriesTitle(match[1]) {
			return match[1:]
		}
		return nil
	}
	var words []string
	for _, l := range lines {
		if found := parts(l); found != nil {
			words = append(words, found[0])
		}
	}
	// In a dialogue, the same few names come again.
	if len(words) < 3 || 2*len(words) <= len(lines) || 3*len(texts.Distinct(words)) <= 2*len(words) {
		return lines
	}
	for _, l := range lines {
		if found := parts(l); found != nil {
			result = append(result, line{Line: Line{l.Number, found[1]}, note: true})
			l.Text = found[0]
		}
		result = append(result, l)
	}
	return result
}

var remark = texts.Pattern(`^(\pL[^ ()*]*(?: \pL[^ ()*]*)?)(?: \([^()]+\)|\*+)$`)

// withoutRemarks drops the star of "fog*", and the brackets of "rain (noun)" if most words have them.
func withoutRemarks(lines []line) []line {
	isWord := func(l line) bool { return !l.heading && !l.note && !isSeriesTitle(l.Text) }
	common := 2*texts.Count(lines, func(l line) bool { return isWord(l) && remark().MatchString(l.Text) }) > len(lines)
	for i, l := range lines {
		if (common || strings.HasSuffix(l.Text, "*")) && isWord(l) {
			lines[i].Text = remark().ReplaceAllString(l.Text, "$1")
		}
	}
	return lines
}
