package importer

import (
	"slices"
	"strings"

	"keyreef/profiles/importer/internal/texts"
)

// oneColumn stands for the separator of a file that has none.
const oneColumn = '\n'

var separatorLine = texts.Pattern(`(?i)^"?sep=([[:punct:]\t])"?[,;\t ]*\n`)

func readCSV(text string) ([]Row, error) {
	if match := separatorLine().FindStringSubmatch(text); match != nil {
		return split("\n"+text[len(match[0]):], match[1][0])
	}
	return split(text, guessSeparator(sample(text)))
}

// guessSeparator takes the separator that reveals the most known headings, or
// failing that the one that divides the most rows.
func guessSeparator(text string) byte {
	lines, _ := split(text, oneColumn) // the sample may end within quotes
	byHeadings, mostHeadings := byte(oneColumn), 0
	byRows, mostDivided := byte(oneColumn), (len(lines)-1)/2
	for _, separator := range []byte("\t;|,") {
		rows, _ := split(text, separator)
		if header := findHeader(rows); header.score() > mostHeadings && standsIn(text, rows[header.row], separator) {
			byHeadings, mostHeadings = separator, header.score()
		}
		divided := texts.Count(rows, func(row Row) bool { return len(row.Cells) > 1 })
		if separator == ',' && !slices.ContainsFunc(lines, hasSeparatingComma) {
			continue
		}
		if divided == 0 && strings.Contains(text, string(separator)+"\n") {
			divided = len(lines) // one column, and empty ones after it
		}
		if divided > mostDivided {
			byRows, mostDivided = separator, divided
		}
	}
	if mostHeadings > 0 || findHeader(lines).found() {
		return byHeadings
	}
	return byRows
}

// standsIn reports whether the separator is in the row's line.
func standsIn(text string, row Row, separator byte) bool {
	return strings.IndexByte(strings.SplitN(text, "\n", row.Line+1)[row.Line-1], separator) >= 0
}

// hasSeparatingComma tells the commas of CSV from that of "Weber, Mia".
func hasSeparatingComma(line Row) bool {
	commas := strings.Count(line.Cell(1), ",")
	return commas > 1 || commas > strings.Count(line.Cell(1), ", ")
}

func split(text string, separator byte) ([]Row, error) { return splitCells(text, separator, tidyCell) }

// splitCells cuts text into rows. On an error it also returns the rows before it.
//
// It is not encoding/csv, which either refuses the stray quotes of a hand-made
// file or, told to be lazy, lets one of them swallow all the children below.
func splitCells(text string, separator byte, clean func(string) string) ([]Row, error) {
	var rows []Row
	var used allowance
	row, line, column := Row{Line: 1}, 1, Column(1)
	for text != "" {
		cell, length, closed := nextCell(text, separator)
		if !closed {
			return rows, Problem{Reason: OpenQuote, Line: line}
		}
		if err := row.put(column, clean(cell), &used); err != nil {
			return rows, err
		}
		endsRow := length >= len(text)-1 || text[length] == '\n'
		length = min(length+1, len(text))
		line += strings.Count(text[:length], "\n")
		text, column = text[length:], column+1
		if endsRow {
			if len(row.Cells) > 0 {
				rows = append(rows, row)
			}
			row, column = Row{Line: line}, 1
		}
	}
	return rows, nil
}

// nextCell returns the first cell, and how far it is to what ends it.
func nextCell(text string, separator byte) (cell string, length int, closed bool) {
	endFrom := func(at int) int {
		for at < len(text) && text[at] != separator && text[at] != '\n' {
			at++
		}
		return at
	}
	// Exports write ="007" to keep a spreadsheet from dropping the zeros.
	inside, quoted := strings.CutPrefix(strings.TrimPrefix(strings.TrimLeft(text, " "), "="), `"`)
	if !quoted {
		length = endFrom(0)
		return text[:length], length, true
	}
	quote := closingQuote(inside)
	if quote < 0 {
		return "", 0, false
	}
	after := len(text) - len(inside) + quote + 1
	length = endFrom(after)
	if strings.TrimSpace(text[after:length]) == "" {
		return strings.ReplaceAll(inside[:quote], `""`, `"`), length, true
	}
	// As in `"Mimi" Weber`, the quotes are part of the text.
	return text[:length], length, !strings.Contains(inside[:quote], "\n")
}

func closingQuote(text string) int {
	for at := 0; at < len(text); at++ {
		if strings.HasPrefix(text[at:], `""`) {
			at++
		} else if text[at] == '"' {
			return at
		}
	}
	return -1
}
