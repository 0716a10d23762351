package typing

import (
	"strings"

	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// drawCells uses big letters if they give enough room, and else the terminal's own.
func (p passage) drawCells(c canvas.Canvas, theme *ui.Theme, room int) {
	const averageAdvance, caretRoom = 6, 2
	if count := c.Height / ui.BigRows; holds(count, c.Width/averageAdvance, room) {
		top := c.Height - count*ui.BigRows
		for i, line := range p.lines(count, float32(c.Width-caretRoom), spacingOf(theme).cellAdvance) {
			p.drawBigLine(c, top+i*art.LetterHeight, line, theme)
		}
		return
	}
	pitch := 1
	if holds(c.Height/2, c.Width, room) {
		pitch = 2
	}
	count := c.Height / pitch
	if room < c.Width {
		count, pitch = 1, 1
		c = c.Middle(c.Width, 1)
	}
	for i, line := range p.lines(count, float32(c.Width-1), func(rune) float32 { return 1 }) {
		p.drawSmallLine(c.Rows((i+1)*pitch-1, 1), line, theme)
	}
}

func (p passage) drawBigLine(c canvas.Canvas, pixelY int, line span, theme *ui.Theme) {
	x, foot := 0, pixelY+art.LetterHeight-1
	for at := line.start; at < line.end; at++ {
		r, state := p.shown(at), p.state(at)
		colour, width := colourOf(state, &theme.Palette), int(cellAdvance(r))-1
		switch state {
		case atCursor:
			colour = theme.Waiting
			c.Block(x, foot, max(width, 2), 1, theme.Cursor)
		case missed:
			c.Block(x, foot, max(width, 2), 1, colour)
			c.LabelPixels(canvas.Picture, "missed:"+string(r), x, foot, 1, 1)
		}
		if r == '↵' {
			ui.Keycap(c, x, (foot-3)/2, ui.KeyEnter, canvas.Yellow)
		} else {
			art.DrawLetter(c, x, pixelY, r, colour, 1)
		}
		x += width + 1 + spacingOf(theme).cellGap(r)
	}
	c.LabelPixels(canvas.BigWords, p.label(line), 0, pixelY, max(x-1, 1), art.LetterHeight)
	if p.hasCaret(line) {
		c.Block(x, pixelY+2, 1, art.LetterHeight-3, theme.Cursor)
		c.LabelPixels(canvas.Picture, "caret", x, pixelY+2, 1, 1)
	}
}

func (p passage) drawSmallLine(row canvas.Canvas, line span, theme *ui.Theme) {
	for at := line.start; at < line.end; at++ {
		cell, colour := row.Slice(at-line.start, 0, 1, 1), colourOf(p.state(at), &theme.Palette)
		switch p.state(at) {
		case atCursor:
			cell.Fill(theme.Cursor)
		case missed:
			colour = canvas.Ink
			cell.Fill(wrongKeyFace)
			cell.LabelPixels(canvas.Picture, "missed:"+string(p.shown(at)), 0, 0, 1, 1)
		}
		cell.Unlabelled().Text(0, 0, string(p.shown(at)), colour)
	}
	row.LabelPixels(canvas.BigWords, p.label(line), 0, 0, max(line.end-line.start, 1), 2)
	if p.hasCaret(line) {
		row.Slice(line.end-line.start, 0, 1, 1).Fill(theme.Cursor)
		row.LabelPixels(canvas.Picture, "caret", line.end-line.start, 0, 1, 1)
	}
}

func (p passage) label(line span) string {
	return strings.TrimSuffix(string(p.text[line.start:line.end]), "\n")
}
