package ui

import "keyreef/kiosk/internal/canvas"

// TileMenu is a screen of nothing but pictures to choose from.
type TileMenu struct {
	Tiles
	Desk  *Desk
	Title string
}

// Update speaks the name of each picture that the child moves to.
func (m *TileMenu) Update(e Event) {
	if e.Back() {
		m.Desk.Pop()
		return
	}
	if m.Tiles.Update(e); e.Across() != 0 {
		m.Desk.Say("map.tile", "Tile", m.Items[m.Chosen].Name)
	}
}

// Draw names the chosen picture in the corner, since a narrow tile may shorten it.
func (m *TileMenu) Draw(c canvas.Canvas) {
	desk := m.Desk
	c = desk.Page(c, m.Title, m.Items[m.Chosen].Name, desk.Hint(KeyEnter, "common.ok"), desk.Hint(KeyEsc, "common.back"))
	m.Tiles.Draw(c, desk.Theme, true)
}
