package typing

import (
	"math"
	"slices"
	"unicode"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// In cells the cursor is a bar under its letter. A block round the letter would
// make a terminal draw four times as much for each key.

const (
	spaceWidth  = 5 // wide enough to show a space bar
	paperMargin = 2
)

// PaperRows returns the height that many lines of letters in cells need, at a scale of 1 or 2.
func PaperRows(lines, scale int) int { return lines*scale*ui.BigRows + 1 }

// cellRows shares out rows: first one line of text and a flat keyboard, then
// large letters for whoever needs them, the full keyboard, and more lines.
func cellRows(room int, large bool) (paper, guide int) {
	scale, guide := 1, FlatKeyboardRows
	spare := func(lines int) int { return room - PaperRows(lines, scale) - guide }
	if large && spare(1) >= ui.BigRows {
		scale = 2
	}
	if spare(1) >= KeyboardRows-guide {
		guide = KeyboardRows
	}
	lines := 1
	for lines < mostLines && spare(lines+1) >= 0 {
		lines++
	}
	return PaperRows(lines, scale), guide
}

func cellAdvance(r rune) float32 {
	if r == ' ' {
		return spaceWidth + 1
	}
	return float32(art.LetterWidth(r) + 1)
}

// cellGap returns the columns that wide spacing adds after a character.
func (wide spacing) cellGap(r rune) int {
	switch {
	case !bool(wide):
		return 0
	case r == ' ':
		return 3
	default:
		return 1
	}
}

func (wide spacing) cellAdvance(r rune) float32 { return cellAdvance(r) + float32(wide.cellGap(r)) }

func (wide spacing) cellWidth(text []rune) int {
	width := LettersWidth(text)
	for _, r := range text[:max(len(text)-1, 0)] {
		width += wide.cellGap(r)
	}
	return width
}

// LettersWidth returns about how many columns these characters take in big letters.
func LettersWidth(text []rune) int {
	width := -1
	for _, r := range text {
		width += int(cellAdvance(r))
	}
	return width
}

// drawCellPaper repeats the text in ordinary letters in the last row, since a line
// of big ones may hold a single word.
func (t *Typist) drawCellPaper(c canvas.Canvas, w Word) {
	theme, scale := &t.desk.Theme, 1
	if theme.LargeText && c.Height >= PaperRows(1, 2) {
		scale = 2
	}
	t.drawCellLines(c.Rows(0, c.Height-1), w, scale)
	text, cursor, page := w.Run.Text(), w.Run.Position(), max(c.Width*2/3, 1)
	from := min(cursor/page*page, max(len(text)-c.Width, 0))
	x := c.Text(0, c.Height-1, string(text[from:cursor]), theme.Typed)
	c.Text(x, c.Height-1, string(text[cursor:min(from+c.Width, len(text))]), theme.Waiting)
}

func (t *Typist) drawCellLines(c canvas.Canvas, w Word, scale int) {
	text, width, height := w.letters(), float32(c.Width/scale+1), scale*ui.BigRows
	w.spacing = spacingOf(&t.desk.Theme)
	// The cursor goes down the page before it turns, since each turn draws every letter again.
	start := pageAt(text, w.Run.Position(), max(c.Height/height, 1), width, w.spacing.cellAdvance)
	for y := 0; y+height <= c.Height && start < len(text); y += height {
		end := lineEnd(text, start, width, w.spacing.cellAdvance)
		t.drawCellLetters(c, 0, 2*y, w, start, end, scale)
		start = end
	}
}

func (t *Typist) drawCellWord(c canvas.Canvas, w Word) {
	text := w.letters()
	width := LettersWidth(text)
	if width > c.Width {
		t.drawCellLines(c, w, 1)
		return
	}
	scale := max(min(c.Height/ui.BigRows, c.Width/(width+2)), 1)
	top := c.Height - scale*ui.BigRows - scale // the room for an accent is mostly not needed
	if slices.Max(text) > unicode.MaxASCII {
		top = max(top, 0)
	}
	t.drawCellLetters(c, (c.Width-width*scale)/2, top, w, 0, len(text), scale)
}

// drawCellLetters draws the positions from start up to end, with their marks beneath.
func (t *Typist) drawCellLetters(c canvas.Canvas, x, pixelY int, w Word, start, end, scale int) {
	theme, text := &t.desk.Theme, w.letters()
	foot := min(pixelY+scale*art.LetterHeight, 2*c.Height-scale)
	c.LabelPixels(canvas.BigWords, string(text[start:end]), x, max(pixelY, 0), w.spacing.cellWidth(text[start:end])*scale, foot-max(pixelY, 0))
	for i := start; i < end; i++ {
		state, width := w.progressAt(i), scale*(int(cellAdvance(text[i]))-1)
		colour := colourOf(state, &theme.Palette)
		switch state {
		case atCursor:
			colour = theme.Waiting
			c.Block(x-1, foot, width+2, max(scale, 2), theme.Cursor)
			c.LabelPixels(canvas.Picture, "cursor:"+string(w.Run.Text()[i]), x, foot, width, 1)
		case missed:
			c.Block(x, foot, max(width, 2), scale, colour)
			c.LabelPixels(canvas.Picture, "missed:"+string(text[i]), x, foot, width, 1)
		}
		if text[i] == ' ' && (state == atCursor || state == missed) {
			c.Block(x, pixelY+8*scale, width, 2*scale, colour)
		}
		art.DrawLetter(c, x, pixelY, text[i], colour, scale)
		x += width + scale*(1+w.spacing.cellGap(text[i]))
	}
	if at := w.Run.Position(); w.Hinted && at >= start && at < end {
		t.drawCellHint(c.Rows(foot/2, 1), x-scale*(w.spacing.cellWidth(text[at+1:end])+1+w.spacing.cellGap(text[end-1])), w)
	}
}

// drawCellHint shows, without comment, which key was pressed instead.
func (t *Typist) drawCellHint(row canvas.Canvas, x int, w Word) {
	const width = 5
	wrong := t.pressedInstead(w.Run)
	if wrong == 0 {
		return
	}
	name := " " + string(wrong) + " "
	if wrong == ' ' {
		name = "▀▀▀"
	}
	ui.Keycap(row, min(x+1, row.Width-width), 0, name, wrongKeyFace)
	row.LabelPixels(canvas.Picture, "instead:"+string(wrong), 0, 0, 1, 1)
}

func (t *Typist) drawCellBubble(c canvas.Canvas, b Bubble) {
	theme, text, scale := t.desk.Theme, b.Run.Text(), b.Height/BubbleHeight
	if width := LettersWidth(text) * scale; scale > 0 && width+4*scale <= b.Room {
		whole := b.width()
		drawRound(c, b.Middle-whole/2, b.Top, whole, b.Height, b.Ring)
		drawRound(c, b.Middle-whole/2+scale, b.Top+scale, whole-2*scale, b.Height-2*scale, theme.Paper)
		t.drawCellLetters(c, b.Middle-width/2, b.Top, b.Word, 0, len(text), scale)
		return
	}

	// Ordinary letters sit in a row, so their bubble climbs a row at a time.
	row, width := min((b.Top+b.Height/2)/2, c.Height-1), len(text)+4
	left := min(max(b.Middle-width/2, 0), c.Width-width)
	ui.Rounded(c, left, 2*row-1, width, 4, b.Ring)
	label := c.Slice(left+1, row, width-2, 1)
	label.Cover()
	label.Fill(theme.Paper)
	x := label.Text(1, 0, string(text[:b.Run.Position()]), theme.Typed)
	label.Text(x, 0, string(text[b.Run.Position():]), theme.Waiting)
	if b.Cursor {
		label.Slice(x, 0, 1, 1).Fill(theme.Cursor)
		label.Unlabelled().Text(x, 0, string(text[b.Run.Position()]), theme.AtCursor)
	}
}

// drawRound paints a circle, or a longer shape with a half circle at each end.
func drawRound(c canvas.Canvas, x, pixelY, width, height int, colour canvas.Colour) {
	radius := float64(height) / 2
	for y := range height {
		fromMiddle := float64(y) + 0.5 - radius
		inset := int(radius - math.Sqrt(radius*radius-fromMiddle*fromMiddle) + 0.5)
		c.Block(x+inset, pixelY+y, width-2*inset, 1, colour)
	}
}
