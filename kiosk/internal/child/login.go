package child

import (
	"slices"
	"strings"
	"unicode"

	"keyreef/input"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// Roll is a class as the login screen shows it.
type Roll struct {
	Class  profiles.Class
	Pupils []profiles.Pupil
	Names  map[profiles.ID]string
}

// Login is the class as a grid of pictures.
type Login struct {
	Desk    *ui.Desk
	Roll    Roll
	Note    string                 // a message for the corner
	Seated  func(profiles.ID) bool // at another keyboard
	Enter   func(profiles.ID)      // the zero ID is a guest
	Teacher func()

	tiles ui.Tiles
}

// Update moves the choice by arrows, or by the first letter of a name.
func (l *Login) Update(e ui.Event) {
	l.tiles.Items = l.tiles.Items[:0]
	for _, pupil := range l.Roll.Pupils {
		l.tiles.Items = append(l.tiles.Items, ui.Tile{
			Picture: art.Avatar(pupil.Avatar), Name: l.Roll.Names[pupil.ID], Dimmed: l.Seated(pupil.ID),
			Pick: func() { l.pick(pupil) },
		})
	}
	l.tiles.Items = append(l.tiles.Items, ui.Tile{
		Picture: ui.Icon("guest"), Name: l.Desk.Text.Get("login.guest"), Pick: func() { l.Enter(profiles.ID{}) },
	})
	before := l.tiles.Chosen
	switch {
	case e.Is(input.KeyTab):
		l.Teacher()
	case e.Kind == ui.Pressed && e.IsStroke() && unicode.IsLetter(e.Rune):
		l.seek(e.Rune)
	default:
		l.tiles.Update(e)
	}
	if l.tiles.Chosen != before {
		l.Desk.Say("map.tile", "Tile", l.tiles.Items[l.tiles.Chosen].Name)
	}
}

func (l *Login) seek(letter rune) {
	for step := range l.tiles.Items {
		at := (l.tiles.Chosen + 1 + step) % len(l.tiles.Items)
		if strings.HasPrefix(strings.ToLower(l.tiles.Items[at].Name), string(unicode.ToLower(letter))) {
			l.tiles.Chosen = at
			return
		}
	}
}

func (l *Login) pick(pupil profiles.Pupil) {
	desk, name := l.Desk, l.Roll.Names[pupil.ID]
	switch {
	case l.Seated(pupil.ID):
		desk.Push(&ui.Notice{Desk: desk, Picture: art.Avatar(pupil.Avatar), Title: name, Text: desk.Text.Get("login.seated"), Done: desk.Pop})
	case l.Roll.Class.Settings.PicturePasswords && len(pupil.Password) > 0:
		desk.Push(newPassword(desk, name, pupil.Password, func() { l.Enter(pupil.ID) }))
	default:
		l.Enter(pupil.ID)
	}
}

// Draw shows the class.
func (l *Login) Draw(c canvas.Canvas) {
	desk := l.Desk
	title := desk.Text.Get("login.title")
	if name := l.Roll.Class.Name; name != "" {
		title += " · " + name
	}
	corner := l.tiles.Items[l.tiles.Chosen].Name // in full, as a tile may shorten it
	if canvas.Width(corner) < ui.TileWidth && l.Note != "" && !ui.InLane(c) {
		corner = desk.Text.Get(l.Note)
	}
	c = desk.Page(c, title, corner,
		desk.Hint(ui.KeyArrows, "common.choose"), desk.Hint(ui.KeyEnter, "login.me"), desk.Hint("Tab", "login.teacher"))
	l.tiles.Draw(c, desk.Theme, true)
}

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
	c.Centre(0, desk.Text.Get(ask), desk.Theme.Text)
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
