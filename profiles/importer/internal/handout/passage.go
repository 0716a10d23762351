package handout

import (
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

// wrapped is the shortest line that an editor may have broken.
const wrapped = 40

var sentenceBreak = texts.Pattern(`\pL\pL[.!?…]["'”’»“«]? +["'“‘«„»¿¡]?\p{Lu}`)

// IsPassage reports whether most of a sheet is running text: paragraphs of
// several sentences, or of one long one. One sentence a line is a list.
func IsPassage(rows []Row) bool {
	const shortest, longSentence = 45, 120
	all, running := 0, 0
	for _, l := range paragraphs(rows) {
		all += len(l.Text)
		if !l.marked && !l.tabled && wordCount(l.Text) > 7 && wordsInRun(l.Text) == nil &&
			(sentenceBreak().MatchString(l.Text) || len(l.Text) > longSentence && endsSentence(l.Text)) {
			running += len(l.Text)
		}
	}
	// A few lines of instructions can outweigh the words under them.
	words := texts.Count(flatten(rows), func(l line) bool {
		_, rest, _ := numberOf(l.Text)
		return isShort(rest) && !isSeriesTitle(l.Text) || len(wordsInRun(l.Text)) > 4
	})
	return running >= shortest && 2*running > all && running > 100*(words-1)
}

// paragraphs joins the lines that an editor broke.
func paragraphs(rows []Row) (lines []line) {
	var current strings.Builder
	previous, last := "", -1
	end := func() {
		if len(lines) > 0 {
			lines[len(lines)-1].Text = current.String()
		}
		current.Reset()
	}
	broken := false // the paragraph has had a break within a sentence
	for _, row := range rows {
		s := texts.Tidy(strings.Join(row.Cells, " "))
		if s == "" {
			continue
		}
		_, _, numbered := numberOf(s)
		next := line{Line: Line{Number: row.Line}, heading: row.Heading, opens: row.Line > last+1, tabled: len(filled(row.Cells)) > 1,
			marked: row.Listed || numbered && !strings.HasPrefix(strings.TrimLeft(s, "0123456789"), " ")}
		midSentence := !endsSentence(previous) && !strings.HasSuffix(previous, ":") && (len(lines) > 1 || broken || texts.StartsSmall(s))
		if len(previous) >= wrapped && !next.opens && !next.marked && !next.heading && !next.tabled && !isSeriesTitle(s) &&
			!lines[len(lines)-1].heading && (midSentence || broken && !bullet().MatchString(s)) {
			current.WriteString(" ")
			broken = true
		} else {
			end()
			lines, broken = append(lines, next), false
		}
		current.WriteString(s)
		previous, last = s, row.Line
	}
	end()
	return lines
}

// Passage reads a sheet as one text, or as one for each week. Its lines are paragraphs.
func Passage(rows []Row) Reading {
	lines := paragraphs(rows)
	for i := range lines {
		l := &lines[i]
		isTitle := i == 0 && len(lines) > 1 && wordCount(l.Text) <= 10 && !endsSentence(l.Text) && !strings.HasSuffix(l.Text, ",") &&
			(lines[1].opens || len(lines[1].Text) > 2*wrapped)
		series := isSeriesTitle(l.Text) && i+1 < len(lines)
		l.note = l.heading && i > 0 && !series || isFormLine(l.Text) && len(l.Text) < 2*wrapped || len(l.Text) < 2*wrapped && footer().MatchString(l.Text)
		l.heading = l.heading || isTitle || series
	}
	return divide(lines)
}
