package report

import (
	"strconv"
	"strings"
	"unicode"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/report/internal/paper"
)

const (
	gutter        = 8.0
	headingHeight = 8.0
)

func (c *class) drawPage(doc *paper.Document, child summary.Child) {
	doc.Picture(sheet.Strip(0, 14).Band(0.5, 14), art.Avatar(child.Avatar))
	c.drawHead(doc, 18, child.FullName(), dotted(c.Name, c.Get("report.pupil-page")))
	drawFoot(doc, c.paceNote(), "Keyreef")
	if support := c.Support(child.Support); len(support) > 0 {
		doc.Block(sheet.Band(pageRoom-6, 7), c.Get("support.title")+" – "+strings.Join(support, "; "), plain)
	}
	if child.Need == summary.NoTurn {
		doc.Block(sheet.Band(headHeight, 30), c.Get("report.no-runs"), paper.Style{Size: 12, Align: paper.Centre})
		return
	}
	c.drawFigures(doc, sheet.Band(21, 22), child.Pupil)
	c.drawWhere(doc, sheet.Band(46, 15), child.Pupil)
	c.drawCharts(doc, sheet.Band(64, 58), child)
	c.drawHeatMap(doc, sheet.Band(125, 74), child)

	lists := sheet.Band(203, pageRoom-203)
	c.drawMixUps(doc, lists.Column(0, 3, gutter), child)
	c.drawHesitations(doc, lists.Column(1, 3, gutter), child)
	c.drawBests(doc, lists.Column(2, 3, gutter), child)
}

func (c *class) drawFigures(doc *paper.Document, b paper.Box, p summary.Pupil) {
	speed, accuracy := c.Speed(p.Pace), c.Accuracy(p.Pace)
	figures := [][2]string{
		{strconv.Itoa(p.Runs), c.Get("report.runs")}, {c.Number(p.Typing.Minutes(), 0), c.Get("report.minutes")},
		{speed, c.Get("report.speed")}, {accuracy, c.Get("report.accuracy")}, {strconv.Itoa(p.Stars), c.Get("report.stars")},
		{naming.Nothing, c.Get("report.animal")},
	}
	for i, figure := range figures {
		tile := b.Column(i, len(figures), 2.5)
		if i == len(figures)-1 && p.HasAnimal {
			doc.Picture(tile.Inset(1.5).Band(0.5, 11.5), skinOf(p.Pupil).Animal(p.Animal))
			figure = [2]string{"", c.animal(p)}
		}
		drawTile(doc, tile, figure[0], figure[1])
	}
}

func (c *class) drawWhere(doc *paper.Document, b paper.Box, p summary.Pupil) {
	top := b.Band(0, 6)
	place := c.Get("report.lesson-of", "Lesson", strconv.Itoa(p.Lesson+1), "All", strconv.Itoa(len(p.Course.Lessons())))
	doc.Text(top.Strip(0, top.W*3/4), place+"  ·  "+c.lessonTitle(p, p.Lesson), heading)
	doc.Text(top, c.Count("report.passed-count", p.Passed), aligned(quiet, paper.Right))
	drawJourney(doc, b.Band(6, 3), p)
	if p.Need == summary.Stuck {
		doc.Text(b.Band(10, 6), "▶ "+c.Need(p.Need)+" – "+c.stuckOn(p), strong)
	}
}

// heatLook tells the levels apart by lightness alone.
func heatLook(level summary.Level) (face, edge, letter paper.Shade) {
	switch level {
	case summary.Sure:
		return paper.White, paper.Black, paper.Black
	case summary.Shaky:
		return paper.Mid + 20, paper.Black, paper.Black
	case summary.Hard:
		return paper.Black + 40, paper.Black, paper.White
	default:
		return paper.White, paper.Mid + 30, paper.Mid
	}
}

func drawHeatKey(doc *paper.Document, b paper.Box, level summary.Level) (letter paper.Shade) {
	face, edge, letter := heatLook(level)
	doc.Fill(b, b.H/8, face)
	doc.Outline(b, b.H/8, 0.25, edge)
	return letter
}

func (c *class) drawHeatMap(doc *paper.Document, b paper.Box, child summary.Child) {
	const quartersAcross, rowHeight = 60, 11.6
	doc.Text(b.Band(0, headingHeight), c.Get("report.heat-map"), heading)
	keyboard, quarter := child.Course.Layout(), (b.W+1)/quartersAcross
	for _, key := range keyboard.Caps() {
		heat := child.Heat[key.Code]
		face := b.Strip(float64(key.X)*quarter, float64(key.Width)*quarter-1).Band(headingHeight+float64(key.Row)*rowHeight, rowHeight-1)
		style := paper.Style{Size: 12, Bold: heat.Level != summary.Unknown, Align: paper.Centre, Shade: drawHeatKey(doc, face, heat.Level)}
		if character := keyboard.Rune(layout.Press{Code: key.Code}); unicode.IsGraphic(character) {
			doc.Text(face.Band(0.5, 6.5), string(character), style)
		}
		if heat.Level > summary.Sure {
			style.Size = 6.5
			doc.Text(face.Band(7, 3), c.Percent(heat.MissRate), style)
		}
	}
	shaky, hard := c.Percent(summary.ShakyFrom), c.Percent(summary.HardFrom)
	labels := [...]string{
		summary.Unknown: c.Get("report.heat-unknown"),
		summary.Sure:    c.Get("report.heat-under", "Rate", shaky),
		summary.Shaky:   c.Get("report.heat-from", "Rate", shaky),
		summary.Hard:    c.Get("report.heat-from", "Rate", hard),
	}
	for level, label := range labels {
		entry := b.Band(b.H-6, 4.5).Column(level, len(labels), 2)
		drawHeatKey(doc, entry.Strip(0, entry.H), summary.Level(level))
		doc.Text(entry.Strip(6, entry.W-6), label, paper.Style{Size: 8})
	}
}

// drawList draws a heading and a hint, and returns the rows for at most so many items.
func (c *class) drawList(doc *paper.Document, b paper.Box, title, hint string, items int) []paper.Box {
	const hintHeight, rowHeight, mostRows = 5, 7, 5
	doc.Text(b.Band(0, headingHeight-2), title, heading)
	doc.Text(b.Band(headingHeight-2.5, hintHeight), hint, small)
	rows := make([]paper.Box, min(max(items, 1), mostRows))
	for i := range rows {
		rows[i] = b.Band(headingHeight+hintHeight-2+float64(i)*rowHeight, rowHeight)
		doc.Rule(rows[i], paper.Mid)
		rows[i] = rows[i].Band(1.1, rowHeight-2.2)
	}
	if items == 0 {
		doc.Text(rows[0], c.Get("report.none-found"), quiet)
		return nil
	}
	return rows
}

func (c *class) drawMixUps(doc *paper.Document, b paper.Box, child summary.Child) {
	for i, row := range c.drawList(doc, b, c.Get("report.mix-ups"), c.Get("report.mix-ups-hint"), len(child.MixUps)) {
		mixUp := child.MixUps[i]
		width := c.drawKeycap(doc, row, mixUp.Wanted)
		doc.Text(row.Strip(width, 7), "→", aligned(plain, paper.Centre))
		c.drawKeycap(doc, row.Strip(width+7, 0), mixUp.Typed)
		doc.Text(row, strconv.Itoa(mixUp.Count)+" ×", aligned(plain, paper.Right))
	}
}

func (c *class) drawHesitations(doc *paper.Document, b paper.Box, child summary.Child) {
	for i, row := range c.drawList(doc, b, c.Get("report.hesitations"), c.Get("report.hesitations-hint"), len(child.Hesitations)) {
		h := child.Hesitations[i]
		width := c.drawKeycap(doc, row, h.Character) + 2
		wait := c.Get("report.wait", "Wait", c.seconds(h.Wait), "Usual", c.seconds(h.Usual))
		doc.Text(row.Strip(width, row.W-width), wait, aligned(plain, paper.Right))
	}
}

func (c *class) drawBests(doc *paper.Document, b paper.Box, child summary.Child) {
	const scoreWidth = 12
	bests := c.gameBests(child)
	for i, row := range c.drawList(doc, b, c.Get("report.game-bests"), "", len(bests)) {
		doc.Block(row.Strip(0, row.W-scoreWidth-1).Band(-1, row.H+2), bests[i].game, plain)
		doc.Text(row.Strip(row.W-scoreWidth, scoreWidth), strconv.Itoa(bests[i].score), aligned(strong, paper.Right))
	}
}
