package insight

import (
	"strconv"
	"strings"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/internal/teacher/form"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

// Page is all that is known of one child's typing.
type Page struct {
	Desk  *ui.Desk
	Child summary.Child
	Act   func() // opens what can be done for the child
}

// Update waits for Enter or Esc.
func (p *Page) Update(e ui.Event) {
	switch {
	case e.Enter():
		p.Act()
	case e.Back():
		p.Desk.Pop()
	}
}

// Draw shows where the child is, the charts, and below them the keys.
func (p *Page) Draw(c canvas.Canvas) {
	const headRows, notesWidth, tallestChart = 2, 29, 18
	desk, text, child := p.Desk, naming.In(p.Desk.Text), p.Child
	corner := text.Count("report.run-count", child.Runs) + " · " + text.Count("common.stars", child.Stars)
	c = desk.Page(c, child.Name, corner, desk.Hint(ui.KeyEnter, "overview.act"), desk.Hint(ui.KeyEsc, "common.back"))
	if words := text.Support(child.Support); len(words) > 0 {
		line := form.Column(c, 130).Rows(0, 1)
		ui.Keycap(line, 1, 0, ui.Shorten(naming.SupportSign+" "+strings.Join(words, " · "), line.Width-4), desk.Theme.Panel)
		c = c.Rows(1, c.Height-1)
	}
	if child.Runs == 0 {
		desk.Poster(c, ui.Icon("question"), text.Get("report.no-runs"))
		return
	}
	c = form.Column(c, 130)
	keyRows := typing.FlatKeyboardRows + 6
	if c.Height >= 28 {
		keyRows = typing.KeyboardRows + 4
	}
	chartRows := min(c.Height-headRows-keyRows, tallestChart)
	c = c.Middle(c.Width, headRows+chartRows+keyRows)
	p.drawHead(c.Inset(1, 0))
	p.drawCharts(c.Rows(headRows, chartRows))
	keys := c.Rows(headRows+chartRows, keyRows)
	heatWidth := typing.KeyboardWidth(keys.Width-notesWidth-4) + 3
	p.drawHeat(form.Panel(keys.Slice(0, 0, heatWidth, keyRows), desk.Theme))
	p.drawHabits(form.Panel(keys.Slice(heatWidth+1, 0, keys.Width-heatWidth-1, keyRows), desk.Theme))
}

func (p *Page) drawHead(c canvas.Canvas) {
	text, theme, child, lessons := naming.In(p.Desk.Text), p.Desk.Theme, p.Child, p.Child.Course.Lessons()
	where := text.Get("report.lesson-of", "Lesson", strconv.Itoa(child.Lesson+1), "All", strconv.Itoa(len(lessons))) +
		" · " + naming.Lesson(text.Catalogue, lessons[child.Lesson])
	c.Text(0, 0, ui.Shorten(where, c.Width), theme.Text)
	status := text.Count("report.passed-count", child.Passed)
	if child.Need == summary.Stuck {
		status = text.Get("overview.stuck", "Lesson", strconv.Itoa(child.StuckLesson+1), "Tries", strconv.Itoa(child.StuckTries))
		ui.Keycap(c, 0, 1, status, needColour(theme, child.Need))
	} else {
		c.Text(0, 1, status, theme.Soft)
	}
	term := text.Get("weeks.term") + " · " + text.Get("overview.term-speed", "Change", speedChange(text, child.Term))
	if child.Term.Known && canvas.Width(status)+canvas.Width(term)+4 <= c.Width {
		c.Right(1, term, theme.Text)
	}
}

func (p *Page) drawHeat(c canvas.Canvas) {
	text, theme := naming.In(p.Desk.Text), p.Desk.Theme
	looks := map[summary.Level]typing.KeyLook{
		summary.Sure:  {Coloured: true, Face: theme.Good},
		summary.Shaky: {Coloured: true, Face: theme.Warning, Badge: '•'},
		summary.Hard:  {Coloured: true, Face: canvas.Orange, Badge: '▲'},
	}
	c.Text(0, 0, text.Get("report.heat-map"), canvas.Blue)
	typing.DrawKeyboard(c.Rows(1, c.Height-2), p.Child.Course.Layout(), layout.Press{}, func(code layout.Code) typing.KeyLook {
		return looks[p.Child.Heat[code].Level]
	})
	legend := map[summary.Level]string{
		summary.Sure:  "< " + text.Percent(summary.ShakyFrom),
		summary.Shaky: text.Percent(summary.ShakyFrom) + " +",
		summary.Hard:  text.Percent(summary.HardFrom) + " +",
	}
	x := 0
	for level := summary.Sure; level <= summary.Hard; level++ {
		ui.Keycap(c, x, c.Height-1, string(max(looks[level].Badge, ' ')), looks[level].Face)
		x = c.Text(x+4, c.Height-1, legend[level], theme.Text) + 3
	}
}

func (p *Page) drawHabits(c canvas.Canvas) {
	text := naming.In(p.Desk.Text)
	var mixUps, waits []string
	for _, m := range p.Child.MixUps {
		mixUps = append(mixUps, text.Key(m.Wanted)+" → "+text.Key(m.Typed)+"  ×"+strconv.Itoa(m.Count))
	}
	for _, h := range p.Child.Hesitations {
		waits = append(waits, text.Key(h.Character)+"  "+text.Get("report.wait", "Wait", text.Seconds(h.Wait), "Usual", text.Seconds(h.Usual)))
	}
	half := (c.Height + 1) / 2
	p.drawNotes(c.Rows(0, half), text.Get("overview.mix-ups"), mixUps)
	p.drawNotes(c.Rows(half, c.Height-half), text.Get("report.hesitations"), waits)
}

func (p *Page) drawNotes(c canvas.Canvas, heading string, notes []string) {
	if len(notes) == 0 {
		notes = []string{p.Desk.Text.Get("report.none-found")}
	}
	c.Text(0, 0, heading, canvas.Blue)
	for y, note := range notes[:min(len(notes), c.Height-1)] {
		c.Text(1, y+1, ui.Shorten(note, c.Width-1), p.Desk.Theme.Text)
	}
}
