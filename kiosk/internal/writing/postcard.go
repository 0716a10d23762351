package writing

import (
	"strings"

	"keyreef/engine"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/sound"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// A postcard holds as much as can be printed on half a page in letters that a child can read.
const mostCharacters, mostLines = 600, 20

// postcard is the screen on which a child writes whatever they like.
type postcard struct {
	*player.Player
	text  *engine.Open
	guide typing.Guide
}

// NewPostcard returns the screen of an empty postcard, for a pupil.
func NewPostcard(p *player.Player) ui.Screen {
	p.Desk.Say("writing.postcard-ask")
	return &postcard{Player: p, text: engine.NewOpen(""), guide: newGuide(p, typing.NewTypist(p.Desk, false), "")}
}

func (p *postcard) isBlank() bool { return strings.TrimSpace(p.text.String()) == "" }

func (p *postcard) isFull() bool { return len(p.text.Typed()) >= mostCharacters }

func (p *postcard) Update(e ui.Event) {
	stroke, writes := strokeOf(e)
	switch {
	case e.Kind == ui.Closed && !p.isBlank():
		p.send() // a child who is called away loses nothing
	case e.Back() && p.isBlank():
		p.Desk.Pop()
	case e.Back():
		p.askWhatNext()
	case !writes:
	case stroke == engine.Enter && strings.Count(p.text.String(), "\n")+1 >= mostLines:
	case stroke != engine.Backspace && p.isFull():
	case stroke == engine.Enter || !p.Desk.Steady.Drops(e.Key, false):
		p.text.Type(engine.Stroke{At: e.At, Rune: stroke})
	}
}

func (p *postcard) send() { p.SendPostcard(p.text.String()) }

func (p *postcard) askWhatNext() {
	desk := p.Desk
	tile := func(icon, name string, pick func()) ui.Tile {
		return ui.Tile{Picture: ui.Icon(icon), Name: desk.Text.Get(name), Pick: func() {
			desk.Pop()
			pick()
		}}
	}
	desk.Say("writing.send-ask")
	desk.Push(&ui.TileMenu{Desk: desk, Title: desk.Text.Get("writing.send-ask"), Tiles: ui.Tiles{Items: []ui.Tile{
		tile("postcard", "writing.send", func() {
			p.send()
			desk.Play(sound.Fanfare)
			desk.Say("writing.sent")
			desk.Replace(&sent{p.Player})
		}),
		tile("pencil", "writing.write-on", func() {}),
		tile("bin", "writing.throw-away", desk.Pop),
	}}})
}

func (p *postcard) Draw(c canvas.Canvas) {
	const stampWidth, stampRows = 16, 7
	room := 100
	if ui.InLane(c) && c.Sharp() {
		room = 60
	}
	desk, words := p.Desk, "writing.postcard-ask"
	if p.isFull() {
		words = "writing.full"
	}
	c = desk.Page(c, desk.Text.Get("writing.postcard"), p.Name, desk.Hint(ui.KeyEsc, "writing.done"))
	ui.Name(c.Rows(0, 1), desk.Text.Get(words), desk.Theme.Text)
	c = c.Rows(1, c.Height-1)
	if rows := c.Height * 2 / 5; rows >= typing.FlatKeyboardRows+2 && p.Settings.Keyboard != profiles.KeyboardNever {
		rows = typing.GuideRows(c, rows)
		p.guide.Draw(c.Rows(c.Height-rows, rows), 0)
		c = c.Rows(0, c.Height-rows)
	}
	c = c.Middle(min(c.Width-2, 120), c.Height)
	ui.Panel(c, desk.Theme.Paper)
	drawAirmail(c.Inset(1, 0))
	c = c.Inset(0, 1)
	stamp := c.Slice(c.Width-stampWidth-1, 0, stampWidth, stampRows)
	drawStamp(stamp, p.Player)
	if !p.isBlank() && c.Height > stampRows+1 {
		// Enter makes a new line here, so a child who cannot read needs to see the way out.
		way := c.Slice(c.Width-stampWidth-1, stampRows+1, stampWidth, 1)
		ui.Keycap(way, 3, 0, ui.KeyEsc+" → ✓", canvas.Yellow)
	}
	typing.Sheet{Typed: p.text.Typed(), Room: room}.Draw(c.Slice(0, 0, c.Width-stampWidth-1, c.Height), &desk.Theme)
}

// drawAirmail draws red and blue dashes along the top and the bottom.
func drawAirmail(c canvas.Canvas) {
	const dash, pitch = 4, 6
	for i := range (c.Width + pitch - dash) / pitch {
		colour := [...]canvas.Colour{canvas.Red, canvas.Blue}[i%2]
		c.Block(i*pitch, 0, dash, 1, colour)
		c.Block(i*pitch, 2*c.Height-1, dash, 1, colour)
	}
}

// drawStamp draws the child's picture inside a toothed edge.
func drawStamp(c canvas.Canvas, p *player.Player) {
	c.Fill(ui.Backdrop)
	for i := 0; i < c.Width; i += 3 {
		c.Pixel(i, 0, p.Desk.Theme.Paper)
		c.Pixel(i, 2*c.Height-1, p.Desk.Theme.Paper)
		c.Pixel(0, i, p.Desk.Theme.Paper)
		c.Pixel(c.Width-1, i, p.Desk.Theme.Paper)
	}
	ui.Place(c, avatarOf(p))
}

// sent tells a child where their postcard has gone.
type sent struct{ *player.Player }

func (s *sent) Update(e ui.Event) {
	if e.Enter() || e.Back() {
		s.Desk.Pop()
	}
}

func (s *sent) Draw(c canvas.Canvas) {
	desk := s.Desk
	c = desk.Page(c, desk.Text.Get("writing.postcard"), s.SavedNote(), desk.Hint(ui.KeyEnter, "result.next"))
	pictures := []string{"postcard", "arrow-right", "teacher"}
	scale := min(max(c.Width/44, 1), max((c.Height-3)/6, 1), 2)
	c = c.Middle(min(c.Width, 48*scale), 6*scale+3)
	for i, icon := range pictures {
		ui.Place(c.Slice(i*c.Width/len(pictures), 0, c.Width/len(pictures), 6*scale), ui.Icon(icon).Scaled(scale))
	}
	desk.Sentence(c, 6*scale+1, desk.Text.Get("writing.sent"), desk.Theme.Text)
}
