package child

import (
	"keyreef/grading"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
)

const (
	ladderRows = 6
	noRung     = grading.Animal(-1)
)

// drawLadder shows the rungs in a row: those earned in colour, those to come as
// shadows, and a question mark for the hidden ones.
func drawLadder(c canvas.Canvas, p *player.Player, current grading.Animal) {
	const narrowest, widest = 10, 13
	theme := p.Desk.Theme
	highest, hasAnimal := p.Progress.HighestAnimal()
	visible := grading.VisibleRungs(highest)
	places := min(visible+1, grading.Rungs)
	shown := min(places, c.Width/narrowest)
	first := ui.Follow(0, min(int(current)+1, places-1), shown, places)
	pitch := min(c.Width/shown, widest)
	left := (c.Width - shown*pitch) / 2

	for i := range shown {
		rung, place := grading.Animal(first+i), c.Slice(left+i*pitch, 1, pitch, 4)
		switch picture := theme.Skin.SmallAnimal(rung); {
		case int(rung) == visible:
			ui.Place(place, ui.Icon("question"))
		case hasAnimal && rung <= highest:
			ui.Place(place, picture)
		default:
			picture.DrawTinted(place, (pitch-picture.Width)/2, 0, canvas.Blue)
		}
		if rung == current {
			c.Block(left+i*pitch, 10, pitch, 2, theme.Chosen)
			c.Slice(left+i*pitch, 0, pitch, 1).Centre(0, "▼", theme.Text)
		}
	}
	hint := p.Desk.Text.Get("animals.hidden")
	if row := c.Slice(left, 0, shown*pitch, 1); visible < grading.Rungs {
		// The hint belongs over the question mark, and gives way only to the pointer.
		if (int(current)-first)*pitch+pitch/2 < row.Width-canvas.Width(hint)-1 {
			row.Right(0, hint, theme.Soft)
		} else {
			row.Text(0, 0, hint, theme.Soft)
		}
	}
}
