package report

import (
	"cmp"
	"strconv"
	"strings"

	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/report/internal/paper"
)

// overviewSheet is the class report on paper.
type overviewSheet struct {
	flow
	overview summary.Class
}

func (c *class) pdf(overview summary.Class) ([]byte, error) {
	title := c.Get("report.class-report")
	s := &overviewSheet{overview: overview, flow: flow{class: c, doc: c.newDocument(title), note: c.paceNote(), subtitle: dotted(
		title, c.Count("report.children", len(overview.Pupils)),
		c.Count("report.run-count", overview.Runs), c.Count("report.lesson-count", len(c.course.Lessons())),
	)}}
	s.newPage()
	s.drawNeeds()
	drawTable(&s.flow, s.columns(), overview.Pupils)
	return s.doc.Bytes()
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
	s.drawSupportNote()
	stations := listOf(s.overview.Stations, func(station summary.Station) string {
		return cmp.Or(station.Name, s.Get("report.unnamed-station")) + " (" + s.Count("report.run-count", station.Runs) + ")"
	})
	s.drawEntry(s.Get("report.stations"), cmp.Or(strings.Join(stations, ", "), naming.Nothing))
	s.down += 2
}

func (s *overviewSheet) columns() []column[summary.Pupil] {
	words := wordsColumn[summary.Pupil]
	return []column[summary.Pupil]{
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

func (s *overviewSheet) drawName(doc *paper.Document, cell paper.Box, p summary.Pupil) {
	s.drawListedName(doc, cell, p.Pupil, paper.Style{Size: plain.Size, Bold: p.Need == summary.Stuck})
}

func (s *overviewSheet) drawLesson(doc *paper.Document, cell paper.Box, p summary.Pupil) {
	const numberWidth, barHeight = 7, 2.2
	doc.Text(cell.Strip(0, numberWidth), strconv.Itoa(p.Lesson+1), aligned(plain, paper.Right))
	drawJourney(doc, cell.Strip(numberWidth+1.5, cell.W-numberWidth-1.5).Band((cell.H-barHeight)/2, barHeight), p)
}

func (s *overviewSheet) drawMissed(doc *paper.Document, cell paper.Box, p summary.Pupil) {
	const capHeight = 4.4
	at := cell.Band((cell.H-capHeight)/2, capHeight)
	for _, key := range p.Missed {
		at.X += s.drawKeycap(doc, at, key) + 0.7
	}
}
