package report

import (
	"cmp"
	"strconv"
	"strings"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/report/internal/paper"
	"keyreef/profiles"
)

// flow is a paper about a whole class, which runs over as many pages as it needs.
type flow struct {
	*class
	doc            *paper.Document
	subtitle, note string  // at the head and the foot of every page
	down           float64 // how much of the page is used
}

// printFlow returns a paper whose subtitle starts as its title.
func (c *class) printFlow(title string, draw func(*flow)) (File, error) {
	f := &flow{class: c, doc: c.newDocument(title), subtitle: title}
	draw(f)
	data, err := f.doc.Bytes()
	return File{c.fileName(PDF, title), data, c.unprintable()}, err
}

func (f *flow) newPage() {
	f.doc.NewPage()
	f.drawHead(f.doc, 0, f.Name, f.subtitle)
	drawFoot(f.doc, f.note, "Keyreef · "+strconv.Itoa(f.doc.Page()))
	f.down = headHeight
}

// take returns the next band of the page, on a new one if need be.
func (f *flow) take(height float64) paper.Box {
	if f.down+height > pageRoom {
		f.newPage()
	}
	f.down += height
	return sheet.Band(f.down-height, height)
}

// drawEntry writes paragraphs with a label at their left.
func (f *flow) drawEntry(label string, paragraphs ...string) {
	const labelWidth = 36
	for _, paragraph := range paragraphs {
		for _, line := range f.doc.Wrap(paragraph, sheet.W-labelWidth, plain) {
			band := f.take(plain.LineHeight())
			f.doc.Text(band.Strip(0, labelWidth-2), label, strong)
			f.doc.Text(band.Strip(labelWidth, band.W-labelWidth), line, plain)
			label = ""
		}
	}
	f.down += 1.2
}

// drawSupportNote explains the sign beside some names.
func (f *flow) drawSupportNote() {
	var children []string
	for _, pupil := range f.pupils {
		if support := f.Support(pupil.Support); len(support) > 0 {
			children = append(children, f.names[pupil.ID]+" ("+strings.Join(support, "; ")+")")
		}
	}
	if len(children) > 0 {
		f.drawEntry(naming.SupportSign+" "+f.Get("support.title"), strings.Join(children, ", "))
	}
}

// drawListedName draws a child in a teacher's table.
func (c *class) drawListedName(doc *paper.Document, cell paper.Box, pupil profiles.Pupil, style paper.Style) {
	doc.Picture(cell.Strip(0, 5).Inset(0.3), art.Avatar(pupil.Avatar))
	name := pupil.FullName()
	if len(c.Support(pupil.Support)) > 0 {
		name += "\u00a0" + naming.SupportSign
	}
	doc.Block(cell.Strip(6.5, cell.W-6.5).Band(-0.3, cell.H+0.6), name, style)
}

// tile is a figure and what it counts.
type tile struct{ figure, label string }

func (f *flow) drawTiles(tiles ...tile) {
	const height, gap = 23, 4
	band := f.take(height+gap).Band(1, height)
	for i, t := range tiles {
		drawTile(f.doc, band.Column(i, len(tiles), 2.5), t.figure, t.label)
	}
}

// column is a column of a table.
type column[Row any] struct {
	title string
	width float64
	align paper.Align
	draw  func(doc *paper.Document, cell paper.Box, row Row)
}

// wordsColumn returns a column of plain text, with a dash where there is none.
func wordsColumn[Row any](title string, width float64, align paper.Align, text func(Row) string) column[Row] {
	return column[Row]{title, width, align, func(doc *paper.Document, cell paper.Box, row Row) {
		doc.Text(cell, cmp.Or(text(row), naming.Nothing), aligned(plain, align))
	}}
}

func nameColumn[Row any](c *class, width float64, pupil func(Row) profiles.Pupil) column[Row] {
	return column[Row]{c.Get("report.child"), width, paper.Left, func(doc *paper.Document, cell paper.Box, row Row) {
		c.drawListedName(doc, cell, pupil(row), plain)
	}}
}

// drawTable repeats the titles on every page.
func drawTable[Row any](f *flow, columns []column[Row], rows []Row) {
	const titleHeight, lowestRow, highestRow, padding = 8, 5.4, 7.5, 1.2
	eachCell := func(band paper.Box, draw func(column[Row], paper.Box)) {
		for _, column := range columns {
			draw(column, band.Strip(padding, column.width-2*padding))
			band.X += column.width
		}
	}
	// Rows close up a little if that keeps the class on one page.
	rowHeight := min((pageRoom-f.down-titleHeight-0.01)/float64(len(rows)), highestRow)
	if rowHeight < lowestRow {
		rowHeight = highestRow
	}
	for i, row := range rows {
		if i == 0 || f.down+rowHeight > pageRoom {
			titles := f.take(titleHeight+rowHeight).Band(0, titleHeight)
			f.down -= rowHeight
			eachCell(titles, func(c column[Row], cell paper.Box) {
				f.doc.Block(cell, c.title, paper.Style{Size: 7.5, Bold: true, Align: c.align})
			})
			f.doc.Fill(titles.Band(titleHeight-0.3, 0.3), 0, paper.Black)
		}
		band := f.take(rowHeight)
		if i%2 == 1 {
			f.doc.Fill(band, 0, paper.Light)
		}
		eachCell(band, func(c column[Row], cell paper.Box) { c.draw(f.doc, cell, row) })
	}
}
