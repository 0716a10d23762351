package form

import (
	"cmp"
	"strconv"

	"keyreef/input"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// PIN is secret digits being typed.
type PIN struct{ digits string }

// Update takes a digit, or takes one back.
func (p *PIN) Update(e ui.Event) {
	if digit, ok := Digit(e); ok && len(p.digits) < profiles.LongestPIN {
		p.digits += strconv.Itoa(digit)
	} else if e.Is(input.KeyBackspace) {
		p.digits = p.digits[:max(len(p.digits)-1, 0)]
	}
}

// Take returns the digits and forgets them.
func (p *PIN) Take() string {
	digits := p.digits
	p.digits = ""
	return digits
}

// Draw shows a dot for each digit under a lock, then what is asked, then what went wrong.
func (p *PIN) Draw(c canvas.Canvas, theme ui.Theme, ask, alert string) {
	const lockRows, pitch, rows = 4, 3, 13
	c = c.Middle(min(c.Width-2, 60), rows)
	ui.Place(c.Rows(0, lockRows+1), ui.Icon("lock"))
	dots := max(len(p.digits), profiles.ShortestPIN)
	line := Panel(c.Rows(lockRows+1, 3).Middle(pitch*profiles.LongestPIN+4, 3), theme).Middle(pitch*dots-2, 1)
	for i := range dots {
		dot := "○"
		if i < len(p.digits) {
			dot = "●"
		}
		line.Text(pitch*i, 0, dot, theme.Text)
	}
	y := ui.Centred(c, lockRows+4, ask, theme.Text)
	if alert != "" {
		Alert(c.Middle(canvas.Width(alert)+2, c.Height), theme, y, alert)
	}
}

// NewPIN asks for a PIN twice.
type NewPIN struct {
	Desk   *ui.Desk
	Title  string
	Ask    string // in place of the words about the station's PIN
	Chosen func(pin string)
	Back   func()

	pin          PIN
	first, alert string
}

// Update collects the digits.
func (n *NewPIN) Update(e ui.Event) {
	switch {
	case e.Back():
		n.Back()
	case e.Enter():
		n.take(n.pin.Take())
	default:
		n.pin.Update(e)
	}
}

func (n *NewPIN) take(digits string) {
	switch text := n.Desk.Text; {
	case n.first == "" && len(digits) < profiles.ShortestPIN:
		n.alert = text.Get("setup.pin-short")
	case n.first == "":
		n.first, n.alert = digits, ""
	case n.first != digits:
		n.first, n.alert = "", text.Get("setup.pin-differs")
	default:
		n.Chosen(digits)
	}
}

// Refuse starts again, and says why.
func (n *NewPIN) Refuse(why string) { n.first, n.alert = "", why }

// Draw shows the digits so far as dots.
func (n *NewPIN) Draw(c canvas.Canvas) {
	desk, ask := n.Desk, cmp.Or(n.Ask, n.Desk.Text.Get("setup.pin-choose"))
	if n.first != "" {
		ask = desk.Text.Get("setup.pin-again")
	}
	n.pin.Draw(desk.Page(c, n.Title, "", desk.Hint(ui.KeyEnter, "common.ok"), desk.Hint(ui.KeyEsc, "common.back")), desk.Theme, ask, n.alert)
}
