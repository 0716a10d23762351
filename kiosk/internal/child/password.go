package child

import (
	"slices"

	"keyreef/input"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// password asks for a child's secret pictures. Wrong tries cost nothing, so no
// classmate can lock a child out.
type password struct {
	desk          *ui.Desk
	name          string
	wanted, given []int
	tiles         ui.Tiles
	tried         bool
}

func newPassword(desk *ui.Desk, name string, wanted []int, open func()) *password {
	p := &password{desk: desk, name: name, wanted: wanted}
	for number := range profiles.PasswordPictures {
		p.tiles.Items = append(p.tiles.Items, ui.Tile{Picture: art.Avatar(number), Pick: func() {
			if p.given = append(p.given, number); len(p.given) < len(p.wanted) {
				return
			}
			if slices.Equal(p.given, p.wanted) {
				desk.Pop()
				open()
				return
			}
			p.given, p.tried = nil, true
			desk.Say("login.once-more")
		}})
	}
	desk.Say("login.password")
	return p
}

func (p *password) Update(e ui.Event) {
	switch {
	case e.Back():
		p.desk.Pop()
	case e.Is(input.KeyBackspace):
		p.given = p.given[:max(len(p.given)-1, 0)]
	default:
		p.tiles.Update(e)
	}
}

func (p *password) Draw(c canvas.Canvas) {
	const slot, slotRows = 8, 4
	desk, ask := p.desk, "login.password"
	if p.tried && len(p.given) == 0 {
		ask = "login.once-more"
	}
	c = desk.Page(c, p.name, "", desk.Hint(ui.KeyEnter, "common.choose"), desk.Hint(ui.KeyEsc, "common.back"))
	c = c.Middle(c.Width, 2+slotRows+2*ui.TileHeight+1)
	ui.Name(c.Rows(0, 1), desk.Text.Get(ask), desk.Theme.Text)
	slots := c.Rows(1, slotRows).Middle(slot*len(p.wanted), slotRows)
	for i := range p.wanted {
		picture := ui.Icon("heart-empty")
		if i < len(p.given) {
			picture = ui.Icon("heart")
		}
		ui.Place(slots.Slice(i*slot, 0, slot, slotRows), picture)
	}
	p.tiles.Draw(c.Rows(1+slotRows, c.Height-1-slotRows), desk.Theme, true)
}
