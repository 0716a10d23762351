// Package writing holds the screens on which a child really writes: their own
// name, the lessons in mending slips, and a postcard. All use open typing, where
// every key is taken and Backspace takes it back.
package writing

import (
	"keyreef/engine"
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

// Tile returns the map's way to the name and the postcard. A guest has neither.
func Tile(p *player.Player) ui.Tile {
	desk := p.Desk
	return ui.Tile{Picture: ui.Icon("pencil"), Name: desk.Text.Get("writing.title"), Pick: func() {
		desk.Push(&ui.TileMenu{Desk: desk, Title: desk.Text.Get("writing.title"), Tiles: ui.Tiles{Items: []ui.Tile{
			{Picture: ui.Icon("postcard"), Name: desk.Text.Get("writing.postcard"), Pick: func() { desk.Replace(NewPostcard(p)) }},
			{Picture: avatarOf(p), Name: desk.Text.Get("writing.name"), Pick: func() { desk.Replace(NewName(p, desk.Pop)) }},
		}}})
	}}
}

// strokeOf returns what an event does in open typing, if anything.
func strokeOf(e ui.Event) (stroke rune, writes bool) {
	switch {
	case e.Kind != ui.Pressed:
		return 0, false
	case e.Erases():
		return engine.Backspace, true
	case e.Enter():
		return engine.Enter, true
	default:
		return e.Rune, e.IsStroke() && e.Rune != input.NoCharacter
	}
}

func newGuide(p *player.Player, typist *typing.Typist, taught string) typing.Guide {
	keys := typing.Guide{Typist: typist, Hands: p.Course.Hands()}
	if taught != "" {
		keys.Known = typing.KeysOf(p.Desk.Layout, taught)
	}
	return keys
}

// drawKey shows the way to a stroke on the keyboard.
func drawKey(c canvas.Canvas, guide typing.Guide, stroke rune) {
	switch stroke {
	case engine.Backspace:
		guide.DrawKey(c, layout.Press{Code: input.KeyBackspace})
	case engine.Enter:
		guide.DrawKey(c, layout.Press{Code: input.KeyEnter})
	default:
		guide.Draw(c, stroke)
	}
}

// labelNext tells stories which stroke helps now.
func labelNext(c canvas.Canvas, stroke rune) {
	c.LabelPixels(canvas.Picture, "cursor:"+string(stroke), 0, 0, 1, 1)
}

// arrange shares a page between a sheet and the keyboard beneath it.
func arrange(c canvas.Canvas) (sheet, keyboard canvas.Canvas) {
	const widest, twoBigLines = 120, 2*ui.BigRows + 1
	rows := typing.FlatKeyboardRows
	switch {
	case c.Sharp():
		rows = c.Height * 11 / 20
	case c.Height >= twoBigLines+typing.KeyboardRows:
		rows = typing.KeyboardRows
	}
	above := c.Rows(0, c.Height-rows)
	return above.Middle(min(c.Width-2, widest), min(above.Height, twoBigLines+2)), c.Rows(c.Height-rows, rows)
}

// withGuide draws the guide at the left of a sheet that is wide enough, and returns what is left.
func withGuide(c canvas.Canvas, desk *ui.Desk, pose art.Pose) canvas.Canvas {
	picture := desk.Theme.Skin.Guide(pose)
	if c.Width < 4*picture.Width+8 || 2*c.Height < picture.Height {
		picture = desk.Theme.Skin.SmallGuide(pose)
	}
	if c.Width < 4*picture.Width+8 || 2*c.Height < picture.Height {
		return c
	}
	ui.Place(c.Slice(0, 0, picture.Width, c.Height), picture)
	return c.Slice(picture.Width+1, 0, c.Width-picture.Width-1, c.Height)
}

func avatarOf(p *player.Player) *art.Sprite { return art.Avatar(p.Pupil.Avatar) }
