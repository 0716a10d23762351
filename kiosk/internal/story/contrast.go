package story

import (
	"fmt"
	"sync"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
	"keyreef/kiosk/internal/vector"
)

// readable tells for a colour of text and one behind it whether they reach WCAG's 4.5:1.
var readable = sync.OnceValue(func() (table [canvas.Colours][canvas.Colours]bool) {
	for text := range canvas.Colour(canvas.Colours) {
		for behind := range canvas.Colour(canvas.Colours) {
			table[text][behind] = vector.Contrast(text.RGB(), behind.RGB()) >= 4.5
		}
	}
	return table
})

// faintText describes the first text of a frame that has too little contrast, or returns "".
func faintText(grid *canvas.Grid) string {
	describe := func(what string, text, behind canvas.Colour) string {
		return fmt.Sprintf("%s has a contrast of %.1f:1, not 4.5:1", what, vector.Contrast(text.RGB(), behind.RGB()))
	}
	table := readable()
	for i, cell := range grid.Cells {
		if cell.Painting == 0 && cell.Rune != ' ' && cell.Rune != canvas.HalfBlock && !table[cell.Fg][cell.Bg] {
			return describe(fmt.Sprintf("%q in column %d of row %d", cell.Rune, i%grid.Width, i/grid.Width), cell.Fg, cell.Bg)
		}
	}
	for _, placed := range grid.Paintings {
		if text, colour, isText := ui.PaintedText(placed.Painting); isText {
			size := placed.Cells.Size()
			if behind := placed.Beneath[size.Y/2*size.X+size.X/2].Bg; !table[colour][behind] {
				return describe(fmt.Sprintf("%q", text), colour, behind)
			}
		}
	}
	return ""
}
