package form

import (
	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// Entry is a paragraph of a document.
type Entry struct {
	Sign    string // one character in the margin, if any
	Text    string
	Warning bool
}

// Document is a text that scrolls. It may ask the teacher to agree to it.
type Document struct {
	Desk         *ui.Desk
	Title, Intro string
	Entries      []Entry
	Accept       string // what Enter does; "" for OK
	Accepted     func() // nil closes the document
	Back         func() // called for Esc; nil closes the document
	More         string // what Tab does, if anything
	AskedMore    func()

	top, window int
}

// Update scrolls, or answers.
func (d *Document) Update(e ui.Event) {
	d.top += e.Down() + e.Page()*d.window
	switch {
	case e.Enter() && d.Accepted != nil:
		d.Accepted()
	case e.Back() && d.Back != nil:
		d.Back()
	case e.Enter(), e.Back():
		d.Desk.Pop()
	case e.Is(input.KeyTab) && d.AskedMore != nil:
		d.AskedMore()
	}
}

// Draw shows as much of the document as fits.
func (d *Document) Draw(c canvas.Canvas) {
	const margin = 4
	theme := d.Desk.Theme
	c = Intro(Column(d.Desk.Page(c, d.Title, "", d.hints()...), 90), theme, d.Intro)
	var lines []Entry
	for _, entry := range d.Entries {
		for _, entry.Text = range ui.Wrap(entry.Text, c.Width-margin-4) {
			lines, entry.Sign = append(lines, entry), ""
		}
	}
	c = Panel(c.Rows(0, min(c.Height, len(lines)+2)), theme)
	d.window, d.top = c.Height, max(min(d.top, len(lines)-c.Height), 0)
	for y, line := range lines[d.top:min(len(lines), d.top+c.Height)] {
		if line.Warning {
			c.Slice(0, y, margin-1, 1).Fill(theme.Warning)
		}
		c.Text(1, y, line.Sign, theme.Text)
		c.Text(margin, y, line.Text, theme.Text)
	}
	scrollArrows(c, theme, d.top, len(lines))
}

func (d *Document) hints() []ui.Hint {
	desk := d.Desk
	hints := []ui.Hint{desk.Hint(ui.KeyEnter, "common.ok")}
	if d.Accept != "" {
		hints = []ui.Hint{{Key: ui.KeyEnter, Does: d.Accept}, desk.Hint(ui.KeyEsc, "common.back")}
	}
	if d.More != "" {
		hints = append(hints, ui.Hint{Key: "Tab", Does: d.More})
	}
	return append(hints, desk.Hint(ui.KeyUpDown, "teacher.scroll"))
}
