package child

import (
	"keyreef/grading"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/player"
	"keyreef/kiosk/internal/ui"
)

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
	if c.Height > animalRows+ladderRows {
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
