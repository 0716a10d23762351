package office

import (
	"slices"
	"strconv"
	"strings"

	"keyreef/profiles/importer/internal/xmlwalk"
)

// wordDocument reads the body of a docx file. Page headers, footers, notes and
// comments are parts of their own, and so are left out.
type wordDocument struct {
	*archive
	sheet     sheetBuilder
	text      []byte // of the paragraph
	style     Row
	row       Row
	column    int
	cell      []string // its paragraphs
	span      int      // how many columns the cell takes beyond its first
	continued bool     // the cell is merged with the one above
}

func (a *archive) readWordDocument(part string) ([]Sheet, error) {
	d := wordDocument{archive: a}
	if err := a.walk(part, d.visit); err != nil {
		return nil, err
	}
	return []Sheet{{Rows: d.sheet.rows}}, nil
}

func (d *wordDocument) visit(e *xmlwalk.Element) error {
	// A Fallback repeats a text box for older programs. The rest are tracked changes.
	if e.Within("Fallback", "del", "moveFrom", "pPrChange") {
		return nil
	}
	switch value := e.Attribute("val"); {
	case e.Is("r", "t"):
		d.text = append(d.text, e.Text...)
	case e.Is("r", "tab"):
		d.text = append(d.text, '\t')
	case e.Is("r", "br"), e.Is("r", "cr"):
		d.text = append(d.text, '\n')
	case e.Is("r", "noBreakHyphen"):
		d.text = append(d.text, '-')
	case e.Is("pPr", "pStyle"):
		d.style.Heading, d.style.Listed = isHeadingStyle(value), strings.HasPrefix(value, "ListN") || strings.HasPrefix(value, "ListB")
	case e.Is("pPr", "outlineLvl"):
		const bodyText = "9"
		d.style.Heading = d.style.Heading || value != bodyText
	case e.Is("numPr", "numId"):
		d.style.Listed = value != "0"
	case e.Is("tcPr", "gridSpan"):
		const widest = 63 // in Word
		columns, _ := strconv.Atoi(value)
		d.span = min(max(columns, 1), widest) - 1
	case e.Is("tcPr", "vMerge"):
		d.continued = value != "restart"
	case e.Name == "p":
		return d.endParagraph(e)
	case e.Name == "tc":
		return d.endCell()
	case e.Name == "tr":
		d.row.InTable = true
		d.sheet.add(d.row)
		d.row, d.column = Row{}, 0
	}
	return nil
}

// isHeadingStyle knows a style's id, which Word makes from its name in the
// user's language by dropping all but ASCII.
func isHeadingStyle(id string) bool {
	return slices.ContainsFunc([]string{"heading", "title", "subtitle", "berschrift", "titel", "untertitel", "titre", "sous-titre", "ttulo", "subttulo"},
		func(start string) bool { return strings.HasPrefix(strings.ToLower(id), start) })
}

func (d *wordDocument) endParagraph(e *xmlwalk.Element) error {
	text, style := string(d.text), d.style
	d.text, d.style = d.text[:0], Row{}
	if !e.Within("tc") {
		return d.addParagraph(&d.sheet, style, text)
	}
	if strings.TrimSpace(text) != "" {
		d.cell = append(d.cell, text)
	}
	return nil
}

func (d *wordDocument) endCell() error {
	text, column := strings.Join(d.cell, "\n"), d.column
	if d.continued {
		text = d.sheet.above(column)
	}
	d.cell, d.column, d.span, d.continued = nil, column+1+d.span, 0, false
	return d.put(&d.row, column, text)
}
