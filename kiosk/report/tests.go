package report

import (
	"slices"
	"strconv"

	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/report/internal/paper"
	"keyreef/profiles"
)

// TestSheet returns a PDF of a class's results in a timed test, each with the change
// since the child's test before. The zero task stands for the last that anybody took.
func (s Source) TestSheet(class, task profiles.ID) (File, error) {
	c, overview, err := s.classWithOverview(class)
	if err != nil {
		return File{}, err
	}
	for _, test := range slices.Backward(c.tests(overview)) {
		if task.IsZero() || task == test.task.ID {
			return c.about(test.task).printFlow(c.Get("sheets.test"), func(f *flow) { f.drawTest(test) })
		}
	}
	return File{}, &Error{Reason: NoTest}
}

// takenTest is a test that at least one child has taken.
type takenTest struct {
	task profiles.Task
	summary.TestSheet
}

// tests returns the oldest first.
func (c *class) tests(overview summary.Class) (tests []takenTest) {
	for _, task := range c.school.Tasks(c.ID) {
		if results := overview.TestSheet(task, c.goal); task.Kind == profiles.TestTask && results.Taken > 0 {
			tests = append(tests, takenTest{task, results})
		}
	}
	return tests
}

func (t takenTest) minutes() (minutes int) {
	for _, row := range t.Rows {
		minutes = max(minutes, int(row.Length.Minutes()))
	}
	return minutes
}

func (f *flow) drawTest(test takenTest) {
	f.subtitle = dotted(f.subtitle, f.Count("sheets.minutes", test.minutes()), f.Unit(f.goal.Unit))
	f.note = f.Get("sheets.test-note", "Unit", f.Unit(f.goal.Unit))
	f.newPage()
	tiles := []tile{
		{f.outOf(test.Taken, len(test.Rows)), f.Get("sheets.took-part")},
		{f.Number(test.Median, 0), f.Get("sheets.median", "Unit", f.Unit(f.goal.Unit))},
	}
	if test.Compared > 0 {
		tiles = append(tiles, tile{f.Change(0, test.MedianChange), f.Get("sheets.median-change")})
	}
	if f.goal.Target > 0 {
		tiles = append(tiles, tile{f.outOf(test.AtTarget, test.Taken), f.targetLabel()})
	}
	f.drawTiles(tiles...)
	f.drawSupportNote()
	drawTable(f, f.testColumns(), test.Rows)
}

func (c *class) outOf(some, all int) string { return strconv.Itoa(some) + " / " + strconv.Itoa(all) }

func (c *class) targetLabel() string {
	return c.Get("sheets.at-target", "Target", c.Count("tests.speed-"+c.goal.Unit.String(), c.goal.Target))
}

func (c *class) testColumns() []column[summary.TestRow] {
	const figureWidth = 18
	unit := c.goal.Unit
	figure := func(title string, text func(summary.TestRow) string) column[summary.TestRow] {
		return wordsColumn(title, figureWidth, paper.Right, func(row summary.TestRow) string {
			if !row.Taken {
				return ""
			}
			return text(row)
		})
	}
	compared := func(title string, text func(before, now float64) string) column[summary.TestRow] {
		return figure(title, func(row summary.TestRow) string {
			if !row.HasBefore() {
				return ""
			}
			return text(row.Before.Net(unit), row.Net(unit))
		})
	}
	columns := []column[summary.TestRow]{
		figure(c.Get("sheets.gross"), func(row summary.TestRow) string { return c.Number(row.Gross(unit), 0) }),
		figure(c.Get("sheets.errors"), func(row summary.TestRow) string { return strconv.Itoa(row.Errors) }),
		figure(c.Get("sheets.error-rate"), func(row summary.TestRow) string {
			return c.Get("report.percent", "Number", c.Number(row.ErrorRate(), 1))
		}),
		{c.Get("sheets.net"), figureWidth, paper.Right, func(doc *paper.Document, cell paper.Box, row summary.TestRow) {
			if row.Taken {
				doc.Text(cell, c.Number(row.Net(unit), 0), aligned(strong, paper.Right))
			} else {
				doc.Text(cell, naming.Nothing, aligned(plain, paper.Right))
			}
		}},
		compared(c.Get("sheets.before"), func(before, _ float64) string { return c.Number(before, 0) }),
		compared(c.Get("sheets.change"), c.Change),
	}
	if c.goal.Target > 0 {
		columns = append(columns, column[summary.TestRow]{c.Get("sheets.target"), figureWidth, paper.Centre, func(doc *paper.Document, cell paper.Box, row summary.TestRow) {
			if c.goal.IsMetBy(row.TestTally) {
				doc.Text(cell, tick, aligned(strong, paper.Centre))
			}
		}})
	}
	return slices.Insert(columns, 0, nameColumn(c, sheet.W-figureWidth*float64(len(columns)), func(row summary.TestRow) profiles.Pupil { return row.Pupil }))
}
