package teacher

import (
	"strconv"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles/importer"
)

// columnPicker shows the top of a table, for the teacher to say what each column holds.
type columnPicker struct {
	desk         *ui.Desk
	title, intro string
	table        importer.Table
	columns      importer.Columns
	done         func(importer.Columns)

	at, left  int // from 0
	objection string
}

// role is what a column can hold. Its key is its place in roles.
type role struct {
	message      string
	column       *importer.Column
	surnameFirst bool
}

func (p *columnPicker) roles() []role {
	c := &p.columns
	return []role{
		{"report.first-name", &c.FirstName, false}, {"report.last-name", &c.LastName, false},
		{"roster.first-last", &c.FullName, false}, {"roster.last-first", &c.FullName, true},
		{"report.class", &c.Class, false}, {"report.school-id", &c.SchoolID, false},
	}
}

func (p *columnPicker) holds(column importer.Column, r role) bool {
	return *r.column == column && (r.column != &p.columns.FullName || r.surnameFirst == p.columns.SurnameFirst)
}

func (p *columnPicker) Update(e ui.Event) {
	p.at = min(max(p.at+e.Across(), 0), p.table.Width()-1)
	p.columns.Start = min(max(p.columns.Start+e.Down(), 0), len(p.table.Rows)-1)
	switch digit, _ := form.Digit(e); {
	case e.Back():
		p.desk.Pop()
	case e.Enter() && p.columns.FirstName == 0 && p.columns.FullName == 0:
		p.objection = p.desk.Text.Get("roster.need-name")
	case e.Enter():
		p.done(p.columns)
	case digit >= 1 && digit <= len(p.roles()):
		p.toggle(p.roles()[digit-1])
	}
}

// toggle gives the chosen column a role, or takes it away again.
func (p *columnPicker) toggle(wanted role) {
	c, column := &p.columns, importer.Column(p.at+1)
	had := p.holds(column, wanted)
	for _, r := range p.roles() {
		if *r.column == column {
			*r.column = 0
		}
	}
	if p.objection = ""; had {
		return
	}
	switch *wanted.column = column; wanted.column {
	case &c.FullName:
		c.FirstName, c.LastName, c.SurnameFirst = 0, 0, wanted.surnameFirst
	case &c.FirstName, &c.LastName:
		c.FullName = 0
	}
}

func (p *columnPicker) Draw(c canvas.Canvas) {
	const keysAcross = 3
	desk, theme := p.desk, p.desk.Theme
	c = desk.Page(c, p.title, "", desk.Hint(ui.KeyAcross, "roster.column"), desk.Hint(ui.KeyUpDown, "roster.first-row"),
		desk.Hint(ui.KeyEnter, "common.ok"), desk.Hint(ui.KeyEsc, "common.back"))
	c = form.Intro(form.Column(c, 130), theme, p.intro)
	for i, r := range p.roles() {
		x, y := 1+i/2*min(c.Width/keysAcross, 30), 1+i%2
		ui.Keycap(c, x, y, strconv.Itoa(i+1), theme.Panel)
		c.Text(x+4, y, desk.Text.Get(r.message), theme.Text)
	}
	top := form.Alert(c, theme, 3, p.objection)
	p.drawTable(form.Panel(c.Rows(top, min(c.Height-top, len(p.table.Rows)+3)), theme))
}

func (p *columnPicker) drawTable(c canvas.Canvas) {
	const width, rowsAbove = 18, 2
	theme, count := p.desk.Theme, p.table.Width()
	shown := min((c.Width-2)/width, count)
	p.left = ui.Follow(p.left, p.at, shown, count)
	rows := p.table.Rows[max(p.columns.Start-rowsAbove, 0):]
	for i := range shown {
		strip, column := c.Slice(1+i*width, 0, width, c.Height), importer.Column(p.left+i+1)
		ink, skipped := theme.Text, canvas.Brown
		if p.left+i == p.at {
			strip.Fill(theme.Bar)
			ink, skipped = theme.BarText, canvas.Sky
		}
		for _, r := range p.roles() {
			if p.holds(column, r) {
				ui.Keycap(strip, 0, 0, ui.Shorten(p.desk.Text.Get(r.message), width-3), theme.Good)
			}
		}
		for y, row := range rows[:min(len(rows), c.Height-1)] {
			colour := ink
			if y < min(p.columns.Start, rowsAbove) {
				colour = skipped
			}
			strip.Text(1, y+1, ui.Shorten(row.Cell(column), width-2), colour)
		}
	}
	c.Text(0, 1+min(p.columns.Start, rowsAbove, len(rows)-1), "→", theme.Text)
	if p.left > 0 {
		c.Text(0, 0, "◀", theme.Soft)
	}
	if p.left+shown < count {
		c.Right(0, "▶", theme.Soft)
	}
}
