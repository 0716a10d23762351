package report

import (
	"strconv"

	"keyreef/grading"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/naming"
	"keyreef/kiosk/internal/summary"
	"keyreef/kiosk/report/internal/paper"
)

func (c *class) drawCertificate(doc *paper.Document, child summary.Child) {
	drawStarBorder(doc)
	inside := paper.Box{W: paper.Width, H: paper.Height}.Inset(27)
	centred := func(size float64, bold bool) paper.Style {
		return paper.Style{Size: size, Bold: bold, Align: paper.Centre}
	}

	doc.Text(inside.Band(0, 20), c.Get("report.certificate"), centred(46, true))
	doc.Text(inside.Band(21, 8), c.Get("report.certificate-for"), centred(15, false))
	drawName(doc, inside.Band(30, 25), child.FullName(), 36)

	// Whatever a child has not earned yet leaves no gap: the picture moves into it.
	honours := c.honours(child)
	honoursHeight := honourHeight * float64((len(honours)+1)/2)
	spare := (mostHonours/2*honourHeight - honoursHeight) / 2
	scene := inside.Band(57+spare, 84)
	drawScene(doc, scene, child)
	if child.HasAnimal {
		doc.Text(scene.Band(scene.H+3, 11), c.animal(child.Pupil), centred(26, true))
		doc.Text(scene.Band(scene.H+14, 7), naming.Cheer(c.Catalogue, skinOf(child.Pupil.Pupil), child.Animal), centred(14, false))
		drawLadder(doc, scene.Band(scene.H+23, 9), child)
	} else {
		doc.Block(scene.Band(scene.H+5, 22), c.Get("report.certificate-start"), centred(22, true))
	}
	drawHonours(doc, scene.Band(scene.H+37, honoursHeight), honours)

	foot := inside.Band(inside.H-2, 5)
	drawBlank(doc, foot.Column(0, 3, gutter), c.Get("report.date"))
	doc.Block(foot.Column(1, 3, gutter).Band(-5, 10), "Keyreef · "+c.Name, aligned(quiet, paper.Centre))
	drawBlank(doc, foot.Column(2, 3, gutter), c.Get("report.signature"))
}

func drawStarBorder(doc *paper.Document) {
	const across, down, size = 14, 21, 6.5
	outer := doc.Edges().Inset(9)
	doc.Outline(outer, 7, 1, paper.Black)
	doc.Outline(outer.Inset(11), 3, 0.4, paper.Black)
	track := outer.Inset(5.7)
	for column := range across + 1 {
		for row := range down + 1 {
			if column%across == 0 || row%down == 0 {
				centre := paper.Box{X: track.X + track.W*float64(column)/across, Y: track.Y + track.H*float64(row)/down}
				doc.Picture(centre.Inset(-size/2), art.Picture("icons/star"))
			}
		}
	}
}

// drawScene draws the child's animal in its world, or their avatar before they have one.
func drawScene(doc *paper.Document, b paper.Box, child summary.Child) {
	skin := skinOf(child.Pupil.Pupil)
	const tiles = 2
	ground := skin.Ground()
	pixel := b.W / tiles / float64(ground.Width)
	floor := b.Band(b.H-pixel*float64(ground.Height), pixel*float64(ground.Height))
	for i, plant := range skin.Plants() {
		// Plants stand at the two sides in turn, each pair further in.
		const plantPixel = 0.8
		size := paper.Box{W: plantPixel * pixel * float64(plant.Width), H: plantPixel * pixel * float64(plant.Height)}
		size.X, size.Y = b.X+1+float64(i/2)*9*pixel, floor.Y+1.5*pixel-size.H
		if i%2 == 1 {
			size.X = paper.Width - size.X - size.W
		}
		doc.Picture(size, plant)
	}
	doc.Tiles(floor, ground, tiles)

	stage := b.Band(0, floor.Y-b.Y+pixel)
	if child.HasAnimal {
		doc.Picture(stage, skin.Animal(child.Animal))
	} else {
		doc.Picture(stage.Inset(6), art.Avatar(child.Avatar))
	}
}

// drawLadder lines up the animals that the child has climbed past.
func drawLadder(doc *paper.Document, b paper.Box, child summary.Child) {
	if child.Animal == 0 {
		return
	}
	step := b.W / float64(grading.Rungs)
	left := (b.W - step*float64(child.Animal+1)) / 2
	for rung := range child.Animal + 1 {
		doc.Picture(b.Strip(left+float64(rung)*step, step), skinOf(child.Pupil.Pupil).SmallAnimal(rung))
	}
}

const (
	mostHonours  = 6
	honourHeight = 17.0
)

// honour is one thing that a child has earned.
type honour struct {
	icon         string
	figure, what string
}

func (c *class) honours(child summary.Child) []honour {
	var honours []honour
	if test, taken := child.LastTest(); taken && test.Net(c.goal.Unit) >= 1 {
		honours = append(honours, honour{"icons/clock", c.Number(test.Net(c.goal.Unit), 0), c.Get("sheets.honour-test", "Unit", c.Unit(c.goal.Unit))})
	}
	if child.Stars > 0 {
		honours = append(honours, honour{"icons/star", strconv.Itoa(child.Stars), c.Count("report.honour-stars", child.Stars)})
	}
	if child.Passed > 0 {
		honours = append(honours, honour{"icons/flag", strconv.Itoa(child.Passed), c.Count("report.honour-lessons", child.Passed)})
	}
	for _, best := range c.gameBests(child) {
		honours = append(honours, honour{"icons/trophy", strconv.Itoa(best.score), best.game})
	}
	return honours[:min(len(honours), mostHonours)]
}

func drawHonours(doc *paper.Document, b paper.Box, honours []honour) {
	const gap = 4
	for i, honour := range honours {
		plate := b.Column(i%2, 2, gap).Band(float64(i/2)*honourHeight, honourHeight-2.5)
		if i == len(honours)-1 && i%2 == 0 {
			plate.X += (plate.W + gap) / 2
		}
		doc.Outline(plate, 4, 0.4, paper.Black)
		doc.Picture(plate.Strip(1, plate.H).Inset(2.2), art.Picture(honour.icon))
		style := paper.Style{Size: 20, Bold: true}
		width := min(doc.Measure(honour.figure, style), 24)
		doc.Text(plate.Strip(16.5, width), honour.figure, style)
		doc.Block(plate.Strip(19+width, plate.W-21-width).Band(1, plate.H-2), honour.what, paper.Style{Size: 12})
	}
}
