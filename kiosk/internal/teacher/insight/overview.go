// Package insight draws how a class and a child are doing. It is handed the
// figures, and uses the same words for them as the printed reports.
package insight

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"keyreef/engine/course"
	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// Overview is a class on one screen, with the children who need the teacher first.
// It opens on this week. The arrows go to earlier weeks, and Tab to the term.
type Overview struct {
	Desk       *ui.Desk
	Course     *course.Course
	Here       profiles.Station
	NotOnStick int // runs
	Open       func(profiles.ID)

	class     summary.Class
	list      form.List
	weeksBack int
	showsTerm bool
}

// urgency is the order of the rows.
var urgency = []summary.Need{summary.Stuck, summary.NoTurn, summary.FewRuns, summary.NoNeed}

// Show replaces the figures, and stays with the chosen child.
func (o *Overview) Show(class summary.Class) {
	var chosen profiles.ID
	if o.list.Chosen < len(o.class.Pupils) {
		chosen = o.class.Pupils[o.list.Chosen].ID
	}
	o.class = class
	slices.SortStableFunc(class.Pupils, func(a, b summary.Pupil) int {
		this := class.Calendar.ThisWeek()
		return cmp.Compare(slices.Index(urgency, a.NeedIn(this)), slices.Index(urgency, b.NeedIn(this)))
	})
	o.list.Chosen = max(slices.IndexFunc(class.Pupils, func(p summary.Pupil) bool { return p.ID == chosen }), 0)
}

// week returns the index of the week that shows.
func (o *Overview) week() int { return max(o.class.Calendar.ThisWeek()-o.weeksBack, 0) }

// Update moves through the children and the weeks, or opens a child's page.
func (o *Overview) Update(e ui.Event) {
	pupils := o.class.Pupils
	o.list.Move(e, len(pupils))
	o.list.Seek(e, len(pupils), func(row int) string { return pupils[row].Name })
	switch {
	case e.Back():
		o.Desk.Pop()
	case e.Enter() && len(pupils) > 0:
		o.Open(pupils[o.list.Chosen].ID)
	case e.Is(input.KeyTab):
		o.showsTerm, o.weeksBack = !o.showsTerm, 0
	case e.Across() != 0 && !o.showsTerm:
		furthest := o.class.Calendar.ThisWeek()
		if furthest > 0 && o.class.Weeks[0].Runs == 0 {
			furthest--
		}
		o.weeksBack = min(max(o.weeksBack-e.Across(), 0), furthest)
	}
}

// Draw shows who needs what, then the table, then where the figures come from.
func (o *Overview) Draw(c canvas.Canvas) {
	desk, theme, text := o.Desk, o.Desk.Theme, naming.In(o.Desk.Text)
	c = form.Column(desk.Page(c, text.Get("overview.title", "Class", o.class.Name), o.period(), o.hints()...), 130)
	top := o.drawHeadlines(c.Inset(1, 0))
	o.drawSources(c.Rows(c.Height-2, 2).Inset(1, 0))

	table := form.Panel(c.Rows(top, min(c.Height-top-2, len(o.class.Pupils)+3)), theme)
	columns := o.weekColumns(table.Width - 3)
	if o.showsTerm {
		columns = o.termColumns(table.Width - 3)
	}
	columns.draw(table.Slice(1, 0, table.Width-3, 1), func(cell canvas.Canvas, col column) {
		col.write(cell, text.Get(col.heading), canvas.Blue)
	})
	o.list.Draw(table.Rows(1, table.Height-1), theme, len(o.class.Pupils), func(row int, line canvas.Canvas, ink canvas.Colour) {
		columns.draw(line, func(cell canvas.Canvas, col column) { col.fill(cell, o.class.Pupils[row], ink) })
	})
}

func (o *Overview) period() string {
	text, calendar := naming.In(o.Desk.Text), o.class.Calendar
	if !o.showsTerm {
		return text.Week(calendar, o.week())
	}
	if start := calendar.TermStart(calendar.ThisWeek()); start > 0 {
		return text.Get("weeks.term-since", "Date", text.Date(calendar.Weeks[start].Date))
	}
	return text.Get("weeks.so-far")
}

func (o *Overview) hints() []ui.Hint {
	desk := o.Desk
	hints := []ui.Hint{desk.Hint(ui.KeyEnter, "overview.open"), desk.Hint("Tab", "weeks.term")}
	if o.showsTerm {
		hints[1] = desk.Hint("Tab", "weeks.week")
	} else if o.class.Calendar.ThisWeek() > 0 {
		hints = append(hints, desk.Hint(ui.KeyAcross, "weeks.week"))
	}
	return append(hints, desk.Hint(ui.KeyEsc, "common.back"))
}

// drawSources says when the other stations' runs last arrived, the longest ago first.
func (o *Overview) drawSources(c canvas.Canvas) {
	text, theme := naming.In(o.Desk.Text), o.Desk.Theme
	others := slices.DeleteFunc(slices.Clone(o.class.Stations), func(s summary.Station) bool { return s.Is(o.Here) || s.Retired })
	slices.Reverse(others)
	slices.SortStableFunc(others, func(a, b summary.Station) int { return cmp.Compare(a.Week, b.Week) })
	var stations []string
	for _, station := range others {
		stations = append(stations, text.Station(station)+" ("+text.Arrived(station, o.class.Calendar)+")")
	}
	if len(stations) > 0 {
		x := c.Text(0, 0, text.Get("overview.stations")+" ", theme.Soft)
		c.Text(x, 0, list(text, stations, c.Width-x), theme.Soft)
	}
	switch late := text.LateStations(o.class, o.week(), o.Here); {
	case late != "":
		ui.Keycap(c, 0, 1, ui.Shorten(late, c.Width-2), theme.Warning)
	case o.NotOnStick > 0:
		c.Text(0, 1, text.Count("overview.not-on-stick", o.NotOnStick), theme.Soft)
	default:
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
