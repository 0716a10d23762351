// Package insight draws how a class and a child are doing. It is handed the
// figures, and uses the same words for them as the printed reports.
package insight

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"keyreef/engine/course"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// Overview is a class on one screen, with the children who need the teacher first.
type Overview struct {
	Desk       *ui.Desk
	Course     *course.Course
	NotOnStick int // runs
	Open       func(profiles.ID)

	class summary.Class
	list  form.List
}

// urgency is the order of the rows.
var urgency = []summary.Need{summary.Stuck, summary.NoTurn, summary.FewRuns, summary.NoNeed}

// Show replaces the figures, and stays with the chosen child.
func (o *Overview) Show(class summary.Class) {
	slices.SortStableFunc(class.Pupils, func(a, b summary.Pupil) int {
		return cmp.Compare(slices.Index(urgency, a.Need), slices.Index(urgency, b.Need))
	})
	if o.list.Chosen < len(o.class.Pupils) {
		chosen := o.class.Pupils[o.list.Chosen].ID
		o.list.Chosen = max(slices.IndexFunc(class.Pupils, func(p summary.Pupil) bool { return p.ID == chosen }), 0)
	}
	o.class = class
}

// Update moves through the children, or opens one's page.
func (o *Overview) Update(e ui.Event) {
	pupils := o.class.Pupils
	o.list.Move(e, len(pupils))
	o.list.Seek(e, len(pupils), func(row int) string { return pupils[row].Name })
	switch {
	case e.Back():
		o.Desk.Pop()
	case e.Enter() && len(pupils) > 0:
		o.Open(pupils[o.list.Chosen].ID)
	}
}

// Draw shows who needs what, then the table, then where the figures come from.
func (o *Overview) Draw(c canvas.Canvas) {
	desk, theme, text := o.Desk, o.Desk.Theme, naming.In(o.Desk.Text)
	c = desk.Page(c, text.Get("overview.title", "Class", o.class.Name), text.Count("report.children", len(o.class.Pupils)),
		desk.Hint(ui.KeyUpDown, "common.choose"), desk.Hint(ui.KeyEnter, "overview.open"), desk.Hint(ui.KeyEsc, "common.back"))
	c = form.Column(c, 130)
	top := o.drawNeeds(c.Inset(1, 0))
	o.drawSources(c.Rows(c.Height-2, 2).Inset(1, 0))

	table := form.Panel(c.Rows(top, min(c.Height-top-2, len(o.class.Pupils)+3)), theme)
	columns := o.columns(table.Width - 3)
	columns.draw(table.Slice(1, 0, table.Width-3, 1), func(cell canvas.Canvas, col column) {
		col.write(cell, text.Get(col.heading), canvas.Blue)
	})
	o.list.Draw(table.Rows(1, table.Height-1), theme, len(o.class.Pupils), func(row int, line canvas.Canvas, ink canvas.Colour) {
		columns.draw(line, func(cell canvas.Canvas, col column) { col.fill(cell, o.class.Pupils[row], ink) })
	})
}

// drawNeeds names the children with each need, and returns the row after them.
func (o *Overview) drawNeeds(c canvas.Canvas) int {
	const longestWord = 20
	text, theme := naming.In(o.Desk.Text), o.Desk.Theme
	needs, indent := urgency[:len(urgency)-1], 0
	for _, need := range needs {
		indent = max(indent, canvas.Width(text.Need(need))+3)
	}
	y := (c.Height - 16) / 10 // a margin, where there is room for one
	for _, need := range needs {
		var names []string
		for _, pupil := range o.class.With(need) {
			if need == summary.Stuck && len(pupil.Missed) > 0 {
				pupil.Name += " (" + text.Keys(pupil.Missed) + ")"
			}
			names = append(names, pupil.Name)
		}
		if len(names) == 0 && need == summary.FewRuns {
			continue
		}
		face := theme.Panel
		if len(names) > 0 {
			face = needColour(theme, need)
		}
		c.Slice(0, y, indent-1, 1).Fill(face)
		c.Text(1, y, text.Need(need), theme.Text)
		words := list(text, names, c.Width-indent)
		if need == summary.Stuck { // they are what the screen is for, so they get a second line
			words = list(text, names, 2*(c.Width-indent)-longestWord)
		}
		y = ui.Paragraph(c.Slice(indent, 0, c.Width-indent, c.Height), y, words, theme.Text)
	}
	return y
}

func needColour(theme ui.Theme, need summary.Need) canvas.Colour {
	if need == summary.Stuck {
		return canvas.Orange
	}
	return theme.Warning
}

func (o *Overview) drawSources(c canvas.Canvas) {
	text, theme := naming.In(o.Desk.Text), o.Desk.Theme
	var stations []string
	// The fewest runs come first: that is the station which the stick has missed.
	for _, station := range slices.Backward(o.class.Stations) {
		stations = append(stations, cmp.Or(station.Name, text.Get("report.unnamed-station"))+" ("+strconv.Itoa(station.Runs)+")")
	}
	if len(stations) > 0 {
		x := c.Text(0, 0, text.Get("overview.stations")+" ", theme.Soft)
		c.Text(x, 0, list(text, stations, c.Width-x), theme.Soft)
	}
	if o.NotOnStick > 0 {
		c.Text(0, 1, text.Count("overview.not-on-stick", o.NotOnStick), theme.Soft)
	} else {
		c.Text(0, 1, "✓ "+text.Get("overview.all-on-stick"), theme.Soft)
	}
}

// list joins as many names as fit, and counts the others.
func list(text naming.Phrases, names []string, width int) string {
	if len(names) == 0 {
		return text.Get("report.nobody")
	}
	for shown := len(names); ; shown-- {
		joined, more := strings.Join(names[:shown], ", "), ""
		if shown < len(names) {
			more = " " + text.Get("overview.more", "Count", strconv.Itoa(len(names)-shown))
		}
		if canvas.Width(joined+more) <= width || shown == 1 {
			return ui.Shorten(joined, width-canvas.Width(more)) + more
		}
	}
}
