package child

import (
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/ui"
)

// chooseClass shows the station's classes as pictures, with the present one chosen.
func (l *Login) chooseClass() {
	menu := &ui.TileMenu{Desk: l.Desk, Title: l.Desk.Text.Get("pins.which-class")}
	for i, class := range l.Classes {
		if class.ID == l.Roll.Class.ID {
			menu.Chosen = i
		}
		// Children get their pictures from the start of the list, so classes get theirs from the end.
		picture := art.Avatar(art.AvatarCount() - 1 - i%art.AvatarCount())
		menu.Items = append(menu.Items, ui.Tile{Picture: picture, Name: class.Name, Pick: func() { l.Switch(class.ID) }})
	}
	l.Desk.Push(menu)
	l.Desk.Say("pins.which-class")
}
