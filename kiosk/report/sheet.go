package report

import (
	"strconv"
	"strings"

	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/report/internal/paper"
)

// The parts that several kinds of page share.

const (
	margin   = 14.0
	pageRoom = paper.Height - 2*margin - footHeight
)

const tick = "✓"

var (
	sheet = paper.Box{X: margin, Y: margin, W: paper.Width - 2*margin, H: paper.Height - 2*margin}

	headline = paper.Style{Size: 21, Bold: true}
	heading  = paper.Style{Size: 11, Bold: true}
	strong   = paper.Style{Size: 9, Bold: true}
	plain    = paper.Style{Size: 9}
	quiet    = paper.Style{Size: 9, Shade: paper.Dark}
	small    = paper.Style{Size: 7, Shade: paper.Dark}
)

func aligned(style paper.Style, align paper.Align) paper.Style {
	style.Align = align
	return style
}

const (
	headHeight = 20.0
	footHeight = 12.0
)

// drawHead leaves indent free for a picture.
func (c *class) drawHead(doc *paper.Document, indent float64, title, subtitle string) {
	const dateWidth = 44
	words := sheet.Strip(indent, sheet.W-indent)
	doc.Text(words.Band(0, 10), title, headline)
	doc.Text(words.Band(10, 5).Strip(0, words.W-dateWidth-2), subtitle, quiet)
	date := sheet.Strip(sheet.W-dateWidth, dateWidth).Band(10, 5)
	if c.week > 0 {
		doc.Text(date, c.Week(c.calendar, c.week), aligned(plain, paper.Right))
	} else {
		drawBlank(doc, date, c.Get("report.date"))
	}
	doc.Fill(sheet.Band(headHeight-3, 0.5), 0, paper.Black)
}

// drawBlank draws a line to write on, with its label beneath.
func drawBlank(doc *paper.Document, b paper.Box, label string) {
	doc.Rule(b, paper.Dark)
	doc.Text(b, label, aligned(small, paper.Centre))
}

// dotted joins the parts of a subtitle.
func dotted(parts ...string) string { return strings.Join(parts, "  ·  ") }

// paceNote is the small print of a page that speaks of runs.
func (c *class) paceNote() string {
	return c.Get("report.small-print", "Recent", strconv.Itoa(summary.RecentRuns))
}

// drawTile draws a large figure above its label.
func drawTile(doc *paper.Document, b paper.Box, figure, label string) {
	doc.Outline(b, 2, 0.25, paper.Mid)
	doc.Text(b.Inset(1.5).Band(0.5, 11.5), figure, aligned(headline, paper.Centre))
	doc.Block(b.Inset(1.5).Band(12, b.H-14.5), label, paper.Style{Size: 8, Align: paper.Centre})
}

func drawFoot(doc *paper.Document, note, corner string) {
	const cornerWidth = 22
	foot := sheet.Band(sheet.H-footHeight+2, footHeight)
	doc.Rule(foot, paper.Mid)
	doc.Block(foot.Strip(0, foot.W-cornerWidth), note, small)
	doc.Text(foot, corner, aligned(small, paper.Right))
}

// drawJourney draws how far along the course a child is.
func drawJourney(doc *paper.Document, b paper.Box, p summary.Pupil) {
	doc.Fill(b, 0, paper.White)
	doc.Fill(b.Strip(0, b.W*float64(p.Lesson)/float64(len(p.Course.Lessons())-1)), 0, paper.Dark)
	doc.Outline(b, 0, 0.15, paper.Dark)
}

// drawKeycap draws a character as a key, at the left of a box, and returns its width.
func (c *class) drawKeycap(doc *paper.Document, b paper.Box, character rune) float64 {
	style := paper.Style{Size: b.H * 2, Bold: true, Align: paper.Centre}
	name := c.Key(character)
	if character == ' ' {
		style.Size, style.Bold = b.H*1.4, false
	}
	b.W = max(b.H, doc.Measure(name, style)+1.4)
	doc.Fill(b, 0.8, paper.White)
	doc.Outline(b, 0.8, 0.2, paper.Black)
	doc.Text(b.Band(-b.H/20, b.H), name, style)
	return b.W
}
