package child

import (
	"time"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
)

// introPages are the first-time pictures. There are only two pages, so that a
// child soon has their fingers on the keys.
var introPages = [][]string{{"sit", "hands"}, {"bumps"}}

// introTurn is how long each picture shows where two do not fit side by side.
const introTurn = 5 * time.Second

type intro struct {
	*player.Player
	done  func()
	page  int
	since time.Duration
}

func newIntro(p *player.Player, done func()) *intro {
	i := &intro{Player: p, done: done}
	i.turnTo(0)
	return i
}

func (i *intro) turnTo(page int) {
	i.page, i.since = page, i.Desk.Clock.Now()
	words := ""
	for _, name := range introPages[page] {
		words += i.Desk.Text.Get("intro."+name) + " "
	}
	i.Desk.Say("intro.spoken", "Words", words)
}

func (i *intro) Update(e ui.Event) {
	switch {
	case e.Back():
		i.Desk.Pop()
	case e.Enter() && i.page+1 == len(introPages):
		i.done()
	case e.Enter():
		i.turnTo(i.page + 1)
	}
}

func (i *intro) Draw(c canvas.Canvas) {
	const panelWidth, panelRows, keyWidth, keyRows = 48, 19, 16, 5
	desk, names := i.Desk, introPages[i.page]
	c = desk.Page(c, desk.Text.Get("login.hello", "Name", i.Name), "", desk.Hint(ui.KeyEnter, "result.next"))
	if c.Width < len(names)*panelWidth {
		shown := desk.Clock.Beat(i.since, introTurn) % len(names)
		names = names[shown : shown+1]
	}
	if c.Height >= panelRows+keyRows {
		ui.Place(c.Rows(c.Height-keyRows, keyRows), ui.Icon("key-enter"))
		c = c.Rows(0, c.Height-keyRows)
	} else if c.Width >= len(names)*panelWidth+2*keyWidth {
		ui.Place(c.Slice(c.Width-keyWidth, c.Height-keyRows, keyWidth, keyRows), ui.Icon("key-enter"))
	}
	c = c.Middle(len(names)*panelWidth, panelRows)
	for n, name := range names {
		panel, picture := c.Slice(n*panelWidth, 0, panelWidth, c.Height), art.Picture("intro/"+name)
		words := desk.Text.Get("intro." + name)
		// A lane shows the top of the picture.
		frame := panel.Rows(0, min(panel.Height-len(ui.Wrap(words, panelWidth-2)), picture.Height/2+1))
		ui.Paste(frame, picture, (panelWidth-picture.Width)/2, 0)
		desk.Sentence(panel.Inset(1, 0), frame.Height, words, desk.Theme.Text)
	}
}
