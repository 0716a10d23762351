package report

import (
	"slices"
	"strconv"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/report/internal/paper"
	"keyreef/profiles"
)

// Cards are about the size of a bank card, and share their cuts.
const (
	cardsAcross, cardsDown = 2, 5
	cardHeight             = (paper.Height - 2*margin) / cardsDown
)

func (c *class) drawCards(doc *paper.Document) error {
	for pupils := range slices.Chunk(c.pupils, cardsAcross*cardsDown) {
		doc.NewPage()
		for i, pupil := range pupils {
			card := sheet.Column(i%cardsAcross, cardsAcross, 0).Band(float64(i/cardsAcross)*cardHeight, cardHeight)
			c.drawCard(doc, card.Inset(3), pupil)
		}
		rows := (len(pupils) + cardsAcross - 1) / cardsAcross
		for row := range rows + 1 {
			y := sheet.Y + float64(row)*cardHeight
			doc.CutLine(paper.Point{X: sheet.X, Y: y}, paper.Point{X: sheet.X + sheet.W, Y: y})
		}
		for column := range cardsAcross + 1 {
			x := sheet.X + float64(column)*sheet.W/cardsAcross
			doc.CutLine(paper.Point{X: x, Y: sheet.Y}, paper.Point{X: x, Y: sheet.Y + float64(rows)*cardHeight})
		}
	}
	return nil
}

func (c *class) drawCard(doc *paper.Document, card paper.Box, pupil profiles.Pupil) {
	const avatarWidth = 26
	doc.Outline(card, 4, 0.5, paper.Black)
	inside := card.Inset(3)
	top := inside.Band(0, inside.H-5)
	doc.Picture(top.Strip(0.5, avatarWidth), art.Avatar(pupil.Avatar))

	owner := c.Name
	if paper.CanPrint(pupil.FullName()) {
		owner = pupil.FullName() + "  ·  " + owner
	}
	doc.Text(inside.Band(inside.H-3.5, 4), owner, aligned(small, paper.Centre))

	name := top.Strip(avatarWidth+4, top.W-avatarWidth-4)
	if c.Settings.PicturePasswords && len(pupil.Password) > 0 {
		drawPassword(doc, name.Band(name.H-19, 19), pupil.Password)
		name.H -= 20
	}
	drawName(doc, name, c.names[pupil.ID], 20)
}

// drawName writes a child's name large, or leaves a line for a pen.
func drawName(doc *paper.Document, b paper.Box, name string, size float64) {
	if paper.CanPrint(name) {
		doc.Block(b, name, paper.Style{Size: size, Bold: true, Align: paper.Centre})
	} else {
		doc.Rule(b.Band(0.85*b.H, 0), paper.Dark)
	}
}

// drawPassword numbers the pictures, for a child who does not yet read from the left.
func drawPassword(doc *paper.Document, b paper.Box, password []int) {
	for i, picture := range password {
		slot := b.Column(i, len(password), 1.5)
		doc.Outline(slot, 2, 0.25, paper.Dark)
		doc.Picture(slot.Band(0, slot.H-3.5).Inset(1.6), art.Avatar(picture))
		doc.Text(slot.Band(slot.H-4.5, 4), strconv.Itoa(i+1), aligned(strong, paper.Centre))
	}
}
