package report

import (
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// cellFormat is one of the number formats that every spreadsheet has built in,
// and shows in the way of its user's country.
type cellFormat int

const (
	wholeFormat   cellFormat = 1
	decimalFormat cellFormat = 2
	percentFormat cellFormat = 10
	dateFormat    cellFormat = 14
	textFormat    cellFormat = 49 // stays text even after it is edited
)

// cell is a text or a number. The zero value is an empty cell.
type cell struct {
	format cellFormat
	text   string
	number float64
}

func textCell(text string) cell       { return cell{format: textFormat, text: text} }
func wholeCell(number int) cell       { return cell{format: wholeFormat, number: float64(number)} }
func decimalCell(number float64) cell { return cell{format: decimalFormat, number: number} }
func percentCell(share float64) cell  { return cell{format: percentFormat, number: share} }

// dateCell counts days as spreadsheets do. The zero time gives an empty cell.
func dateCell(day time.Time) cell {
	const daysBefore1970, secondsADay = 25569, 24 * 60 * 60
	return cell{format: dateFormat, number: float64(daysBefore1970 + day.Unix()/secondsADay)}.onlyIf(!day.IsZero())
}

// onlyIf leaves a cell empty where there is no figure, so that averages pass over it.
func (c cell) onlyIf(exists bool) cell {
	if !exists {
		return cell{}
	}
	return c
}

// worksheet is one table with a row of titles.
type worksheet struct {
	name   string
	titles []string
	rows   [][]cell
}

func writeWorkbook(sheets ...worksheet) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	err := errors.Join(book.SetSheetName(book.GetSheetName(0), sheets[0].name), book.SetDocProps(&excelize.DocProperties{Creator: "Keyreef"}))
	for _, sheet := range sheets {
		err = errors.Join(err, sheet.write(book))
	}
	if err != nil {
		return nil, err
	}
	out, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func (w worksheet) write(book *excelize.File) error {
	if _, err := book.NewSheet(w.name); err != nil {
		return err
	}
	if err := w.writeTitles(book); err != nil {
		return err
	}
	styles := map[cellFormat]int{}
	for y, row := range w.rows {
		for x, c := range row {
			if c.format == 0 || c == textCell("") {
				continue
			}
			at, err := excelize.CoordinatesToCellName(x+1, y+2)
			if _, known := styles[c.format]; !known && err == nil {
				styles[c.format], err = book.NewStyle(&excelize.Style{NumFmt: int(c.format)})
			}
			if err := errors.Join(err, c.write(book, w.name, at), book.SetCellStyle(w.name, at, at, styles[c.format])); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c cell) write(book *excelize.File, sheet, at string) error {
	if c.format == textFormat {
		return book.SetCellStr(sheet, at, c.text)
	}
	return book.SetCellFloat(sheet, at, c.number, -1, 64)
}

// writeTitles also keeps the titles in view, and makes each column wide enough.
func (w worksheet) writeTitles(book *excelize.File) error {
	const narrowest, widest, titleHeight = 13, 45, 62
	style, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true, Family: "Calibri", Size: 11}, Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"}})
	err = errors.Join(err, book.SetSheetRow(w.name, "A1", &w.titles), book.SetRowStyle(w.name, 1, 1, style), book.SetRowHeight(w.name, 1, titleHeight),
		book.SetPanes(w.name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	for x, title := range w.titles {
		width := narrowest
		for word := range strings.FieldsSeq(title) {
			width = max(width, utf8.RuneCountInString(word)+3) // bold letters are wider
		}
		for _, row := range w.rows {
			width = max(width, utf8.RuneCountInString(row[x].text)+1)
		}
		column, nameErr := excelize.ColumnNumberToName(x + 1)
		err = errors.Join(err, nameErr, book.SetColWidth(w.name, column, column, float64(min(width, widest))))
	}
	return err
}
