package hardware

import (
	"strconv"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/ui"
)

// A television crops the same share of each side. A step of the margin is about
// a thirtieth of the display.
const marginColumns, marginRows = 3, 1

// Inside returns a display without its margin, or without as much of it as the screens can spare.
func Inside(display canvas.Canvas, margin int) canvas.Canvas {
	if margin = min(margin, spareSteps(display)); margin <= 0 {
		return display
	}
	display.Fill(canvas.Ink)
	return display.Inset(margin*marginColumns, margin*marginRows)
}

func spareSteps(c canvas.Canvas) int {
	return min((c.Width-ui.SmallestWidth)/(2*marginColumns), (c.Height-ui.SmallestHeight)/(2*marginRows))
}

// edges draws a frame on the outermost cells, and moves it in until it shows.
type edges struct {
	check   *Check
	canGrow bool
}

func (s *edges) Update(e ui.Event) {
	c := s.check
	next := func(state health.State, detail string) {
		c.found(state, "screen", detail, "Margin", strconv.Itoa(c.Margin))
		c.Desk.Replace(newKeys(c))
	}
	switch step := e.Across(); {
	case e.Back():
		c.Desk.Pop()
	case e.Enter():
		next(health.Good, "edges-good")
	case e.Is(input.KeyTab):
		next(health.Fault, "edges-cut")
	case step < 0 && c.Margin > 0, step > 0 && s.canGrow:
		c.Margin += step
		c.SetMargin(c.Margin)
	}
}

func (s *edges) Draw(c canvas.Canvas) {
	desk, text := s.check.Desk, s.check.Desk.Text
	s.canGrow = spareSteps(c) > 0
	c.Fill(canvas.Orange)
	c.Inset(2, 1).Fill(ui.Backdrop)
	// The words keep well away from the edges, which may be cut off.
	c = desk.Page(c.Middle(68, 14), s.check.title("screen"), "",
		desk.Hint(ui.KeyEnter, "hardware.yes"), desk.Hint("Tab", "hardware.no"), desk.Hint(ui.KeyEsc, "common.back"))
	c.Fill(desk.Theme.Panel)
	c = c.Inset(2, 1)
	y := ui.Centred(c, 0, text.Get("hardware.edges-ask"), desk.Theme.Text) + 1
	setting := c.Rows(y, 3).Middle(24, 3)
	ui.Panel(setting, desk.Theme.Warning)
	setting.Centre(1, "◀  "+text.Get("hardware.margin", "Margin", strconv.Itoa(s.check.Margin))+"  ▶", canvas.Ink)
	ui.Centred(c, y+4, text.Get("hardware.edges-help"), desk.Theme.Soft)
}
