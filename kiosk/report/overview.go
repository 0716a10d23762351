package report

import (
	"cmp"
	"strconv"
	"strings"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/report/internal/paper"
)

// overviewSheet is the class report on paper, flowing over as many pages as it needs.
type overviewSheet struct {
	*class
	doc      *paper.Document
	overview summary.Class
	down     float64 // how much of the page is used
}

const pageRoom = paper.Height - 2*margin - footHeight

func (c *class) pdf(overview summary.Class) ([]byte, error) {
	s := &overviewSheet{class: c, overview: overview, doc: paper.New(c.Name+" – "+c.Get("report.class-report"), c.Language())}
	s.newPage()
	s.drawNeeds()
	s.drawTable()
	return s.doc.Bytes()
}

func (s *overviewSheet) newPage() {
	s.doc.NewPage()
	s.drawHead(s.doc, 0, s.Name, strings.Join([]string{
		s.Get("report.class-report"), s.Count("report.children", len(s.overview.Pupils)),
		s.Count("report.run-count", s.overview.Runs), s.Count("report.lesson-count", len(s.course.Lessons())),
	}, "  ·  "))
	s.drawFoot(s.doc, "Keyreef · "+strconv.Itoa(s.doc.Page()))
	s.down = headHeight
}

// take returns the next band of the page, on a new one if need be.
func (s *overviewSheet) take(height float64) paper.Box {
	if s.down+height > pageRoom {
		s.newPage()
	}
	s.down += height
	return sheet.Band(s.down-height, height)
}

func (s *overviewSheet) drawNeeds() {
	stuck := listOf(s.overview.With(summary.Stuck), func(p summary.Pupil) string { return p.Name + " – " + s.stuckOn(p) })
	if len(stuck) == 0 {
		stuck = []string{s.Get("report.nobody")}
	}
	s.drawEntry(s.Need(summary.Stuck), stuck...)
	for _, need := range []summary.Need{summary.NoTurn, summary.FewRuns} {
		names := listOf(s.overview.With(need), func(p summary.Pupil) string { return p.Name })
		s.drawEntry(s.Need(need), cmp.Or(strings.Join(names, ", "), s.Get("report.nobody")))
	}
	stations := listOf(s.overview.Stations, func(station summary.Station) string {
		return cmp.Or(station.Name, s.Get("report.unnamed-station")) + " (" + s.Count("report.run-count", station.Runs) + ")"
	})
	s.drawEntry(s.Get("report.stations"), cmp.Or(strings.Join(stations, ", "), naming.Nothing))
	s.down += 2
}

func (s *overviewSheet) drawEntry(label string, paragraphs ...string) {
	const labelWidth = 36
	for _, paragraph := range paragraphs {
		for _, line := range s.doc.Wrap(paragraph, sheet.W-labelWidth, plain) {
			band := s.take(plain.LineHeight())
			s.doc.Text(band.Strip(0, labelWidth-2), label, strong)
			s.doc.Text(band.Strip(labelWidth, band.W-labelWidth), line, plain)
			label = ""
		}
	}
	s.down += 1.2
}

// column is a column of the table.
type column struct {
	title string
	width float64
	align paper.Align
	draw  func(cell paper.Box, p summary.Pupil)
}

func (s *overviewSheet) columns() []column {
	words := func(title string, width float64, align paper.Align, text func(summary.Pupil) string) column {
		return column{title, width, align, func(cell paper.Box, p summary.Pupil) {
			s.doc.Text(cell, cmp.Or(text(p), naming.Nothing), aligned(plain, align))
		}}
	}
	return []column{
		{s.Get("report.child"), 60, paper.Left, s.drawName},
		words(s.Get("report.runs"), 14, paper.Right, func(p summary.Pupil) string { return strconv.Itoa(p.Runs) }),
		{s.Get("report.lesson"), 22, paper.Centre, s.drawLesson},
		words(s.Get("report.stars"), 13, paper.Right, func(p summary.Pupil) string { return strconv.Itoa(p.Stars) }),
		words(s.Get("report.speed-short"), 15, paper.Right, func(p summary.Pupil) string { return s.Speed(p.Pace) }),
		words(s.Get("report.accuracy"), 17, paper.Right, func(p summary.Pupil) string { return s.Accuracy(p.Pace) }),
		words(s.Get("report.animal"), 22, paper.Centre, s.animal),
		{s.Get("report.often-missed"), 19, paper.Left, s.drawMissed},
	}
}

func (s *overviewSheet) drawTable() {
	const titleHeight, lowestRow, highestRow, padding = 8, 5.4, 7.5, 1.2
	columns := s.columns()
	eachCell := func(row paper.Box, draw func(column, paper.Box)) {
		for _, column := range columns {
			draw(column, row.Strip(padding, column.width-2*padding))
			row.X += column.width
		}
	}
	// Rows close up a little if that keeps the class on one page.
	rowHeight := min((pageRoom-s.down-titleHeight-0.01)/float64(len(s.overview.Pupils)), highestRow)
	if rowHeight < lowestRow {
		rowHeight = highestRow
	}
	for i, p := range s.overview.Pupils {
		if i == 0 || s.down+rowHeight > pageRoom {
			titles := s.take(titleHeight+rowHeight).Band(0, titleHeight)
			s.down -= rowHeight
			eachCell(titles, func(c column, cell paper.Box) {
				s.doc.Block(cell, c.title, paper.Style{Size: 7.5, Bold: true, Align: c.align})
			})
			s.doc.Fill(titles.Band(titleHeight-0.3, 0.3), 0, paper.Black)
		}
		row := s.take(rowHeight)
		if i%2 == 1 {
			s.doc.Fill(row, 0, paper.Light)
		}
		eachCell(row, func(c column, cell paper.Box) { c.draw(cell, p) })
	}
}

func (s *overviewSheet) drawName(cell paper.Box, p summary.Pupil) {
	s.doc.Picture(cell.Strip(0, 5).Inset(0.3), art.Avatar(p.Avatar))
	style := plain
	style.Bold = p.Need == summary.Stuck
	s.doc.Block(cell.Strip(6.5, cell.W-6.5).Band(-0.3, cell.H+0.6), p.FullName(), style)
}

func (s *overviewSheet) drawLesson(cell paper.Box, p summary.Pupil) {
	const numberWidth, barHeight = 7, 2.2
	s.doc.Text(cell.Strip(0, numberWidth), strconv.Itoa(p.Lesson+1), aligned(plain, paper.Right))
	s.drawJourney(s.doc, cell.Strip(numberWidth+1.5, cell.W-numberWidth-1.5).Band((cell.H-barHeight)/2, barHeight), p)
}

func (s *overviewSheet) drawMissed(cell paper.Box, p summary.Pupil) {
	const capHeight = 4.4
	at := cell.Band((cell.H-capHeight)/2, capHeight)
	for _, key := range p.Missed {
		at.X += s.drawKeycap(s.doc, at, key) + 0.7
	}
}
