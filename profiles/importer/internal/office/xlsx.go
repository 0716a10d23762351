package office

import (
	"bytes"
	"io"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"keyreef/profiles/importer/internal/xmlwalk"
)

func (a *archive) readWorkbook(data []byte) ([]Sheet, error) {
	found, err := a.survey()
	if err != nil {
		return nil, err
	}
	// With both limits alike, excelize writes no names to a temporary file.
	limit := int64(a.left.Bytes)
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil {
		return nil, ErrDamaged
	}
	defer book.Close()
	if err := a.lendStrings(book, found.stringsPart); err != nil {
		return nil, err
	}
	var sheets []Sheet
	for _, entry := range found.sheets {
		part, isWorksheet := found.worksheets[entry.link]
		if !isWorksheet || entry.hidden {
			continue
		}
		rows, err := a.readSheet(book, entry.name)
		if err != nil {
			return nil, err
		}
		for _, area := range found.merged[part] {
			if err := a.fillDown(rows, area); err != nil {
				return nil, err
			}
		}
		sheets = append(sheets, Sheet{entry.name, rows})
	}
	return sheets, nil
}

// lendStrings puts the shared strings in the one place where excelize looks for them.
func (a *archive) lendStrings(book *excelize.File, part string) error {
	const usual = "xl/sharedStrings.xml"
	if part == "" || part == partName(usual) {
		return nil
	}
	return a.use(part, func(source io.Reader) error {
		content, err := io.ReadAll(source)
		book.Pkg.Store(usual, content)
		return err
	})
}

func (a *archive) readSheet(book *excelize.File, name string) ([]Row, error) {
	source, err := book.Rows(name)
	if err != nil {
		return nil, ErrDamaged
	}
	defer source.Close()
	var sheet sheetBuilder
	for source.Next() {
		row := Row{Hidden: source.GetRowOpts().Hidden, InTable: true}
		cells, err := source.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, ErrDamaged
		}
		for column, text := range slices.Backward(cells) {
			if isError(text) {
				continue
			}
			if err := a.put(&row, column, text); err != nil {
				return nil, err
			}
		}
		// Empty rows and cells cost time too.
		if err := a.take(Limits{Bytes: 1 + len(cells)}); err != nil {
			return nil, err
		}
		sheet.add(row)
	}
	if source.Error() != nil {
		return nil, ErrDamaged
	}
	return sheet.rows, nil
}

func isError(cell string) bool {
	return slices.Contains([]string{"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"}, cell)
}

// fillDown gives each row of a merged cell its text, as with a class that is
// written once beside its children.
func (a *archive) fillDown(rows []Row, area string) error {
	from, to, _ := strings.Cut(area, ":")
	column, top, _ := excelize.CellNameToCoordinates(from) // what it cannot read is in no row
	_, bottom, _ := excelize.CellNameToCoordinates(to)
	first, found := slices.BinarySearchFunc(rows, top, func(row Row, line int) int { return row.Line - line })
	for i := first + 1; found && column > 0 && i < len(rows) && rows[i].Line <= bottom; i++ {
		if err := a.take(Limits{Cells: 1}); err != nil {
			return err
		}
		if err := a.put(&rows[i], column-1, rows[first].cell(column-1)); err != nil {
			return err
		}
	}
	return nil
}

// findings is what one pass over a workbook's XML shows. excelize takes a
// damaged sheet for a short one, and loads a whole sheet to find its merged
// cells, so this pass comes first.
type findings struct {
	sheets      []sheetEntry
	worksheets  map[string]string   // from a link's id to the part's file name
	merged      map[string][]string // by the part's file name
	stringsPart string
	lengths     []int       // of the shared strings
	uses        map[int]int // how many cells show each of them
}

type sheetEntry struct {
	name, link string
	hidden     bool
}

func (a *archive) survey() (*findings, error) {
	found := &findings{worksheets: map[string]string{}, merged: map[string][]string{}, uses: map[int]int{}}
	loaded := 0 // elements that excelize holds in memory all at once
	for _, part := range slices.Sorted(maps.Keys(a.parts)) {
		if kind := path.Ext(part); kind != ".xml" && kind != ".rels" {
			continue
		}
		err := a.walk(part, func(e *xmlwalk.Element) error {
			if e.Name != "sheetData" && !e.Within("sheetData") {
				loaded++
			}
			if loaded > a.left.Cells/2 {
				return ErrTooManyCells
			}
			return found.note(part, e)
		})
		if err != nil {
			return nil, err
		}
	}
	return found, found.check(a.left)
}

func (f *findings) note(part string, e *xmlwalk.Element) error {
	switch {
	case e.Is("c", "v") && e.Parent.Attribute("t") == "s" && len(e.Text) > 0:
		index, err := strconv.Atoi(string(bytes.TrimSpace(e.Text)))
		if err != nil || index < 0 {
			return ErrDamaged
		}
		f.uses[index]++
	case e.Name == "t" || e.Name == "r":
		e.Parent.Text = append(e.Parent.Text, e.Text...)
	case e.Is("sst", "si"):
		f.stringsPart, f.lengths = part, append(f.lengths, len(e.Text))
	case e.Name == "mergeCell":
		f.merged[path.Base(part)] = append(f.merged[path.Base(part)], e.Attribute("ref"))
	case e.Is("sheets", "sheet"):
		hidden := strings.Contains(strings.ToLower(e.Attribute("state")), "hidden")
		f.sheets = append(f.sheets, sheetEntry{e.Attribute("name"), e.Attribute("id"), hidden})
	case e.Name == "Relationship" && path.Base(e.Attribute("Type")) == "worksheet":
		f.worksheets[e.Attribute("Id")] = path.Base(partName(e.Attribute("Target")))
	}
	return nil
}

// check refuses a small file that shows one long text, or one sheet, very many times.
func (f *findings) check(left Limits) error {
	const mostSheets = 2000
	if len(f.sheets) > mostSheets || len(f.worksheets) > mostSheets {
		return ErrTooLarge
	}
	text := int64(0)
	for index, cells := range f.uses {
		if index >= len(f.lengths) {
			return ErrDamaged
		}
		text += int64(cells) * int64(f.lengths[index])
	}
	if text > int64(left.Bytes) {
		return ErrTooLarge
	}
	parts, names := map[string]bool{}, map[string]bool{}
	for _, sheet := range f.sheets {
		part, name := f.worksheets[sheet.link], strings.ToLower(sheet.name)
		if part != "" && parts[part] || names[name] {
			return ErrDamaged
		}
		parts[part], names[name] = true, true
	}
	return nil
}
