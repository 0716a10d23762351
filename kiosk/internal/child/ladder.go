package child

import (
	"keyreef/grading"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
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

// animals lets a child walk along the ladder and look at each animal.
type animals struct {
	*player.Player
	rung grading.Animal
}

func newAnimals(p *player.Player) *animals {
	highest, _ := p.Progress.HighestAnimal()
	return &animals{Player: p, rung: highest}
}

func (a *animals) Update(e ui.Event) {
	if e.Enter() || e.Back() {
		a.Desk.Pop()
	}
	if e.Across() != 0 {
		highest, _ := a.Progress.HighestAnimal()
		a.rung = min(max(a.rung+grading.Animal(e.Across()), 0), grading.Animal(grading.VisibleRungs(highest)-1))
		a.Desk.Say("animals.name", "Animal", naming.Animal(a.Desk.Text, a.Desk.Theme.Skin, a.rung))
	}
}

func (a *animals) Draw(c canvas.Canvas) {
	desk, skin := a.Desk, a.Desk.Theme.Skin
	name := naming.Animal(desk.Text, skin, a.rung)
	c = desk.Page(c, desk.Text.Get("map.animals"), name, desk.Hint(ui.KeyAcross, "common.choose"), desk.Hint(ui.KeyEnter, "common.back"))
	if c.Height >= animalRows+ladderRows {
		drawLadder(c.Rows(c.Height-ladderRows-1, ladderRows), a.Player, a.rung)
		c = c.Rows(0, c.Height-ladderRows-1)
	}
	if c.Height >= animalRows+ui.BigRows {
		c = c.Middle(c.Width, animalRows+ui.BigRows)
		ui.Heading(c, animalRows, name, desk.Theme.Soft)
		c = c.Rows(0, animalRows)
	}
	ui.Place(c, skin.Animal(a.rung))
}
