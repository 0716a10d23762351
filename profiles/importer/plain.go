package importer

import (
	"cmp"
	"slices"
	"strings"

	"keyreef/profiles/importer/internal/handout"
	"keyreef/profiles/importer/internal/office"
	"keyreef/profiles/importer/internal/texts"
)

// page is a teacher's sheet of words: a text, or one sheet of a workbook.
type page struct {
	title string
	rows  []handout.Row
}

func pagesOf(name string, found contents) (pages []page, err error) {
	if found.text != "" {
		rows, err := rowsOfText(extension(name), found.text)
		return []page{{rows: rows}}, err
	}
	for _, sheet := range found.sheets {
		if len(sheet.Rows) > 0 {
			pages = append(pages, pageOfSheet(sheet))
		}
	}
	return pages, nil
}

func pageOfSheet(sheet office.Sheet) (p page) {
	if !isUnnamedSheet(sheet.Name) {
		p.title = sheet.Name
	}
	for _, row := range sheet.Rows {
		p.rows = append(p.rows, handout.Row{Line: row.Line, Cells: row.Cells, Heading: row.Heading, Listed: row.Listed})
	}
	return p
}

func rowsOfText(extension, content string) ([]handout.Row, error) {
	// Counted before the work, so that a novel is refused at once.
	var used allowance
	for line := range filledLines(content, 1) {
		if err := used.take(1+len(line.Text)/(2*longestItem), strings.Count(line.Text, "\t")); err != nil {
			return nil, err
		}
	}
	separator := byte(0)
	if match := separatorLine().FindStringSubmatch(content); match != nil {
		separator, content = match[1][0], "\n"+content[len(match[0]):]
	}
	if separator = cmp.Or(separator, listSeparator(extension, sample(content))); separator == 0 {
		return handout.FromText(content, extension == ".md" || isMarkdown(sample(content))), nil
	}
	table, err := splitCells(content, separator, strings.TrimSpace)
	if err != nil { // a lone quotation mark is a character like any other
		return handout.FromText(content, false), nil
	}
	var rows []handout.Row
	for _, row := range table {
		if !strings.HasPrefix(row.Cell(1), "#") || row.isDivided() && !strings.HasPrefix(row.Cell(1), "# ") {
			rows = append(rows, handout.Row{Line: row.Line, Cells: row.Cells})
		}
	}
	return rows, nil
}

var markdownSign = texts.Pattern(`(?m)^#{2,3} \pL|\*\*\pL`)

func isMarkdown(content string) bool { return markdownSign().MatchString(content) }

var quotedCell = texts.Pattern(`"[^"]*"`)

// listSeparator returns what divides a text into cells, or 0 if it is no CSV.
// A program writes no space after its separators, and a person does.
func listSeparator(extension, content string) byte {
	lines := slices.DeleteFunc(strings.Split(quotedCell().ReplaceAllString(content, "x"), "\n"), func(s string) bool { return strings.TrimSpace(s) == "" })
	saved := extension == ".csv" || extension == ".tsv"
	best, most := byte(0), 0
	for _, separator := range []string{"\t", ";", ",", "|"} {
		divided := texts.Count(lines, func(line string) bool {
			return strings.Count(line, separator) > strings.Count(line, separator+" ") && line[0] != '|' &&
				(saved || strings.Count(strings.TrimSuffix(line, separator), separator) > strings.Count(line, separator+" ") || wordsIn(line) == 1)
		})
		if saved && isRegular(lines, separator) {
			divided = len(lines)
		}
		if separator == "\t" && !saved && !strings.Contains(content, "\t\"") {
			continue // a handout has tabs after its numbers too, and deals with both
		}
		if divided > most && 2*divided >= len(lines) {
			best, most = separator[0], divided
		}
	}
	if best == 0 && saved && strings.Contains(content, `"`) {
		return oneColumn
	}
	return best
}

// isRegular reports whether all lines have as many separators, the first being no sentence.
func isRegular(lines []string, separator string) bool {
	return len(lines) > 1 && strings.Contains(lines[0], separator) && !strings.ContainsAny(lines[0], ".!?") &&
		!slices.ContainsFunc(lines, func(line string) bool { return strings.Count(line, separator) != strings.Count(lines[0], separator) })
}

func wordsIn(line string) int { return len(strings.Fields(line)) }

// arePassage reports whether the pages are running text that is not too long for a passage.
func arePassage(pages []page) bool {
	return len(pages) > 0 && length(pages) <= longestPassage && !slices.ContainsFunc(pages, func(p page) bool { return !handout.IsPassage(p.rows) })
}

func length(pages []page) (bytes int) {
	for _, p := range pages {
		for _, row := range p.rows {
			for _, cell := range row.Cells {
				bytes += len(cell)
			}
		}
	}
	return bytes
}

// readPages returns the lessons, and what is not to be typed.
func readPages(pages []page, format Format) (lessons []lesson, skipped []Problem, err error) {
	read := handout.Words
	switch size := length(pages); {
	case size > 2*longestItem*mostRows:
		return nil, nil, tooManyRows()
	case format == Passage && size > longestPassage:
		return nil, nil, Problem{Reason: PassageTooLong, Count: longestPassage}
	case format == Passage:
		read = handout.Passage
	}
	for _, p := range pages {
		reading := read(p.rows)
		for _, list := range reading.Lists {
			if len(reading.Lists) == 1 && len(pages) > 1 {
				list.Title = cmp.Or(p.title, list.Title)
			} else if len(pages) > 1 && p.title != "" {
				list.Title = strings.TrimSuffix(p.title+": "+list.Title, ": ")
			}
			lessons = append(lessons, list)
		}
		for _, line := range reading.LeftOut {
			skipped = append(skipped, Problem{Reason: NotAWord, Line: line.Number, Detail: texts.Clip(line.Text, 80)})
		}
	}
	// A heading such as "Spellings" comes again each week, and the file's name does not.
	if len(lessons) == 1 && lessons[0].Title != "" {
		skipped = append(skipped, Problem{Reason: NotAWord, Line: lessons[0].TitleLine, Detail: texts.Clip(lessons[0].Title, 80)})
		slices.SortStableFunc(skipped, func(a, b Problem) int { return a.Line - b.Line })
		lessons[0].Title = ""
	}
	return lessons, skipped, nil
}
