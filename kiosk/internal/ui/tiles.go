package ui

import (
	"keyreef/input"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
)

// Tile is a picture with a name under it.
type Tile struct {
	Picture *art.Sprite // 12 by 10 pixels at most
	Name    string
	Dimmed  bool // shown as a shadow
	Pick    func()
}

// The least room for one tile.
const (
	TileWidth  = 14
	TileHeight = 6
)

// Tiles is a grid of pictures to choose from with the arrow keys and Enter. It
// scrolls when they do not all fit: sideways if there is room for one row only.
type Tiles struct {
	Items  []Tile
	Chosen int

	columns, top int // as last drawn
}

// Update moves the choice, or picks it.
func (t *Tiles) Update(e Event) {
	if len(t.Items) == 0 {
		return
	}
	last, columns := len(t.Items)-1, max(t.columns, 1)
	t.Chosen = min(t.Chosen, last)
	switch {
	case e.Across() != 0:
		t.Chosen = (t.Chosen + e.Across() + len(t.Items)) % len(t.Items)
	case e.Down() < 0 && t.Chosen >= columns, e.Down() > 0 && t.Chosen/columns < last/columns:
		t.Chosen = min(t.Chosen+e.Down()*columns, last)
	case e.Is(input.KeyHome):
		t.Chosen = 0
	case e.Is(input.KeyEnd):
		t.Chosen = last
	case e.Enter():
		t.Items[t.Chosen].Pick()
	}
}

// Draw shows the tiles, with the chosen one framed if they have the focus.
func (t *Tiles) Draw(c canvas.Canvas, theme Theme, focused bool) {
	count := len(t.Items)
	if count == 0 {
		return
	}
	t.Chosen = min(t.Chosen, count-1)
	across, down := min(max((c.Width-2)/TileWidth, 1), count), max((c.Height-1)/TileHeight, 1)
	first, shown := t.scroll(across, down)
	rows := min(down, (count+across-1)/across)

	width, height := min((c.Width-2)/across, TileWidth+4), min((c.Height-1)/rows, TileHeight+1)
	left, top := (c.Width-across*width)/2, 1+(c.Height-1-rows*height)/2
	for i := range shown {
		x, y := left+i%across*width, top+i/across*height
		chosen := focused && first+i == t.Chosen
		if chosen {
			// Close-set rows leave no room above, where another tile's name is.
			frameTop := 2*y - 1
			if i >= across && height == TileHeight {
				frameTop++
			}
			Rounded(c, x, frameTop, width, 2*(y+TileHeight)-frameTop, theme.Chosen)
			Rounded(c, x+1, frameTop+1, width-2, 2*(y+TileHeight)-frameTop-1, theme.Panel)
		}
		t.Items[first+i].draw(c, x, y, width, theme, chosen)
	}
	less, more, lessY, moreY := "▲", "▼", 1, c.Height-2
	if down == 1 {
		less, more, lessY, moreY = "◀", "▶", c.Height/2, c.Height/2
	}
	if first > 0 {
		c.Text(0, lessY, less, theme.Text)
	}
	if first+shown < count {
		c.Right(moreY, more, theme.Text)
	}
}

// scroll keeps the choice in view, and returns the tiles that are.
func (t *Tiles) scroll(across, down int) (first, shown int) {
	count := len(t.Items)
	if down == 1 {
		t.columns = count
		t.top = Follow(t.top, t.Chosen, across, count)
		return t.top, across
	}
	t.columns = across
	t.top = Follow(t.top, t.Chosen/across, down, (count+across-1)/across)
	return t.top * across, min(across*down, count-t.top*across)
}

// Follow returns the start of a window on a list, moved just enough to show chosen.
func Follow(start, chosen, window, count int) int {
	start = min(max(start, chosen-window+1), chosen)
	return max(min(start, count-window), 0)
}

func (tile Tile) draw(c canvas.Canvas, x, y, width int, theme Theme, chosen bool) {
	label, colour := c.Slice(x, y+TileHeight-1, width, 1), theme.Text
	if chosen {
		label.Fill(theme.Bar)
		colour = theme.BarText
	}
	left, top := x+(width-tile.Picture.Width)/2, 2*y+(2*TileHeight-2-tile.Picture.Height)/2
	if tile.Dimmed {
		tile.Picture.DrawTinted(c, left, top, canvas.Grey)
	} else {
		tile.Picture.Draw(c, left, top)
	}
	Name(label, Shorten(tile.Name, width-1), colour)
}
