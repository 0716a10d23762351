package insight

import (
	"strconv"
	"strings"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// TestResults is a class's results in one timed test, with each child's change since their last.
type TestResults struct {
	Desk     *ui.Desk
	Class    summary.Class
	Task     profiles.Task
	Goal     func() profiles.TestGoal
	EditGoal func()

	sheet summary.TestSheet
	list  form.List
}

// Update moves through the children, or opens the unit and target.
func (r *TestResults) Update(e ui.Event) {
	r.sheet = r.Class.TestSheet(r.Task, r.Goal())
	rows := r.sheet.Rows
	r.list.Move(e, len(rows))
	r.list.Seek(e, len(rows), func(row int) string { return rows[row].Name })
	switch {
	case e.Back():
		r.Desk.Pop()
	case e.Is(input.KeyTab):
		r.EditGoal()
	}
}

// headline sums the test up.
func (r *TestResults) headline() string {
	text, sheet := naming.In(r.Desk.Text), r.sheet
	lines := []string{text.Get("tasks.count", "Done", strconv.Itoa(sheet.Taken), "All", strconv.Itoa(len(sheet.Rows)))}
	if sheet.Taken > 0 {
		lines[0] += " · " + text.Get("tests.median", "Speed", text.Number(sheet.Median, 0)+" "+text.Unit(sheet.Goal.Unit))
	}
	if sheet.Compared > 0 {
		lines = append(lines, text.Get("tests.median-change", "Change", text.Change(0, sheet.MedianChange)))
	}
	if sheet.Goal.Target > 0 {
		lines = append(lines, text.Get("tests.at-target", "Target", strconv.Itoa(sheet.Goal.Target),
			"Done", strconv.Itoa(sheet.AtTarget), "All", strconv.Itoa(sheet.Taken)))
	}
	return strings.Join(lines, "\n")
}

// figures returns a row's cells, in the order of the headings.
func (r *TestResults) figures(row summary.TestRow) []string {
	text, unit := naming.In(r.Desk.Text), r.sheet.Goal.Unit
	if !row.Taken {
		return []string{naming.Nothing}
	}
	change, target := "", ""
	if row.HasBefore() {
		change = text.Change(row.Before.Net(unit), row.Net(unit))
	}
	if r.sheet.Goal.IsMetBy(row.TestTally) {
		target = "✓"
	}
	rate := text.Get("report.percent", "Number", text.Number(row.ErrorRate(), 1))
	return []string{text.Number(row.Net(unit), 0), change, text.Number(row.Gross(unit), 0), strconv.Itoa(row.Errors), rate, target}
}

// Draw shows the headline over a line for each child.
func (r *TestResults) Draw(c canvas.Canvas) {
	const widest, leastFigure = 100, 6
	desk, text := r.Desk, r.Desk.Text
	title := text.Get("tests.title")
	if r.Task.Subject != "" {
		title += " · " + r.Task.Subject
	}
	c = desk.Page(c, title, r.Class.Name,
		desk.Hint(ui.KeyUpDown, "common.choose"), desk.Hint("Tab", "tests.goal"), desk.Hint(ui.KeyEsc, "common.back"))
	c = form.Intro(form.Column(c, widest), desk.Theme, r.headline())
	c = form.Panel(c.Rows(0, min(c.Height, len(r.sheet.Rows)+3)), desk.Theme)
	headings := []string{
		text.Get("tests.result"), text.Get("tests.change"), text.Get("tests.gross"), text.Get("tests.errors"), text.Get("tests.error-rate"),
	}
	if r.sheet.Goal.Target > 0 {
		headings = append(headings, text.Get("tests.target"))
	}
	drawLine := func(line canvas.Canvas, name string, cells []string, ink canvas.Colour) {
		right := line.Width
		for i := len(headings) - 1; i >= 0; i-- {
			if i < len(cells) {
				line.Slice(0, 0, right, 1).Right(0, cells[i], ink)
			}
			right -= max(canvas.Width(headings[i]), leastFigure) + gap
		}
		line.Text(0, 0, ui.Shorten(name, right), ink)
	}
	drawLine(c.Slice(1, 0, c.Width-3, 1), text.Get("report.child"), headings, desk.Theme.Soft)
	r.list.Draw(c.Rows(1, c.Height-1), desk.Theme, len(r.sheet.Rows), func(at int, line canvas.Canvas, ink canvas.Colour) {
		row := r.sheet.Rows[at]
		drawLine(line, marked(row.Name, row.Pupil.Support), r.figures(row), ink)
	})
}
