// Package handout finds the words, or the text, on a teacher's sheet.
//
// A sheet comes as rows, from any kind of file. Reading goes in three steps:
// tables become single lines (grid.go), lines lose their numbers and bullets
// (markers.go), and headings divide them into lists (headings.go). What is not
// to be typed is never dropped unseen: it is returned as left out.
package handout

import (
	"slices"
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

// Row is a line of text, or a row of a table.
type Row struct {
	Line    int // from 1, counting empty lines too
	Cells   []string
	Heading bool // by its style
	Listed  bool // it has a number or bullet that is not in its text
}

// Line is a word, a sentence or a paragraph.
type Line struct {
	Number int
	Text   string
}

// List is the lines under one heading.
type List struct {
	Title     string // "" if there is no heading
	TitleLine int
	Lines     []Line
}

// Reading is what a sheet holds.
type Reading struct {
	Lists   []List
	LeftOut []Line // headings that title no list, notes, and other columns
}

// line is a Line on its way into a list.
type line struct {
	Line
	heading bool // it starts a list
	note    bool // it is not to be typed
	marked  bool // it had a number or bullet
	opens   bool // it is the first, or follows an empty line
	tabled  bool // its table has shown that it is a word
}

// Words reads a sheet as lists of words or sentences.
func Words(rows []Row) Reading {
	lines := withoutMarkers(flatten(rows))
	lines = withoutRemarks(withoutMeanings(splitLabelled(lines)))
	findHeadings(lines)
	return divide(splitRuns(lines))
}

// divide starts a list at each heading that has words under it.
func divide(lines []line) (reading Reading) {
	var title Line
	byTitle, current := map[string]int{}, -1
	leaveTitle := func() {
		if current < 0 && title.Text != "" {
			reading.LeftOut = append(reading.LeftOut, title)
		}
	}
	for _, l := range lines {
		switch {
		case l.Text == "":
		case l.note, l.heading && current < 0 && isSeriesTitle(title.Text) && !isSeriesTitle(l.Text):
			reading.LeftOut = append(reading.LeftOut, l.Line)
		case l.heading:
			leaveTitle()
			title, current = Line{l.Number, strings.TrimRight(l.Text, ": ")}, -1
		default:
			if at, again := byTitle[title.Text]; again { // as on a second page
				current = at
			} else {
				current, byTitle[title.Text] = len(reading.Lists), len(reading.Lists)
				reading.Lists = append(reading.Lists, List{Title: title.Text, TitleLine: title.Number})
			}
			reading.Lists[current].Lines = append(reading.Lists[current].Lines, l.Line)
		}
	}
	leaveTitle()
	slices.SortStableFunc(reading.LeftOut, func(a, b Line) int { return a.Number - b.Number })
	return reading
}

func wordCount(s string) int { return strings.Count(strings.TrimSpace(s), " ") + 1 }

// endsSentence looks behind closing quotes too.
func endsSentence(s string) bool {
	s = strings.TrimRight(s, `"')”’»“« `)
	return strings.HasSuffix(s, "…") || s != "" && strings.ContainsAny(s[len(s)-1:], ".!?")
}

// isShort fits a word, with its article or as in "rock pool".
func isShort(s string) bool { return wordCount(s) <= 3 && texts.HasLetter(s) && !endsSentence(s) }
