package ui

import (
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
)

// Notice is a screen with one picture and a few words, which Enter or Esc ends.
type Notice struct {
	Desk        *Desk
	Picture     *art.Sprite
	Title, Text string
	Done        func()
}

// Update waits for Enter or Esc.
func (n *Notice) Update(e Event) {
	if e.Enter() || e.Back() {
		n.Done()
	}
}

// Draw shows the notice.
func (n *Notice) Draw(c canvas.Canvas) {
	n.Desk.Poster(n.Desk.Page(c, n.Title, "", n.Desk.Hint(KeyEnter, "common.ok")), n.Picture, n.Text)
}

// Poster draws a picture, as large as fits, over a few words.
func (d *Desk) Poster(c canvas.Canvas, picture *art.Sprite, text string) {
	c = c.Middle(min(c.Width-2, 70), c.Height)
	lines := len(Wrap(text, c.Width))
	room := c.Height - lines - 1
	if picture.Height+2 <= room {
		picture = picture.Scaled(2)
	}
	rows := (picture.Height + 1) / 2
	if rows > room {
		Centred(c, (c.Height-lines)/2, text, d.Theme.Text)
		return
	}
	top := (room - rows) / 2
	Place(c.Rows(top, rows), picture)
	Centred(c, top+rows+1, text, d.Theme.Text)
}
