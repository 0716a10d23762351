// Package office takes the text out of xlsx, ods, docx and odt files.
//
// Each becomes sheets of rows. A text document is one sheet, in which a
// paragraph is a row of one cell, and a table's row is a row.
package office

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"strings"

	"keyreef/profiles/importer/internal/xmlwalk"
)

// Why a file cannot be read. Damaged XML gives an xmlwalk.Error.
var (
	ErrOtherKind    = errors.New("neither a workbook nor a text document")
	ErrDamaged      = errors.New("damaged")
	ErrLocked       = errors.New("has a password")
	ErrTooLarge     = errors.New("too large once unpacked")
	ErrTooManyRows  = errors.New("too many rows")
	ErrTooManyCells = errors.New("too many cells")
)

// Limits are the most that one file may hold.
type Limits struct{ Bytes, Rows, Cells int }

// Sheet is a visible sheet of a workbook, or a whole text document, which has no name.
type Sheet struct {
	Name string
	Rows []Row // without the empty ones
}

// Row is a row of cells, or a paragraph.
type Row struct {
	Line    int      // from 1, counting empty rows too
	Cells   []string // empty cells at the end are left off
	Hidden  bool
	Heading bool // a paragraph in the style of a heading
	Listed  bool // a paragraph that the word processor gives a number or bullet
	InTable bool
}

// Read knows a file by its content, whatever it is called.
func Read(data []byte, limits Limits) ([]Sheet, error) {
	file, err := open(data, limits)
	if err != nil {
		return nil, err
	}
	if file.parts["content.xml"] != nil {
		return file.readOpenDocument()
	}
	main, err := file.mainPart()
	switch name := path.Base(main); {
	case err != nil:
		return nil, err
	case strings.HasPrefix(name, "document"):
		return file.readWordDocument(main)
	case main != "" && path.Ext(name) == ".xml" && !strings.HasPrefix(name, "presentation"):
		return file.readWorkbook(data)
	}
	return nil, ErrOtherKind
}

// archive is a zip file, and what is left of its limits.
type archive struct {
	parts map[string]*zip.File // by partName
	left  Limits
}

// open refuses a zip bomb by its declared sizes, to which archive/zip then holds it.
func open(data []byte, limits Limits) (*archive, error) {
	source, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, ErrDamaged
	}
	// Real sheets shrink about tenfold, and the dullest fortyfold.
	const tightest, small = 200, 1 << 20
	room := uint64(min(int64(limits.Bytes), small+tightest*int64(len(data))))
	file := &archive{parts: map[string]*zip.File{}, left: limits}
	for _, part := range source.File {
		if part.UncompressedSize64 > room {
			return nil, ErrTooLarge
		}
		room -= part.UncompressedSize64
		if file.parts[partName(part.Name)] != nil {
			return nil, ErrDamaged
		}
		file.parts[partName(part.Name)] = part
	}
	return file, nil
}

func partName(name string) string {
	return strings.ToLower(strings.TrimPrefix(path.Clean(strings.ReplaceAll(name, `\`, "/")), "/"))
}

// mainPart follows the package's own link, since no folder name is fixed.
func (a *archive) mainPart() (main string, err error) {
	const links = "_rels/.rels"
	if a.parts[links] == nil {
		return "", nil
	}
	err = a.walk(links, func(link *xmlwalk.Element) error {
		if path.Base(link.Attribute("Type")) == "officeDocument" {
			main = partName(link.Attribute("Target"))
		}
		return nil
	})
	return main, err
}

func (a *archive) use(name string, read func(io.Reader) error) error {
	part := a.parts[name]
	if part == nil {
		return ErrDamaged
	}
	source, err := part.Open()
	if err != nil {
		return ErrDamaged
	}
	defer source.Close()
	return read(source)
}

func (a *archive) walk(name string, visit func(*xmlwalk.Element) error) error {
	return a.use(name, func(source io.Reader) error { return xmlwalk.Walk(source, visit) })
}

// take counts against the limits. A cell that is repeated counts each time.
func (a *archive) take(amount Limits) error {
	a.left = Limits{a.left.Bytes - amount.Bytes, a.left.Rows - amount.Rows, a.left.Cells - amount.Cells}
	switch {
	case a.left.Rows < 0:
		return ErrTooManyRows
	case a.left.Cells < 0:
		return ErrTooManyCells
	case a.left.Bytes < 0:
		return ErrTooLarge
	}
	return nil
}

// put sets a cell, counted from 0, unless the text is blank.
func (a *archive) put(row *Row, column int, text string) error {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	missing := max(column+1-len(row.Cells), 0)
	amount := Limits{Bytes: len(text), Cells: missing}
	if len(row.Cells) == 0 {
		amount.Rows = 1
	}
	if err := a.take(amount); err != nil {
		return err
	}
	row.Cells = append(row.Cells, make([]string, missing)...)
	row.Cells[column] = text
	return nil
}

func (r Row) cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// sheetBuilder numbers rows, and keeps those that have text.
type sheetBuilder struct {
	rows []Row
	line int
}

func (s *sheetBuilder) add(row Row) {
	s.line++
	if row.Line = s.line; len(row.Cells) > 0 {
		s.rows = append(s.rows, row)
	}
}

// above returns the cell over the next row, which a merged cell repeats.
func (s *sheetBuilder) above(column int) string {
	if len(s.rows) == 0 {
		return ""
	}
	return s.rows[len(s.rows)-1].cell(column)
}

// addParagraph makes a row of each line of a paragraph.
func (a *archive) addParagraph(sheet *sheetBuilder, style Row, text string) error {
	for line := range strings.SplitSeq(text, "\n") {
		row := style
		if err := a.put(&row, 0, line); err != nil {
			return err
		}
		sheet.add(row)
	}
	return nil
}
