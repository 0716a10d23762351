package typing

import (
	"keyreef/engine"
	"keyreef/input"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

const (
	spaceWidth  = 5 // wide enough for the cursor to show a space bar
	paperMargin = 2
)

// PaperRows returns the height that DrawPaper needs for that many lines.
func PaperRows(lines, scale int) int { return lines*scale*ui.BigRows + 1 }

// DrawPaper draws a run's text in big letters: the line with the cursor, and as
// many after it as fit. Lines turn over and letters never slide, so that a
// child's eyes can rest. The last row repeats the text in ordinary letters.
func (t *Typist) DrawPaper(c canvas.Canvas, run *engine.Run, scale int) {
	theme := t.desk.Theme
	ui.Panel(c, theme.Paper)
	c = c.Inset(paperMargin, 0)
	text, cursor := run.Text(), run.Position()

	start, end := 0, lineEnd(text, 0, c.Width/scale)
	for end <= cursor && end < len(text) {
		start, end = end, lineEnd(text, end, c.Width/scale)
	}
	cursorX, height := 0, scale*ui.BigRows
	for y := 0; y+height < c.Height && start < len(text); y += height {
		if x := t.DrawLetters(c, 0, 2*y, run, start, end, scale); y == 0 {
			cursorX = x
		}
		start, end = end, lineEnd(text, end, c.Width/scale)
	}

	if wrong, isWrong := t.Wrong(); isWrong && !run.Finished() {
		drawPressed(c.Rows(height, 1), cursorX, wrong)
		if c.Height == height+1 {
			return
		}
	}
	from := min(max(cursor-c.Width/3, 0), max(len(text)-c.Width, 0))
	x := c.Text(0, c.Height-1, string(text[from:cursor]), canvas.Grey)
	c.Text(x, c.Height-1, string(text[cursor:min(from+c.Width, len(text))]), theme.Waiting)
}

// drawPressed shows, without comment, which key was pressed instead.
func drawPressed(c canvas.Canvas, x int, wrong input.Key) {
	name := string(wrong.Rune)
	if !printed(wrong.Rune) {
		name = "?"
	}
	ui.Keycap(c, min(x, c.Width-5), 0, " "+name+" ", canvas.Pink)
}

// lineEnd returns where the line that begins at start ends: after a space, unless
// one word is longer than the line.
func lineEnd(text []rune, start, width int) int {
	afterSpace := start
	for i := start; i < len(text); i++ {
		if width -= advance(text[i]); width < -1 {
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

func advance(r rune) int {
	if r == ' ' {
		return spaceWidth + 1
	}
	return art.LetterWidth(r) + 1
}

// LettersWidth returns how wide DrawLetters draws these characters.
func LettersWidth(text []rune, scale int) int {
	width := -1
	for _, r := range text {
		width += advance(r)
	}
	return width * scale
}

// DrawLetters draws the positions from start up to end of a run in big letters,
// on the theme's paper colour, and returns the column of the cursor.
func (t *Typist) DrawLetters(c canvas.Canvas, x, pixelY int, run *engine.Run, start, end, scale int) (cursorX int) {
	theme, text := t.desk.Theme, run.Text()
	height := scale * art.LetterHeight
	c.LabelPixels(canvas.BigWords, string(text[start:end]), x, pixelY, LettersWidth(text[start:end], scale), height)
	for i := start; i < end; i++ {
		width, colour := scale*(advance(text[i])-1), theme.Waiting
		switch {
		case i == run.Position():
			cursorX, colour = x, theme.AtCursor
			ui.Rounded(c, x-1, pixelY, width+2, height, theme.Cursor)
			c.LabelPixels(canvas.Picture, "cursor:"+string(text[i]), x, pixelY, width, height)
			if text[i] == ' ' {
				drawSpace(c, x, pixelY, scale, colour)
			}
		case i < run.Position() && run.Missed(i):
			colour = theme.Missed
			c.Block(x, pixelY+height-scale, width, scale, colour)
		case i < run.Position():
			colour = theme.Typed
		}
		art.DrawLetter(c, x, pixelY, text[i], colour, scale)
		x += width + scale
	}
	return cursorX
}

func drawSpace(c canvas.Canvas, x, pixelY, scale int, colour canvas.Colour) {
	const baseline = 9
	c.Block(x, pixelY+baseline*scale, spaceWidth*scale, scale, colour)
	for _, side := range [...]int{0, spaceWidth - 1} {
		c.Block(x+side*scale, pixelY+(baseline-1)*scale, scale, scale, colour)
	}
}
