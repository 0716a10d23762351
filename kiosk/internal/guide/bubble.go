package guide

import (
	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typing"
	"keyreef/kiosk/internal/ui"
)

// bubble is the guide with a speech bubble of pictures: a hand, the keys of a
// move, and a dot for each press that the child is to make.
type bubble struct {
	desk   *ui.Desk
	keys   typing.Guide
	pose   art.Pose
	colour canvas.Colour
	words  string // under the pictures, for those who read

	parts   []part
	at      int  // the part whose turn it is; those before it are done
	makes   rune // what a dead key and its letter type
	isCheck bool // the parts are the two bumps, each with its hand

	dots, filled int
	dotsHidden   bool
	house        bool // in place of the dots
}

// In a bubble narrower than this, the house takes the place of the hand.
const roomForHouse = 44

// picture is one of the things side by side in a bubble.
type picture struct {
	width int
	draw  func(canvas.Canvas)
}

func (b bubble) draw(c canvas.Canvas) {
	const tail = 2
	theme := b.desk.Theme
	guide := theme.Skin.Guide(b.pose)
	if 2*c.Height < guide.Height {
		guide = theme.Skin.SmallGuide(b.pose)
	}
	if 2*c.Height < guide.Height {
		ui.Paste(c, guide, 0, 0) // it looks over the edge of what is below
	} else {
		guide.Draw(c, 0, c.Height-guide.Height/2)
	}
	for i := range tail {
		c.Block(guide.Width+i, c.Height-1-i, 1, 1+2*i, b.colour)
	}
	c = c.Slice(guide.Width+tail, 0, c.Width-guide.Width-tail, c.Height)
	ui.Panel(c, b.colour)
	if b.words != "" {
		margin := c.Height / 12
		ui.Name(c.Rows(c.Height-2-margin, 2), b.words, theme.Text)
		c = c.Rows(margin, c.Height-2-2*margin)
	}
	drawSideBySide(c, b.pictures(c))
}

func drawSideBySide(c canvas.Canvas, pictures []picture) {
	spare := c.Width - widthOf(pictures)
	gap := min(spare/(len(pictures)+1), c.Height/3)
	x := (spare - gap*(len(pictures)-1)) / 2
	for _, p := range pictures {
		p.draw(c.Slice(x, 0, p.width, c.Height))
		x += p.width + gap
	}
}

func widthOf(pictures []picture) (width int) {
	for _, p := range pictures {
		width += p.width
	}
	return width
}

// pictures leaves out the hands, and then narrows the keys, until all fits. The keyboard shows the hands too.
func (b bubble) pictures(c canvas.Canvas) []picture {
	const narrowestKey = 5
	fits := func(pictures []picture) bool { return widthOf(pictures)+len(pictures)+1 <= c.Width }
	square := 2 * c.Height
	for width := square; width >= square*3/4; width-- {
		if all := b.withHands(c, b.keysAndDots(c, width)); fits(all) {
			return all
		}
	}
	for width := square; ; width-- {
		if keys := b.keysAndDots(c, width); fits(keys) || width <= narrowestKey {
			return keys
		}
	}
}

func (b bubble) withHands(c canvas.Canvas, keys []picture) []picture {
	hand := func(at int) picture {
		return picture{art.Hand(c.Width/4, 2*c.Height).Width, func(c canvas.Canvas) { b.keys.DrawHand(c, b.parts[at].Code) }}
	}
	if b.isCheck {
		return append(append([]picture{hand(0)}, keys...), hand(1))
	}
	if house := ui.Icon("home"); b.house && c.Width < roomForHouse {
		return append([]picture{{house.Width, func(c canvas.Canvas) { ui.Place(c, house) }}}, keys...)
	}
	return append([]picture{hand(min(b.at, len(b.parts)-1))}, keys...)
}

func (b bubble) keysAndDots(c canvas.Canvas, keyWidth int) (pictures []picture) {
	for i, p := range b.parts {
		if i > 0 && !b.isCheck {
			pictures = append(pictures, b.join(c, b.parts[i-1].held))
		}
		pictures = append(pictures, b.key(p.Press, i, keyWidth))
	}
	if b.makes != 0 && len(b.parts) == 2 {
		pictures = append(pictures, b.result(c))
	}
	if b.dots == 0 {
		return pictures
	}
	width := 2 * c.Height / 3
	if len(b.parts) == 1 && c.Width >= roomForHouse {
		width = ui.Icon("home").Width
	}
	return append(pictures, picture{width, b.drawDots})
}

func (b bubble) key(press layout.Press, at, width int) picture {
	key, theme := b.keys.BigKey(press), b.desk.Theme
	switch {
	case at == b.at:
		key.Face, key.Letters = theme.Cursor, theme.AtCursor
	case at < b.at:
		key.Face = canvas.Green
	}
	if press.Code == input.KeySpace {
		return picture{2 * width, func(c canvas.Canvas) { key.Draw(c.Middle(c.Width, (c.Height+1)/2)) }}
	}
	return picture{max(width, canvas.Width(key.Label)+2), func(c canvas.Canvas) { // "AltGr" needs room between the edges
		rows := (width + 1) / 2
		if !c.Sharp() && width >= 8 { // wide enough for a big letter
			rows = max(rows, ui.BigRows)
		}
		key.Draw(c.Middle(c.Width, rows))
	}}
}

// join is a plus between keys that are down together, and an arrow between keys that follow each other.
func (b bubble) join(c canvas.Canvas, together bool) picture {
	size, colour := 3+c.Height/8*2, b.desk.Theme.Text
	return picture{size, func(c canvas.Canvas) {
		if together {
			c.Block(0, c.Height-1, size, 1, colour)
			c.Block(size/2, c.Height-1-size/2, 1, size, colour)
			return
		}
		for i := range size/2 + 2 {
			c.Block(size-1-i, c.Height-1-i, 1, 1+2*i, colour)
		}
	}}
}

func (b bubble) result(c canvas.Canvas) picture {
	const equals = 3
	text, colour := string(b.makes), b.desk.Theme.Text
	return picture{equals + 2 + ui.BigWidth(c, text, 1), func(c canvas.Canvas) {
		c.Block(0, c.Height-2, equals, 1, colour)
		c.Block(0, c.Height, equals, 1, colour)
		ui.BigText(c, equals+1, max(c.Height-art.LetterHeight/2-1, 0), text, colour, 1)
	}}
}

// drawDots draws rings from the top down, which fill as the child presses.
func (b bubble) drawDots(c canvas.Canvas) {
	if house := ui.Icon("home"); b.house && house.Width <= c.Width {
		ui.Place(c, house)
	}
	if b.dotsHidden {
		return
	}
	rows := c.Height / 3
	c = c.Middle(2*rows, b.dots*rows)
	for i := range b.dots {
		drawDot(c.Rows(i*rows, rows), i < b.filled)
	}
}
