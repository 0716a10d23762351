package child

import (
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// tileMenu is a screen of nothing but pictures to choose from.
type tileMenu struct {
	ui.Tiles
	desk  *ui.Desk
	title string
}

func (m *tileMenu) Update(e ui.Event) {
	if e.Back() {
		m.desk.Pop()
	}
	m.Tiles.Update(e)
}

func (m *tileMenu) Draw(c canvas.Canvas) {
	desk := m.desk
	c = desk.Page(c, m.title, m.Items[m.Chosen].Name, desk.Hint(ui.KeyEnter, "map.start"), desk.Hint(ui.KeyEsc, "common.back"))
	m.Tiles.Draw(c, desk.Theme, true)
}
