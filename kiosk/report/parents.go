package report

import (
	"strconv"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/report/internal/paper"
)

// drawParentPage is for a reader who has never seen Keyreef, and compares the child with nobody.
func (c *class) drawParentPage(doc *paper.Document, child summary.Child) {
	const sentenceHeight = 27
	doc.Picture(sheet.Strip(0, 14).Band(0.5, 14), art.Avatar(child.Avatar))
	c.drawHead(doc, 18, child.FullName(), dotted(c.Name, c.Get("parents.title")))
	drawFoot(doc, c.Get("parents.small-print", "Recent", strconv.Itoa(summary.RecentRuns)), "Keyreef")

	name := child.FirstName
	if name == "" || !paper.CanPrint(name) {
		name = c.Get("parents.your-child")
	}
	for i, part := range []struct{ icon, title, sentence string }{
		{"check", c.Get("parents.can"), c.canDo(name, child)},
		{"star", c.termOr("parents.progress"), c.improvement(name, child.Pupil)},
		{"flag", c.Get("parents.next"), c.nextStep(name, child)},
	} {
		band := sheet.Band(headHeight+5+float64(i)*sentenceHeight, sentenceHeight)
		doc.Picture(band.Strip(2, 10).Band(1, 10), art.Picture("icons/"+part.icon))
		band = band.Strip(18, band.W-18)
		doc.Text(band.Band(0, 6), part.title, heading)
		style := paper.Style{Size: 13}
		for row, line := range doc.Wrap(part.sentence, band.W, style) {
			doc.Text(band.Band(6.5+float64(row)*style.LineHeight(), style.LineHeight()), line, style)
		}
	}
	c.drawParentChart(doc, sheet.Band(107, 72), child)
	c.drawComment(doc, sheet.Band(185, pageRoom-185))
}

func (c *class) drawParentChart(doc *paper.Document, b paper.Box, child summary.Child) {
	chart := c.weekChart(c.Get("parents.chart-weeks"), child.Weeks)
	if len(chart.values) < 2 {
		const points = 8 // enough runs in each that one bad day does not show
		chart = speedChart(c.Get("report.speed"), child.Trend(points))
		chart.axis = c.Get("parents.chart-axis")
	}
	if len(chart.values) == 0 {
		chart.axis = c.Get("parents.chart-empty")
	}
	c.drawChart(doc, b, chart)
}

func (c *class) drawComment(doc *paper.Document, b paper.Box) {
	const lines, lineHeight = 5, 9.5
	doc.Text(b.Band(0, headingHeight), c.Get("parents.comment"), heading)
	for line := range lines {
		doc.Rule(b.Band(headingHeight+float64(line+1)*lineHeight-2, 0), paper.Mid)
	}
	drawBlank(doc, b.Column(2, 3, gutter).Band(b.H-5, 5), c.Get("report.signature"))
}
