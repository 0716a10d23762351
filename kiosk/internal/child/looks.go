package child

import (
	"slices"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// look is one thing that a child can change about the screen.
type look struct {
	name, icon string
	change     func(*profiles.Preferences)
	isOn       func(profiles.Preferences) bool
}

var allLooks = []look{
	{"large", "eye", func(p *profiles.Preferences) { p.LargeText = !p.LargeText }, func(p profiles.Preferences) bool { return p.LargeText }},
	{"colours", "palette", nextPalette, func(p profiles.Preferences) bool { return p.Palette != "" }},
	{"calm", "sleep", func(p *profiles.Preferences) { p.LessMotion = !p.LessMotion }, func(p profiles.Preferences) bool { return p.LessMotion }},
	{"no-speed", "clock", func(p *profiles.Preferences) { p.HideSpeed = !p.HideSpeed }, func(p profiles.Preferences) bool { return p.HideSpeed }},
}

func nextPalette(p *profiles.Preferences) {
	p.Palette = ui.PaletteNames[(slices.Index(ui.PaletteNames, p.Palette)+1)%len(ui.PaletteNames)]
}

// looks is where a child, or a teacher beside the child, makes the screen easier.
type looks struct {
	*player.Player
	tiles ui.Tiles
}

func (l *looks) Update(e ui.Event) {
	if e.Back() {
		l.Desk.Pop()
	}
	l.tiles.Update(e)
	l.tiles.Items = l.tiles.Items[:0]
	for _, look := range allLooks {
		name := l.Desk.Text.Get("looks." + look.name)
		if look.isOn(l.Pupil.Preferences) {
			name = "✓ " + name
		}
		l.tiles.Items = append(l.tiles.Items, ui.Tile{Picture: ui.Icon(look.icon), Name: name, Pick: func() {
			preferences := l.Pupil.Preferences
			look.change(&preferences)
			l.Prefer(preferences)
		}})
	}
	l.tiles.Items = append(l.tiles.Items, ui.Tile{Picture: ui.Icon("map"), Name: l.Desk.Text.Get("common.back"), Pick: l.Desk.Pop})
}

func (l *looks) Draw(c canvas.Canvas) {
	const tileRows = ui.TileHeight + 1
	desk := l.Desk
	c = desk.Page(c, desk.Text.Get("map.looks"), l.Name, desk.Hint(ui.KeyEnter, "looks.change"), desk.Hint(ui.KeyEsc, "common.back"))
	c = c.Middle(c.Width, tileRows+4)
	l.tiles.Draw(c.Rows(0, tileRows), desk.Theme, true)
	if l.tiles.Chosen == len(allLooks) {
		return
	}
	look, state := allLooks[l.tiles.Chosen], "common.off"
	switch preferences := l.Pupil.Preferences; {
	case look.name == "colours":
		state = "looks.palette-" + preferences.Palette
	case look.isOn(preferences):
		state = "common.on"
	}
	y := desk.Sentence(c.Rows(0, c.Height-1), tileRows+1, desk.Text.Get("looks."+look.name+"-about"), desk.Theme.Text)
	c.Centre(y, "● "+desk.Text.Get(state), desk.Theme.Soft)
}
