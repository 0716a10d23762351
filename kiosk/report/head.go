package report

import (
	"strconv"

	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/report/internal/paper"
	"keyreef/profiles"
)

// HeadPage returns a PDF of one page about a class as a whole. It holds no text
// that anybody typed but the name of the class, so it names no child.
func (s Source) HeadPage(class profiles.ID) (File, error) {
	c, overview, err := s.classWithOverview(class)
	if err != nil {
		return File{}, err
	}
	if len(c.pupils) == 0 {
		return File{}, &Error{Reason: NoPupils}
	}
	file, err := c.printFlow(c.Get("head.title"), func(f *flow) {
		f.subtitle = dotted(f.subtitle, c.Count("report.children", len(c.pupils)))
		f.note = c.Get("head.note", "Recent", strconv.Itoa(summary.RecentRuns))
		f.newPage()
		f.drawTiles(c.headTiles(overview)...)
		f.drawTrend(overview)
		f.drawTerm(overview)
		f.drawTestMedians(c.tests(overview))
	})
	file.Unprintable = nil
	return file, err
}

func (c *class) headTiles(overview summary.Class) []tile {
	var typing, tested, atTarget int
	for _, p := range overview.Pupils {
		if p.Term.Runs > 0 {
			typing++
		}
		if test, taken := p.LastTest(); taken {
			if tested++; c.goal.IsMetBy(test.TestTally) {
				atTarget++
			}
		}
	}
	target := tile{naming.Nothing, c.Get("head.no-target")}
	if c.goal.Target > 0 && tested == 0 {
		target.label = c.Get("head.no-test")
	} else if c.goal.Target > 0 {
		target = tile{c.Percent(float64(atTarget) / float64(tested)), c.targetLabel() + ": " + c.outOf(atTarget, tested)}
	}
	pace := overview.MedianPace()
	return []tile{
		{c.outOf(typing, len(overview.Pupils)), c.termOr("head.typing")},
		{c.Speed(pace), c.Get("sheets.median", "Unit", c.Get("tests.unit-characters"))},
		{c.Accuracy(pace), c.Get("sheets.median", "Unit", c.Get("report.accuracy"))},
		target,
	}
}

func (f *flow) drawTrend(overview summary.Class) {
	chart := f.weekChart(f.Get("head.chart-weeks"), overview.Weeks)
	if term := overview.Term; len(chart.values) < 2 && term.Known {
		chart = speedChart(f.Get("head.chart"), []summary.Pace{term.Start, term.Now})
		chart.labels = []string{f.Get("head.start"), f.Get("head.now")}
	} else if len(chart.values) == 0 {
		chart.axis = f.Get("parents.chart-empty")
	}
	f.drawChart(f.doc, f.take(80).Band(0, 74), chart)
}

func (f *flow) drawTerm(overview summary.Class) {
	term, compared := overview.Term, 0
	for _, p := range overview.Pupils {
		if p.Term.Known {
			compared++
		}
	}
	f.doc.Text(f.take(headingHeight), f.termOr("parents.progress"), heading)
	if !term.Known {
		f.doc.Text(f.take(12).Band(0, 6), f.Get("head.too-early"), plain)
		return
	}
	start, now := float64(term.StartLesson+1), float64(term.Lesson+1)
	f.drawFigureTable([]string{f.Count("head.compared", compared), f.Get("head.start"), f.Get("head.now"), f.Get("sheets.change")}, [][]string{
		{f.Get("report.speed"), f.Speed(term.Start), f.Speed(term.Now), f.Change(term.Start.Speed, term.Now.Speed)},
		{f.Get("report.accuracy"), f.Accuracy(term.Start), f.Accuracy(term.Now), f.Change(naming.WholePercent(term.Start.Accuracy), naming.WholePercent(term.Now.Accuracy))},
		{f.Get("report.lesson"), f.Number(start, 0), f.Number(now, 0), f.Change(start, now)},
	})
}

func (f *flow) drawTestMedians(tests []takenTest) {
	const mostTests = 8 // so that the page is never two
	if len(tests) == 0 {
		return
	}
	f.doc.Text(f.take(headingHeight), f.Get("head.tests"), heading)
	titles := []string{f.Get("sheets.week"), f.Get("sheets.took-part"), f.Get("sheets.median", "Unit", f.Unit(f.goal.Unit)), f.Get("sheets.target")}
	f.drawFigureTable(titles, listOf(tests[max(len(tests)-mostTests, 0):], func(test takenTest) []string {
		var share string
		if f.goal.Target > 0 {
			share = f.Percent(float64(test.AtTarget) / float64(test.Taken))
		}
		when := dotted(f.Week(f.calendar, f.about(test.task).week), f.Count("sheets.minutes", test.minutes()))
		return []string{when, f.outOf(test.Taken, len(test.Rows)), f.Number(test.Median, 0), share}
	}))
}

// drawFigureTable draws rows of a label and some figures.
func (f *flow) drawFigureTable(titles []string, rows [][]string) {
	const figureWidth = 32
	columns := make([]column[[]string], len(titles))
	for i, title := range titles {
		columns[i] = wordsColumn(title, figureWidth, paper.Right, func(row []string) string { return row[i] })
	}
	columns[0] = wordsColumn(titles[0], sheet.W-figureWidth*float64(len(titles)-1), paper.Left, func(row []string) string { return row[0] })
	drawTable(f, columns, rows)
	f.down += 6
}
