package arcade

import (
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// choice is a card on a board: something to do, or an option to switch.
type choice struct {
	picture     *art.Sprite
	name, about string
	on          bool
	pick        func()
}

// board is rows of cards that grow with the display, over a line about the chosen one.
type board struct {
	rows        [][]choice
	row, column int
}

const (
	pictureWidth, pictureHeight = 12, 10
	labelWidth                  = 14 // at least
	cardGap                     = 2
)

func (b *board) chosen() choice {
	b.column = min(b.column, len(b.rows[b.row])-1)
	return b.rows[b.row][b.column]
}

func (b *board) update(e ui.Event) {
	row := min(max(b.row+e.Down(), 0), len(b.rows)-1)
	b.row, b.column = row, max(b.column+(len(b.rows[row])-len(b.rows[b.row]))/2, 0) // rows are centred
	b.column += e.Across()
	// The arrows run on from row to row, so one of them reaches every card.
	switch {
	case b.column < 0:
		b.row = (b.row + len(b.rows) - 1) % len(b.rows)
		b.column = len(b.rows[b.row]) - 1
	case e.Across() > 0 && b.column == len(b.rows[b.row]):
		b.row, b.column = (b.row+1)%len(b.rows), 0
	}
	if chosen := b.chosen(); e.Enter() {
		chosen.pick()
	}
}

// cardSize returns the largest cards of which all fit, or else the smallest.
func cardSize(c canvas.Canvas, across, down int) (scale, width, height int) {
	const padding, largest = 4, 3
	roomAcross, roomDown := c.Width/across-cardGap, (c.Height-1)/down
	scale = min(max(min(roomAcross/pictureWidth, (roomDown-2)/(pictureHeight/2)), 1), largest)
	width, height = pictureWidth*scale, pictureHeight/2*scale+2
	if roomDown > height {
		height++
	}
	return scale, max(min(width+padding, roomAcross), labelWidth), height
}

func (b *board) draw(desk *ui.Desk, c canvas.Canvas) {
	theme, about, widest := desk.Theme, ui.Wrap(b.chosen().about, c.Width-2), 0
	for _, row := range b.rows {
		widest = max(widest, len(row))
	}
	scale, width, height := cardSize(c, widest, len(b.rows))
	c = aboveScenery(desk, c, len(b.rows)*height+len(about)+1)
	across, down := min(widest, c.Width/(width+cardGap)), min(len(b.rows), max((c.Height-len(about))/height, 1))
	spare := c.Height - down*height - len(about)
	top, firstRow := max(spare-1, 0)/2, ui.Follow(0, b.row, down, len(b.rows))

	for i, row := range b.rows[firstRow : firstRow+down] {
		first, shown, isChosen := 0, min(across, len(row)), firstRow+i == b.row
		if isChosen {
			first = ui.Follow(0, b.column, shown, len(row))
		}
		left, y := (c.Width-shown*(width+cardGap))/2, top+i*height
		for j, card := range row[first : first+shown] {
			card.draw(c.Slice(left+j*(width+cardGap), y, width+cardGap, height), theme, scale, isChosen && first+j == b.column)
		}
		if first > 0 || i == 0 && firstRow > 0 {
			c.Text(0, y+height/2, "◀", theme.Text)
		}
		if first+shown < len(row) || i == down-1 && firstRow+down < len(b.rows) {
			c.Right(y+height/2, "▶", theme.Text)
		}
	}
	desk.Sentence(c.Inset(1, 0), top+down*height+min(spare, 1), b.chosen().about, theme.Text)
}

func (card choice) draw(c canvas.Canvas, theme ui.Theme, scale int, chosen bool) {
	face, name := theme.Panel, theme.Text
	if card.on {
		face = canvas.Yellow
	}
	if chosen {
		ui.Panel(c, theme.Chosen)
	}
	inside := c.Inset(1, 0)
	ui.Rounded(inside, 0, 1, inside.Width, 2*c.Height-1, face)
	label := inside.Rows(c.Height-1, 1)
	label.Fill(face)
	if chosen {
		label.Fill(theme.Bar)
		name = theme.BarText
	}
	ui.Place(inside.Rows(1, c.Height-2), card.picture.Scaled(scale))
	ui.Name(label, card.name, name)
	if card.on {
		tick := inside.Slice(inside.Width-3, 0, 3, 1)
		tick.Fill(canvas.Forest)
		tick.Centre(0, "✓", canvas.White)
	}
}
