package report

import (
	"strings"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/report/internal/paper"
	"keyreef/profiles"
)

const postcardsDown = 2

// Postcards returns a PDF of what a class or one child has written freely, two
// cards to a page and the oldest first.
func (s Source) Postcards(classOrPupil profiles.ID) (File, error) {
	return s.printPostcards(classOrPupil, func(profiles.Postcard) bool { return true })
}

// Postcard returns a PDF of one of a child's postcards.
func (s Source) Postcard(pupil, postcard profiles.ID) (File, error) {
	return s.printPostcards(pupil, func(card profiles.Postcard) bool { return card.ID == postcard })
}

func (s Source) printPostcards(classOrPupil profiles.ID, wanted func(profiles.Postcard) bool) (File, error) {
	return s.print(classOrPupil, "postcards.title", func(c *class, doc *paper.Document) error {
		drawn := 0
		for _, pupil := range c.pupils {
			cards := s.School.Postcards(pupil.ID)
			for i := len(cards) - 1; i >= 0; i-- {
				if !wanted(cards[i]) {
					continue
				}
				if drawn%postcardsDown == 0 {
					doc.NewPage()
				}
				height := sheet.H / postcardsDown
				c.drawPostcard(doc, sheet.Band(float64(drawn%postcardsDown)*height, height).Inset(3), pupil, cards[i])
				drawn++
			}
		}
		if drawn == 0 {
			doc.NewPage()
			doc.Block(sheet.Band(0, 30), c.Get("postcards.none"), aligned(heading, paper.Centre))
		}
		return nil
	})
}

func (c *class) drawPostcard(doc *paper.Document, card paper.Box, pupil profiles.Pupil, postcard profiles.Postcard) {
	const sideWidth, stampHeight = 42, 34
	doc.Outline(card, 4, 0.5, paper.Black)
	inside := card.Inset(7)
	side := inside.Strip(inside.W-sideWidth, sideWidth)
	doc.Line(0.25, paper.Mid, paper.Point{X: side.X - 4, Y: side.Y}, paper.Point{X: side.X - 4, Y: side.Y + side.H})
	stamp := side.Band(0, stampHeight).Strip(side.W-stampHeight, stampHeight)
	doc.Outline(stamp, 1, 0.4, paper.Dark)
	doc.Picture(stamp.Inset(3), art.Avatar(pupil.Avatar))
	doc.Picture(side.Band(stampHeight+10, 36), skinOf(pupil).Guide(art.Waving))
	drawName(doc, side.Band(side.H-22, 14), c.names[pupil.ID], 16)
	doc.Text(side.Band(side.H-7, 5), c.Name, aligned(quiet, paper.Centre))

	words := inside.Strip(0, inside.W-sideWidth-8)
	style := paper.Style{Size: 20}
	lines := linesOf(doc, postcard.Text, words.W, style)
	for style.Size > 1 && float64(len(lines))*style.LineHeight() > words.H {
		style.Size--
		lines = linesOf(doc, postcard.Text, words.W, style)
	}
	for i, line := range lines {
		doc.Text(words.Band(float64(i)*style.LineHeight(), style.LineHeight()), line, style)
	}
}

// linesOf keeps a child's line ends. It breaks a word that is longer than a line,
// since many children write without spaces.
func linesOf(doc *paper.Document, text string, width float64, style paper.Style) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		wrapped := doc.Wrap(paragraph, width, style)
		if len(wrapped) == 0 {
			lines = append(lines, "")
		}
		for _, line := range wrapped {
			letters, start := []rune(line), 0
			for end := 2; end <= len(letters); end++ {
				if doc.Measure(string(letters[start:end]), style) > width {
					lines, start = append(lines, string(letters[start:end-1])), end-1
				}
			}
			lines = append(lines, string(letters[start:]))
		}
	}
	return lines
}
