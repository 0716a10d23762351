package importer

import (
	"bytes"
	"slices"
	"strings"
)

// Table is a text file's rows, or one sheet of a workbook. It has every column
// of the file, for the teacher to choose from; only a Roster is fit to store.
type Table struct {
	Sheet string // "" for a text file
	Rows  []Row  // never empty, and without empty rows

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

func (r Row) filled() int { return count(r.Cells, func(cell string) bool { return cell != "" }) }

func (r Row) isDivided() bool { return r.filled() > 1 }

// Width returns the number of columns.
func (t Table) Width() (width int) {
	for _, row := range t.Rows {
		width = max(width, len(row.Cells))
	}
	return width
}

// ReadTables reads CSV, a typed list or an xlsx workbook, whatever the file is
// called. It returns at least one table, those with headings for names first.
func ReadTables(file File) ([]Table, error) {
	switch kind := documentKind(file); {
	case len(file.Data) > mostBytes:
		return nil, tooLarge()
	case bytes.HasPrefix(file.Data, []byte(zipMark)):
		return readWorkbook(file)
	case kind != "" && isLockedWorkbook(file.Data):
		return nil, Problem{Reason: Locked}
	case kind != "":
		return nil, Problem{Reason: NotATable, Detail: kind}
	}
	text, warnings, err := decode(file.Data)
	if err != nil {
		return nil, err
	}
	if isMarkup(text) {
		return nil, Problem{Reason: NotATable, Detail: markupKind}
	}
	rows, err := readCSV(text)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, Problem{Reason: Empty}
	}
	return []Table{{Rows: unpacked(rows), warnings: warnings}}, nil
}

// unpacked mends a CSV that a spreadsheet opened with the wrong separator and
// saved again, with each whole row in the first cell.
func unpacked(rows []Row) []Row {
	if slices.ContainsFunc(rows, Row.isDivided) {
		return rows
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.Join(row.Cells, "")
	}
	inner, err := readCSV(strings.Join(lines, "\n"))
	if err != nil || !findHeader(inner).found() || 2*count(inner, Row.isDivided) <= len(inner) {
		return rows
	}
	for i := range inner {
		inner[i].Line = rows[inner[i].Line-1].Line
	}
	return inner
}

// longestCell bounds the work on each cell. No name or heading comes near it.
const longestCell = 500

func tidyCell(text string) string { return tidy(clip(strings.TrimSpace(text), longestCell)) }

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
