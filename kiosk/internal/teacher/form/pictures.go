package form

import (
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// Pictures is a choice among pictures.
type Pictures struct {
	ui.Tiles
	Desk         *ui.Desk
	Title, Intro string
}

// Update moves the choice, picks it, or goes back.
func (p *Pictures) Update(e ui.Event) {
	if e.Back() {
		p.Desk.Pop()
		return
	}
	p.Tiles.Update(e)
}

// Draw shows the pictures.
func (p *Pictures) Draw(c canvas.Canvas) {
	desk := p.Desk
	c = desk.Page(c, p.Title, "", desk.Hint(ui.KeyArrows, "common.choose"), desk.Hint(ui.KeyEnter, "common.ok"), desk.Hint(ui.KeyEsc, "common.back"))
	p.Tiles.Draw(Intro(c, desk.Theme, p.Intro), desk.Theme, true)
}
