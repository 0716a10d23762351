package handout

import (
	"slices"
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

const (
	wordHeadings texts.Vocabulary = " word words spelling spellings spellingword spellingwords vocabulary vocabularyword targetword keyword" +
		" wort worter lernwort lernworter merkwort vokabel mot mots palabra palabras woord parola palavra ord parole palavras" +
		" слово слова słowo słowa wyraz wyrazy "
	sentenceHeadings texts.Vocabulary = " sentence sentences satz satze phrase phrases frase frases oracion" +
		" речення zdanie zdania "
	languages     texts.Vocabulary = " english german french spanish deutsch englisch francais anglais espanol ingles portugues "
	groupHeadings                  = seriesWords + "topic theme category thema kategorie categorie categoria "
	otherHeadings texts.Vocabulary = " no nr n num number nummer numero id definition meaning example examplesentence translation notes note" +
		" hint rule pattern pos partofspeech type syllables date look say cover write check try practice bedeutung beispiel beispielsatz" +
		" artikel wortart plural mehrzahl silben ubersetzung exemple nature traduction significado definicion ejemplo traduccion frequency" +
		" definicao exemplo traducao silabas" +
		" номер значення приклад переклад примітка наголос lp znaczenie przykład "
)

func isWordHeading(s string) bool { return len(s) < 40 && wordHeadings.Has(texts.Fold(s)) }

var (
	wideGap      = texts.Pattern(`\t+| {2,}`)
	markerAndTab = texts.Pattern(`^\s*(\(?\d{1,4}[.):]|\(?[a-z][.)]|[^\pL\d\s]|o)[\t ]+`)
)

// cellsOf tidies a row, and finds the columns that tabs or spaces make in a line.
func cellsOf(row Row) (cells []string, listed bool) {
	cells = slices.Clone(row.Cells)
	if len(cells) == 1 && (strings.Contains(cells[0], "\t") || strings.Contains(cells[0], "  ")) {
		s := cells[0]
		if rest, found := strings.CutPrefix(strings.TrimLeft(s, "\t "), "o\t"); found { // Word's hollow bullet
			s, listed = rest, true
		}
		s = markerAndTab().ReplaceAllString(s, "$1 ")
		if strings.Contains(s, "\t") {
			cells = strings.Split(s, "\t")
		} else if parts := wideGap().Split(strings.TrimSpace(s), -1); !slices.ContainsFunc(parts, func(part string) bool {
			return endsSentence(part) && texts.HasLetter(part) || wordCount(part) > 3
		}) {
			cells = parts
		}
	}
	for i, cell := range cells {
		// A cell with a word on each line is a run of words.
		if parts := strings.Split(strings.TrimSpace(cell), "\n"); len(parts) > 1 && !slices.ContainsFunc(parts, func(p string) bool { return wordCount(p) > 3 }) {
			cell = strings.Join(parts, "; ") + ";"
		}
		cells[i] = texts.Tidy(cell)
	}
	return cells, listed || row.Listed
}

func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

// flatten makes single lines of all rows.
func flatten(rows []Row) (lines []line) {
	var table []Row
	flush := func() {
		lines, table = append(lines, readTable(table)...), nil
	}
	last := -1
	for _, row := range rows {
		row.Cells, row.Listed = cellsOf(row)
		present := filled(row.Cells)
		if len(present) == 0 {
			continue
		}
		opens := row.Line > last+1
		last = row.Line
		switch {
		case len(present) > 1 && len(table) > 0 && (row.Heading || texts.Count(present, isSeriesTitle) > 1):
			flush()
			table = append(table, row)
		case len(present) > 1, len(table) > 0 && !row.Heading && (!opens || len(row.Cells) > 1 || isSeriesTitle(present[0]) && hasWordHeading(table[0])):
			table = append(table, row)
		default:
			flush()
			lines = append(lines, line{Line: Line{row.Line, present[0]}, heading: row.Heading, marked: row.Listed && !row.Heading, opens: opens})
		}
	}
	flush()
	return lines
}

func hasWordHeading(row Row) bool { return slices.ContainsFunc(row.Cells, isWordHeading) }

// column is what one column of a table holds.
type column struct {
	heading string
	cells   []Line
}

func (c column) most(is func(string) bool) bool {
	return 2*texts.Count(c.cells, func(l Line) bool { return is(l.Text) }) > len(c.cells)
}

func (c column) hasWords() bool { return c.most(texts.HasLetter) }

func (c column) isShort() bool {
	return c.most(func(s string) bool {
		_, rest, _ := numberOf(s)
		return isShort(rest) || wordsInRun(s) != nil
	})
}

func columnsOf(rows []Row, headed bool) (columns []column) {
	for i, row := range rows {
		for at, cell := range row.Cells {
			if at == len(columns) {
				columns = append(columns, column{})
			}
			if i == 0 && headed {
				columns[at].heading = cell
			} else if cell != "" {
				columns[at].cells = append(columns[at].cells, Line{row.Line, cell})
			}
		}
	}
	return columns
}

// isHeaded reports whether a table's first row names its columns.
func isHeaded(rows []Row) bool {
	top := filled(rows[0].Cells)
	known := texts.Count(top, func(cell string) bool {
		word := texts.Fold(cell)
		return wordHeadings.Has(word) || sentenceHeadings.Has(word) || groupHeadings.Has(word) || otherHeadings.Has(word) ||
			languages.Has(word) || cell == "#"
	})
	if len(rows) == 1 {
		return false
	}
	if rows[0].Heading || texts.Count(top, isSeriesTitle) > 1 {
		return true
	}
	below := columnsOf(rows, true)
	if slices.ContainsFunc(below, func(c column) bool { return isSeriesTitle(c.heading) && c.most(isSeriesTitle) }) {
		return false // the first row is the first week
	}
	// A column of numbers or sentences has a heading if it starts with a word.
	differs := slices.ContainsFunc(below, func(c column) bool {
		return len(c.cells) > 0 && (isShort(c.heading) || c.heading == "#") && !isSeriesTitle(c.heading) &&
			(!c.hasWords() || !c.isShort() && wordCount(c.heading) == 1 || c.most(isSeriesTitle))
	})
	capitals := !slices.ContainsFunc(top, texts.StartsSmall) && texts.Count(top, texts.HasLetter) > 1 && !slices.ContainsFunc(top, endsSentence)
	overSmall := !slices.ContainsFunc(below, func(c column) bool { return len(c.cells) > 0 && c.hasWords() && !c.most(texts.StartsSmall) })
	return differs && (known > 0 || capitals) || capitals && known == len(top) && !isSeriesTitle(top[0]) ||
		capitals && overSmall && !isSeriesTitle(top[0]) ||
		hasWordHeading(rows[0]) && (known > 1 && 2*known >= len(top) || capitals && slices.ContainsFunc(below, func(c column) bool {
			return isWordHeading(c.heading) && c.most(texts.StartsSmall)
		}))
}

// readTable takes a table's words: from the column that is headed so, from a
// column for each list, or else from all columns of words.
func readTable(rows []Row) (lines []line) {
	if len(rows) == 0 {
		return nil
	}
	headed := isHeaded(rows)
	columns := columnsOf(rows, headed)
	top := rows[0].Line
	if headed {
		rows = rows[1:]
	}
	for at := 1; at < len(columns); at++ { // a heading may stand over the words' numbers
		if before := &columns[at-1]; isSeriesTitle(before.heading) && !before.hasWords() && columns[at].heading == "" && columns[at].hasWords() {
			before.heading, columns[at].heading = "", before.heading
		}
	}
	// The "Term" beside a "Definition" is the word.
	isGroupHeading := func(c column) bool {
		return !isSeriesTitle(c.heading) && groupHeadings.Has(texts.Fold(c.heading)) && (!c.hasWords() || slices.ContainsFunc(columns, func(other column) bool {
			return other.heading != c.heading && other.hasWords() && !otherHeadings.Has(texts.Fold(other.heading))
		}))
	}
	group := slices.IndexFunc(columns, func(c column) bool {
		return len(c.cells) > 0 && (isGroupHeading(c) || c.most(isSeriesTitle) && !isWordHeading(c.heading))
	})
	taken := wordColumns(columns, group)
	for at, c := range columns {
		if len(c.cells) > 0 && at != group && !slices.Contains(taken, at) && c.hasWords() {
			lines = append(lines, line{Line: Line{top, strings.TrimPrefix(c.heading+": "+c.cells[0].Text+" ...", ": ")}, note: true})
		}
	}
	ownTitles := headed && group < 0 && (len(taken) > 1 && !isWordHeading(columns[taken[0]].heading) ||
		slices.ContainsFunc(taken, func(at int) bool { return isSeriesTitle(columns[at].heading) }))
	if ownTitles || group < 0 && len(taken) > 1 && countsDown(columns, taken[0]) {
		for _, at := range taken {
			if ownTitles {
				lines = append(lines, line{Line: Line{top, columns[at].heading}, heading: true})
			}
			for _, cell := range columns[at].cells {
				lines = append(lines, line{Line: cell, tabled: !isSeriesTitle(cell.Text)})
			}
		}
		return lines
	}
	for _, row := range rows {
		lines = append(lines, readRow(row, columns, group, taken)...)
	}
	return lines
}

// wordColumns returns the places of the columns that are to be typed.
func wordColumns(columns []column, group int) []int {
	where := func(is func(column) bool) (places []int) {
		for at, c := range columns {
			if at != group && len(c.cells) > 0 && is(c) {
				places = append(places, at)
			}
		}
		return places
	}
	isOther := func(c column) bool { return otherHeadings.Has(texts.Fold(c.heading)) }
	for _, is := range []func(column) bool{
		func(c column) bool { return isSeriesTitle(c.heading) },
		func(c column) bool { return isWordHeading(c.heading) },
		func(c column) bool { return c.isShort() && !isOther(c) },
		func(c column) bool { return c.hasWords() && !isOther(c) },
		column.hasWords,
	} {
		if places := where(is); len(places) > 0 {
			return places
		}
	}
	return where(func(column) bool { return true })
}

// countsDown reports whether a table's numbers go down a column before they go across.
func countsDown(columns []column, first int) bool {
	for _, c := range columns[:first+1] {
		if len(c.cells) > 1 {
			a, _, okA := numberOf(c.cells[0].Text + " ")
			b, _, okB := numberOf(c.cells[1].Text + " ")
			return okA && okB && b == a+1 && (len(columns) > first+2 && !columns[first+1].hasWords() || c.hasWords())
		}
	}
	return false
}

func readRow(row Row, columns []column, group int, taken []int) (lines []line) {
	if present := filled(row.Cells); len(present) == 1 && (group < 0 || group >= len(row.Cells) || row.Cells[group] == "") &&
		(isSeriesTitle(present[0]) || !isShort(present[0]) || row.Cells[0] != "" && !slices.Contains(taken, 0)) {
		outside := row.Cells[0] != "" && !slices.Contains(taken, 0) && !isSeriesTitle(present[0])
		return []line{{Line: Line{row.Line, present[0]}, note: outside}} // a heading or a footer, across the table
	}
	if group >= 0 && group < len(row.Cells) && row.Cells[group] != "" {
		title := row.Cells[group]
		if title == columns[group].heading {
			return nil // the headings again
		}
		if !texts.HasLetter(title) || len(title) < 3 {
			title = strings.TrimSpace(columns[group].heading + " " + title)
		}
		lines = append(lines, line{Line: Line{row.Line, title}, heading: true})
	}
	previous := ""
	for _, at := range taken {
		if at >= len(row.Cells) {
			break
		}
		// A sheet for copying out has each word several times.
		if cell := row.Cells[at]; cell != "" && cell != previous && cell != columns[at].heading {
			lines, previous = append(lines, line{Line: Line{row.Line, cell}, tabled: true}), cell
		}
	}
	return lines
}
