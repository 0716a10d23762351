package importer

import (
	"slices"
	"strings"

	"keyreef/profiles/importer/internal/office"
	"keyreef/profiles/importer/internal/texts"
)

// Table is a text file's rows, or one sheet of a workbook. It has every column
// of the file, for the teacher to choose from; only a Roster is fit to store.
type Table struct {
	Sheet string // "" for a text file
	Rows  []Row  // never empty, and without empty rows

	// Answers says of an Unknown role or status whether its rows are pupils.
	Answers map[string]bool

	warnings []Problem
}

// Row is one row of a Table.
type Row struct {
	Line  int      // as an editor or a spreadsheet numbers it
	Cells []string // safe to show; empty cells at the end are left off

	hidden bool
}

// Column counts a table's columns from 1. Zero is no column.
type Column int

// Cell returns the text in a column, or "" if the row has no such column.
func (r Row) Cell(column Column) string {
	if column < 1 || int(column) > len(r.Cells) {
		return ""
	}
	return r.Cells[column-1]
}

func (r Row) filled() int { return texts.Count(r.Cells, func(cell string) bool { return cell != "" }) }

func (r Row) text() string { return strings.Join(r.Cells, "") }

func (r Row) isDivided() bool { return r.filled() > 1 }

// Width returns the number of columns.
func (t Table) Width() (width int) {
	for _, row := range t.Rows {
		width = max(width, len(row.Cells))
	}
	return width
}

// ReadTables reads CSV, a typed list, a workbook or a text document, whatever the
// file is called. It returns at least one table, those with headings for names first.
func ReadTables(file File) ([]Table, error) {
	found, err := unpack(file, NotATable)
	if err != nil {
		return nil, err
	}
	if isMarkup(found.text) {
		return nil, Problem{Reason: NotATable, Detail: markupKind}
	}
	rows, err := readCSV(found.text)
	if err != nil {
		return nil, err
	}
	all := []Table{{Rows: rows, warnings: found.warnings}}
	for _, sheet := range found.sheets {
		all = append(all, tableOf(sheet))
	}
	var headed, others []Table
	for _, table := range all {
		if table.Rows = unpacked(table.Rows); findHeader(table.Rows).found() {
			headed = append(headed, table)
		} else if len(table.Rows) > 0 {
			others = append(others, table)
		}
	}
	if len(headed)+len(others) == 0 {
		return nil, Problem{Reason: Empty}
	}
	return append(headed, others...), nil
}

func tableOf(sheet office.Sheet) Table {
	table := Table{Sheet: tidyCell(sheet.Name)}
	for _, row := range sheet.Rows {
		cells := row.Cells
		if !row.InTable { // a paragraph, whose columns are made with tabs
			cells = strings.FieldsFunc(texts.Clip(cells[0], longestCell), func(r rune) bool { return r == '\t' })
		}
		for i, cell := range cells {
			cells[i] = tidyCell(cell)
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		if len(cells) > 0 && (!row.Heading || isClassTitle(cells[0])) {
			table.Rows = append(table.Rows, Row{Line: row.Line, Cells: cells, hidden: row.Hidden})
		}
	}
	return table
}

// unpacked mends a CSV that a spreadsheet opened with the wrong separator and
// saved again, with each whole row in the first cell.
func unpacked(rows []Row) []Row {
	if slices.ContainsFunc(rows, Row.isDivided) {
		return rows
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = row.text()
	}
	inner, err := readCSV(strings.Join(lines, "\n"))
	if err != nil || !findHeader(inner).found() || 2*texts.Count(inner, Row.isDivided) <= len(inner) {
		return rows
	}
	for i := range inner {
		inner[i].Line = rows[inner[i].Line-1].Line
	}
	return inner
}

// longestCell bounds the work on each cell. No name or heading comes near it.
const longestCell = 500

func tidyCell(text string) string {
	return texts.Tidy(texts.Clip(strings.TrimSpace(text), longestCell))
}

// allowance counts what has been read of one file against the limits.
type allowance struct{ rows, cells int }

func (a *allowance) take(rows, cells int) error {
	a.rows, a.cells = a.rows+rows, a.cells+cells
	if a.rows > mostRows {
		return tooManyRows()
	}
	if a.cells > mostCells {
		return Problem{Reason: TooManyCells, Count: mostCells}
	}
	return nil
}

// put sets a cell, unless the text is empty.
func (r *Row) put(column Column, text string, used *allowance) error {
	if text == "" {
		return nil
	}
	if missing := int(column) - len(r.Cells); missing > 0 {
		newRows := 0
		if len(r.Cells) == 0 {
			newRows = 1
		}
		if err := used.take(newRows, missing); err != nil {
			return err
		}
		r.Cells = append(r.Cells, make([]string, missing)...)
	}
	r.Cells[column-1] = text
	return nil
}
