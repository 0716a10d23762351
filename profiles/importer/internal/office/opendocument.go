package office

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"keyreef/profiles/importer/internal/xmlwalk"
)

// openDocument reads the content.xml of an ods or odt file.
type openDocument struct {
	*archive
	sheets       []Sheet
	known        bool            // it is a spreadsheet or a text
	hiddenStyles map[string]bool // a sheet is hidden by its style
	sheet        sheetBuilder
	row          Row
	column       int
	cell         []string    // its paragraphs
	mergedUntil  map[int]int // for a column, the last line of its merged cell
}

func (a *archive) readOpenDocument() ([]Sheet, error) {
	if manifest := "meta-inf/manifest.xml"; a.parts[manifest] != nil {
		err := a.walk(manifest, func(e *xmlwalk.Element) error {
			if e.Name == "encryption-data" {
				return ErrLocked
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	d := openDocument{archive: a, hiddenStyles: map[string]bool{}, mergedUntil: map[int]int{}}
	if err := a.walk("content.xml", d.visit); err != nil {
		return nil, err
	}
	if !d.known {
		return nil, ErrOtherKind
	}
	return d.sheets, nil
}

func (d *openDocument) visit(e *xmlwalk.Element) error {
	aside := []string{"annotation", "note", "tracked-changes", "shapes", "table-of-content", "desc", "title"}
	if slices.Contains(aside, e.Name) || e.Within(aside...) {
		return nil
	}
	switch e.Name {
	case "p", "h":
		return d.endParagraph(e)
	case "table-cell", "covered-table-cell":
		return d.endCell(e)
	case "table-row":
		return d.endRow(e)
	case "table-properties":
		d.hiddenStyles[e.Parent.Attribute("name")] = e.Attribute("display") == "false"
	case "table":
		d.endTable(e)
	case "spreadsheet":
		d.known = true
	case "s", "tab", "line-break":
		e.Parent.Text = append(e.Parent.Text, map[string]byte{"s": ' ', "tab": '\t', "line-break": '\n'}[e.Name])
	default:
		if e.Is("body", "text") {
			d.known, d.sheets = true, []Sheet{{Rows: d.sheet.rows}}
		} else if e.Within("p", "h") { // a span, a link or a field
			e.Parent.Text = append(e.Parent.Text, e.Text...)
		}
	}
	return nil
}

func (d *openDocument) endParagraph(e *xmlwalk.Element) error {
	if e.Within("table-cell", "covered-table-cell") {
		if len(bytes.TrimSpace(e.Text)) > 0 {
			d.cell = append(d.cell, string(e.Text))
		}
		return nil
	}
	style := Row{Heading: e.Name == "h" || isHeadingStyle(e.Attribute("style-name")), Listed: e.Within("list-item")}
	return d.addParagraph(&d.sheet, style, string(e.Text))
}

// repeats reads a count. LibreOffice ends a sheet with a million empty rows, written once.
func repeats(e *xmlwalk.Element, attribute string) int {
	const most = 1 << 24
	n, _ := strconv.Atoi(e.Attribute(attribute)) // absent is once
	return min(max(n, 1), most)
}

func (d *openDocument) endCell(e *xmlwalk.Element) error {
	text, first, times := strings.Join(d.cell, "\n"), d.column, repeats(e, "number-columns-repeated")
	d.cell, d.column = nil, min(first+times, d.left.Cells+len(d.row.Cells)+1)
	switch {
	case e.Name == "covered-table-cell" && d.mergedUntil[first] > d.sheet.line:
		return d.put(&d.row, first, d.sheet.above(first))
	case e.Name == "covered-table-cell" || text == "" || isError(text):
		return nil
	case e.Attribute("value-type") == "float" && e.Attribute("value") != "":
		text = e.Attribute("value") // an id may be shown as 1.2E+11
	}
	if down := repeats(e, "number-rows-spanned"); down > 1 {
		d.mergedUntil[first] = d.sheet.line + down
	}
	for column := first; column < first+times; column++ {
		if err := d.put(&d.row, column, text); err != nil {
			return err
		}
	}
	return nil
}

func (d *openDocument) endRow(e *xmlwalk.Element) error {
	row, times := d.row, repeats(e, "number-rows-repeated")
	d.row, d.column = Row{}, 0
	if len(row.Cells) == 0 {
		d.sheet.line = min(d.sheet.line+times, 1<<30)
		return nil
	}
	row.InTable, row.Hidden = true, e.Attribute("visibility") == "collapse" || e.Attribute("visibility") == "filter"
	d.sheet.add(row)
	for range times - 1 {
		again := Row{InTable: true, Hidden: row.Hidden}
		for column, text := range slices.Backward(row.Cells) {
			if err := d.put(&again, column, text); err != nil {
				return err
			}
		}
		d.sheet.add(again)
	}
	return nil
}

func (d *openDocument) endTable(e *xmlwalk.Element) {
	d.mergedUntil = map[int]int{}
	if e.Parent.Name != "spreadsheet" {
		return
	}
	if !d.hiddenStyles[e.Attribute("style-name")] && len(d.sheet.rows) > 0 {
		d.sheets = append(d.sheets, Sheet{e.Attribute("name"), d.sheet.rows})
	}
	d.sheet = sheetBuilder{}
}
