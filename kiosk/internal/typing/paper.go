package typing

import (
	"keyreef/engine"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

const mostLines = 3

// wrongKeyFace is the colour of the little key that shows what was pressed instead.
const wrongKeyFace = canvas.Pink

// pressedInstead returns what the last wrong key typed, or 0.
func (t *Typist) pressedInstead(run *engine.Run) rune {
	switch wrong, isWrong := t.Wrong(); {
	case !isWrong || run.Finished():
		return 0
	case !printed(wrong.Rune):
		return '?'
	default:
		return wrong.Rune
	}
}

// Arrange shares the rows of a canvas from top on between the paper and the guide beneath it.
func (t *Typist) Arrange(c canvas.Canvas, top int) (paper, guide canvas.Canvas) {
	const widestPaper = 140
	width := min(c.Width-2, widestPaper)
	x := (c.Width - width) / 2
	if c.Sharp() {
		rows := sharpPaperRows(c.Rows(top, c.Height-top), t.desk.Theme.LargeText)
		return c.Slice(x, top, width, rows), c.Rows(top+rows, c.Height-top-rows)
	}
	paperRows, guideRows := cellRows(c.Height-top, t.desk.Theme.LargeText)
	// In the lowest lane the paper's top row, which only accents use, lies under what is above.
	spare := c.Height - top - paperRows - guideRows
	gap := max(spare, 0) / 2
	return c.Slice(x, top+min(spare, 0), width, paperRows), c.Rows(c.Height-guideRows-gap, guideRows)
}

// DrawPaper draws a run's text in big letters: the line with the cursor, and as
// many others as fit. Lines turn over and letters never slide, so that a
// child's eyes can rest.
func (t *Typist) DrawPaper(c canvas.Canvas, run *engine.Run) {
	ui.Panel(c, t.desk.Theme.Paper)
	w := Word{Run: run, Cursor: true, Hinted: true}
	if c.Sharp() {
		t.paintPaper(c.Inset(c.Width/60+1, 0), w)
	} else {
		t.drawCellPaper(c.Inset(paperMargin, 0), w)
	}
}

// lineEnd returns where the line that begins at start ends: after a space, unless
// one word is longer than the line.
func lineEnd(text []rune, start int, width float32, advance func(rune) float32) int {
	afterSpace := start
	for i := start; i < len(text); i++ {
		if width -= advance(text[i]); width < 0 {
			if afterSpace > start {
				return afterSpace
			}
			return max(i, start+1)
		}
		if text[i] == ' ' {
			afterSpace = i + 1
		}
	}
	return len(text)
}

// pageAt returns the start of the page of so many lines that holds a position.
func pageAt(text []rune, at, lines int, width float32, advance func(rune) float32) int {
	page, end := 0, lineEnd(text, 0, width, advance)
	for line := 1; end <= at && end < len(text); line++ {
		if line%lines == 0 {
			page = end
		}
		end = lineEnd(text, end, width, advance)
	}
	return page
}
