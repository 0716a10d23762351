package importer

// A workbook is read with archive/zip and encoding/xml, not with excelize.
// Linking excelize makes every start of the kiosk build its tables, which takes
// several milliseconds and megabytes (see docs/figures.md), and a roster needs
// only the text of cells.

import (
	"archive/zip"
	"bytes"
	"path"
	"slices"
	"strconv"
	"strings"
)

type workbook struct {
	parts  map[string]*zip.File // those not yet read, by lower-case name
	shared []string
	used   allowance
}

func readWorkbook(file File) ([]Table, error) {
	book, err := openWorkbook(file)
	if err != nil {
		return nil, err
	}
	sheets, err := book.readIndex()
	if err != nil {
		return nil, err
	}
	var headed, others []Table
	for _, sheet := range sheets {
		rows, err := book.readSheet(sheet.part)
		if err != nil {
			return nil, err
		}
		if table := (Table{Sheet: sheet.name, Rows: unpacked(rows)}); findHeader(table.Rows).found() {
			headed = append(headed, table)
		} else if len(rows) > 0 {
			others = append(others, table)
		}
	}
	if len(headed)+len(others) == 0 {
		return nil, Problem{Reason: Empty}
	}
	return append(headed, others...), nil
}

const indexPart, linksPart = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"

// openWorkbook refuses a zip bomb by its declared sizes, to which archive/zip
// then holds it.
func openWorkbook(file File) (*workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
	if err != nil {
		return nil, Problem{Reason: Damaged}
	}
	// Real sheets shrink about tenfold, and the dullest fortyfold.
	const tightest = 200
	room := uint64(min(mostUnzipped, megabyte+tightest*int64(len(file.Data))))
	book := &workbook{parts: map[string]*zip.File{}}
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return nil, Problem{Reason: TooLargeUnzipped}
		}
		room -= part.UncompressedSize64
		book.parts[partName(part.Name)] = part
	}
	if book.parts[indexPart] == nil {
		return nil, Problem{Reason: NotATable, Detail: strings.Replace(documentKind(file), "xlsx", "zip", 1)}
	}
	return book, nil
}

func partName(name string) string {
	return strings.ToLower(strings.TrimPrefix(path.Clean(strings.ReplaceAll(name, `\`, "/")), "/"))
}

// walk reads a part, and only once, so that the work stays within the size limit.
func (w *workbook) walk(name string, visit func(*element) error) error {
	part := w.parts[name]
	if part == nil {
		return Problem{Reason: Damaged}
	}
	delete(w.parts, name)
	source, err := part.Open()
	if err != nil {
		return Problem{Reason: Damaged}
	}
	defer source.Close()
	return walkXML(source, visit)
}

type sheet struct{ name, part string }

// readIndex returns the visible sheets, having read the strings that they share.
func (w *workbook) readIndex() (sheets []sheet, err error) {
	worksheets := map[string]string{}
	err = w.walk(linksPart, func(link *element) error {
		target := link.attribute("Target")
		if !path.IsAbs(target) {
			target = "xl/" + target
		}
		switch path.Base(link.attribute("Type")) {
		case "worksheet":
			worksheets[link.attribute("Id")] = partName(target)
		case "sharedStrings":
			return w.readSharedStrings(partName(target))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	err = w.walk(indexPart, func(e *element) error {
		hidden := strings.Contains(strings.ToLower(e.attribute("state")), "hidden")
		if part, ok := worksheets[e.attribute("id")]; ok && e.is("sheets", "sheet") && !hidden {
			sheets = append(sheets, sheet{tidyCell(e.attribute("name")), part})
		}
		return nil
	})
	return sheets, err
}

func (w *workbook) readSharedStrings(part string) error {
	var text cellText
	var used allowance
	return w.walk(part, func(e *element) error {
		if e.name != "si" {
			text.add(e)
			return nil
		}
		w.shared = append(w.shared, text.take())
		return used.take(0, 1)
	})
}

// cellText gathers a value, or the runs of formatted text without their
// phonetic guides.
type cellText []byte

func (c *cellText) add(e *element) {
	if e.is("c", "v") || e.name == "t" && e.parent.name != "rPh" {
		*c = append(*c, e.text...)
	}
}

var escapedCharacter = pattern(`_x[[:xdigit:]]{4}_`)

func (c *cellText) take() string {
	text := clip(string(*c), 2*longestCell)
	*c = (*c)[:0]
	if strings.Contains(text, "_x") {
		text = escapedCharacter().ReplaceAllStringFunc(text, func(escape string) string {
			code, _ := strconv.ParseUint(escape[2:6], 16, 16) // the pattern admits only hex
			return string(rune(code))
		})
	}
	return tidyCell(text)
}

func (w *workbook) readSheet(part string) (rows []Row, err error) {
	var row Row
	var text cellText
	var line int
	var column Column
	err = w.walk(part, func(e *element) error {
		switch {
		case e.is("row", "c"):
			column++
			if named, _ := cellPlace(e.attribute("r")); named > 0 {
				column = named
			}
			return w.putCell(&row, column, e.attribute("t"), text.take())
		case e.is("sheetData", "row"):
			line++
			if named, err := strconv.Atoi(e.attribute("r")); err == nil && named > line {
				line = named
			}
			if row.Line = line; len(row.Cells) > 0 {
				row.hidden, _ = strconv.ParseBool(e.attribute("hidden")) // absent is false
				rows = append(rows, row)
			}
			row, column = Row{}, 0
		case e.name == "mergeCell":
			return w.fillDown(rows, e.attribute("ref"))
		default:
			text.add(e)
		}
		return nil
	})
	return rows, err
}

func (w *workbook) putCell(row *Row, column Column, kind, value string) error {
	switch {
	case kind == "e": // #N/A and its like
		return nil
	case kind == "s" && value != "":
		index, err := strconv.Atoi(value)
		if err != nil || index < 0 || index >= len(w.shared) {
			return Problem{Reason: Damaged}
		}
		value = w.shared[index]
	}
	return row.put(column, value, &w.used)
}

// fillDown gives each row of a merged cell its text, as with a class that is
// written once beside its children.
func (w *workbook) fillDown(rows []Row, area string) error {
	from, to, _ := strings.Cut(area, ":")
	column, top := cellPlace(from)
	_, bottom := cellPlace(to)
	first, found := slices.BinarySearchFunc(rows, top, func(row Row, line int) int { return row.Line - line })
	for i := first + 1; found && i < len(rows) && rows[i].Line <= bottom; i++ {
		if err := w.used.take(0, 1); err != nil {
			return err
		}
		if err := rows[i].put(column, rows[first].Cell(column), &w.used); err != nil {
			return err
		}
	}
	return nil
}

// cellPlace reads a reference such as "AB12". What it cannot read is 0.
func cellPlace(reference string) (column Column, line int) {
	digits := strings.TrimLeft(reference, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	for _, letter := range clip(strings.TrimSuffix(reference, digits), len("XFD")) {
		column = column*26 + Column(letter-'A'+1)
	}
	line, _ = strconv.Atoi(digits)
	return column, line
}

// isLockedWorkbook finds the stream that Office wraps an encrypted file in.
func isLockedWorkbook(data []byte) bool {
	return bytes.Contains(data, []byte(strings.Join(strings.Split("EncryptedPackage", ""), "\x00")))
}
