package typing

import (
	"image"

	"keyreef/engine"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
	"keyreef/kiosk/internal/vector"
)

// Lengths of a sheet, in ems.
const (
	sheetPitch = 1.45
	caretWidth = 0.1
	sheetEdge  = 0.16 // room for the hook of a j
)

// writtenLine is a painting of one line of a sheet.
type writtenLine struct {
	line
	caret   bool
	size    int
	palette ui.Palette
	spacing spacing
}

func (wide spacing) sheetAdvance(r rune) float32 {
	const enterAdvance = 1.3
	if r == '↵' || r == engine.Enter {
		return enterAdvance
	}
	return wide.sharpAdvance(r)
}

func (p passage) paint(c canvas.Canvas, theme *ui.Theme, room int) {
	const mostRows = 6
	averageAdvance := float32(0.62)
	if theme.WideSpacing {
		averageAdvance += wideGap
	}
	screen := c.ScreenSize()
	sizeAt := func(rows int) float32 { return float32(rows*c.CellSize().Y) / sheetPitch }
	rows := min(c.Height, mostRows)
	for rows > 1 && !holds(c.Height/rows, int(float32(screen.X)/sizeAt(rows)/averageAdvance), room) {
		rows--
	}
	size, count := int(sizeAt(rows)), c.Height/rows
	width := float32(screen.X)/float32(size) - 2*sheetEdge - caretWidth
	if float32(room)*averageAdvance <= width {
		count = 1
	}
	c = c.Middle(c.Width, count*rows)
	for i, span := range p.lines(count, width, spacingOf(theme).sheetAdvance) {
		var text []rune
		var states []progress
		for at := span.start; at < span.end; at++ {
			text, states = append(text, p.shown(at)), append(states, p.state(at))
		}
		w := writtenLine{line{string(text), string(states)}, p.hasCaret(span), size, theme.Palette, spacingOf(theme)}
		row := c.Rows(i*rows, rows)
		row.Paint(w)
		w.label(row, p.label(span))
	}
}

func (w writtenLine) pixels(ems float32) int { return vector.Round(ems * float32(w.size)) }

// each visits the characters with their boxes, and returns the caret's.
func (w writtenLine) each(visit func(column int, r rune, box image.Rectangle)) image.Rectangle {
	x, column := float32(sheetEdge), 0
	top, foot := w.pixels(0.06), w.pixels(0.06+cursorTop+cursorFoot)
	for _, r := range w.text {
		next := x + w.spacing.sheetAdvance(r)
		visit(column, r, image.Rect(w.pixels(x), top, w.pixels(next), foot))
		x, column = next, column+1
	}
	return image.Rect(w.pixels(x), top, w.pixels(x)+max(w.pixels(caretWidth), 2), foot)
}

func (w writtenLine) Paint(dst *image.RGBA) {
	caret := w.each(func(column int, _ rune, box image.Rectangle) {
		switch w.progress[column] {
		case atCursor:
			vector.Box(dst, box, w.pixels(0.16), w.palette.Cursor.RGB())
		case missed:
			vector.Box(dst, box, w.pixels(0.16), wrongKeyFace.RGB())
			vector.Box(dst, image.Rect(box.Min.X, box.Max.Y-w.pixels(0.06), box.Max.X, box.Max.Y+w.pixels(0.04)), w.size, w.palette.Missed.RGB())
		}
	})
	w.each(func(column int, r rune, box image.Rectangle) {
		state := w.progress[column]
		if r == ' ' && state != atCursor && state != missed || !box.Inset(-w.pixels(sheetEdge)).Overlaps(dst.Rect) {
			return
		}
		colour := colourOf(state, &w.palette)
		if state == missed {
			colour = canvas.Ink
		}
		at := image.Pt((box.Min.X+box.Max.X)/2, box.Max.Y-w.pixels(cursorFoot))
		if r == '↵' {
			vector.Stamp(dst, signMask(r, w.size), at, colour.RGB())
		} else {
			drawCharacter(dst, r, at, w.size, colour)
		}
	})
	if w.caret {
		vector.Box(dst, caret, w.size, w.palette.Cursor.RGB())
	}
}

// Changes returns the characters that differ or have moved, and the caret's two places.
func (w writtenLine) Changes(before canvas.Painting) []image.Rectangle {
	old := before.(writtenLine)
	if old.size != w.size || old.palette != w.palette {
		return everywhere
	}
	type letter struct {
		r     rune
		state progress
		box   image.Rectangle
	}
	seen := map[letter]int{}
	var changed image.Rectangle
	for _, line := range []writtenLine{old, w} {
		caret := line.each(func(column int, r rune, box image.Rectangle) { seen[letter{r, line.progress[column], box}]++ })
		if line.caret {
			changed = changed.Union(caret)
		}
	}
	for l, times := range seen {
		if times == 1 {
			changed = changed.Union(l.box)
		}
	}
	return []image.Rectangle{changed.Inset(-w.pixels(sheetEdge))}
}

func (w writtenLine) label(c canvas.Canvas, text string) {
	if !c.Traced() {
		return
	}
	caret := w.each(func(column int, r rune, box image.Rectangle) {
		if w.progress[column] == missed {
			c.LabelPainted(canvas.Picture, "missed:"+string(r), box.Inset(1))
		}
	})
	c.LabelPainted(canvas.BigWords, text, image.Rect(0, caret.Min.Y, min(caret.Min.X, c.ScreenSize().X), caret.Max.Y))
	if w.caret {
		c.LabelPainted(canvas.Picture, "caret", caret.Intersect(image.Rectangle{Max: c.ScreenSize()}))
	}
}
