package typing

import (
	"bytes"
	"image"
	"math"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/typeface"
	"keyreef/kiosk/internal/ui"
	"keyreef/kiosk/internal/vector"
)

// Lengths of sharp text, in ems.
const (
	letterGap    = 0.09
	spaceAdvance = 0.68
	wideGap      = 0.18 // more, with wide spacing
	wideSpace    = 0.5
	cursorTop    = 0.97 // above the baseline
	cursorFoot   = 0.3  // below it
	hintHeight   = 0.52 // of the little key under the cursor
	lineMargin   = 0.16
	lineHeight   = lineMargin + cursorTop + cursorFoot + hintHeight
	linePitch    = 1.55
)

const (
	// A full line has at least this many characters, or with large text the second number.
	shortestLine, shortestLargeLine = 24, 14
	// smallestSize is in screen pixels. On a small screen it comes before the length of a line.
	smallestSize = 28
)

// spacing says whether letters and words stand further apart, for a child with reading help.
type spacing bool

func spacingOf(theme *ui.Theme) spacing { return spacing(theme.WideSpacing) }

func (wide spacing) sharpAdvance(r rune) float32 {
	advance, extra := float32(spaceAdvance), float32(wideSpace)
	if r != ' ' {
		advance, extra = typeface.Letter(r).Width+letterGap, wideGap
	}
	if wide {
		return advance + extra
	}
	return advance
}

// sharpPaperRows returns the paper's share of a canvas that it shares with the keyboard.
func sharpPaperRows(c canvas.Canvas, large bool) int {
	const lowest = 3
	rows := c.Height / 3
	if c.Width < ui.SmallestWidth {
		rows = c.Height / 4 // in a lane it is the width that keeps letters small
	}
	if large {
		return max(rows*3/2, lowest+2)
	}
	return max(rows, lowest)
}

// sizing is what the size of a text's letters depends on.
type sizing struct {
	text     string
	room     image.Point
	shortest int
	spacing  spacing
}

var sizes vector.Cache[sizing, int]

// size returns the largest size at which every full line is long enough. It
// gives up a little for the sake of a second line.
func (s sizing) size() int {
	text, size := []rune(s.text), int(float32(s.room.Y)/lineHeight)
	for size > smallestSize && !linesHold(text, float32(s.room.X)/float32(size), s.shortest, s.spacing) {
		size--
	}
	if twoLines := int(float32(s.room.Y) / (lineHeight + linePitch)); twoLines >= max(size*2/3, smallestSize) {
		return min(size, twoLines)
	}
	return size
}

func linesHold(text []rune, width float32, shortest int, spacing spacing) bool {
	const averageAdvance = 0.62
	for start := 0; start < len(text); {
		end := lineEnd(text, start, width, spacing.sharpAdvance)
		if end < len(text) && end-start <= shortest { // the space at its end does not count
			return false
		}
		start = end
	}
	return width >= averageAdvance*float32(shortest)
}

// letters is a painting of a few lines of text to type.
type letters struct {
	lines   [mostLines]line
	start   image.Point // of the first baseline
	size    int
	instead rune // the wrong key, or 0
	palette ui.Palette
	spacing spacing
}

type line struct {
	text     string
	progress string // a byte for each character
}

func newLine(w Word, text []rune, start, end int) line {
	states := make([]byte, end-start)
	for i := range states {
		states[i] = w.progressAt(start + i)
	}
	return line{string(text[start:end]), string(states)}
}

func (t *Typist) newLetters(w Word, size int) letters {
	l := letters{size: size, palette: t.desk.Theme.Palette, spacing: spacingOf(&t.desk.Theme)}
	if w.Hinted {
		l.instead = t.pressedInstead(w.Run)
	}
	return l
}

func (t *Typist) paintPaper(c canvas.Canvas, w Word) {
	text, room := w.letters(), c.ScreenSize()
	s := sizing{string(text), room, shortestLine, spacingOf(&t.desk.Theme)}
	if t.desk.Theme.LargeText || t.desk.Theme.WideSpacing {
		s.shortest = shortestLargeLine
	}
	l := t.newLetters(w, sizes.Get(s, s.size))
	width := float32(room.X) / float32(l.size)
	count := min(max(1+int((float32(room.Y)/float32(l.size)-lineHeight)/linePitch), 1), mostLines)
	// The room for a wrong key is mostly empty, so the lines sit lower than the middle if they can.
	spare := room.Y - l.pixels(lineHeight+linePitch*float32(count-1))
	l.start.Y = min(spare/2+l.pixels((hintHeight-lineMargin)/2), spare) + l.pixels(lineMargin+cursorTop)
	start := pageAt(text, w.Run.Position(), 1, width, l.spacing.sharpAdvance)
	for i := range count {
		end := lineEnd(text, start, width, l.spacing.sharpAdvance)
		l.lines[i], start = newLine(w, text, start, end), end
	}
	c.Paint(l)
	c.Expect(func(c canvas.Canvas) { c.Paint(l.advanced(w.Run.Missed(w.Run.Position()))) })
	l.label(c, w)
}

// advanced returns the letters after the right key, if that does not turn the line over.
func (l letters) advanced(wasMissed bool) letters {
	states, done := []byte(l.lines[0].progress), typed
	if wasMissed {
		done = missed
	}
	if at := bytes.IndexByte(states, atCursor); at >= 0 && at+1 < len(states) {
		states[at], states[at+1] = done, atCursor
		l.lines[0].progress, l.instead = string(states), 0
	}
	return l
}

// fitted returns a word in the middle of an area, which is so many ems high.
func (t *Typist) fitted(w Word, area image.Rectangle, height float32) letters {
	text, width := w.letters(), float32(0)
	for _, r := range text {
		width += spacingOf(&t.desk.Theme).sharpAdvance(r)
	}
	l := t.newLetters(w, int(min(float32(area.Dy())/height, float32(area.Dx())/width)))
	l.lines[0] = newLine(w, text, 0, len(text))
	l.start = area.Min.Add(image.Pt((area.Dx()-l.pixels(width))/2, (area.Dy()+l.pixels(cursorTop-cursorFoot))/2))
	return l
}

func (t *Typist) paintWord(c canvas.Canvas, w Word) {
	area, height := image.Rectangle{Max: c.ScreenSize()}, float32(cursorTop+cursorFoot+0.1)
	if w.Hinted {
		height = lineHeight
	}
	l := t.fitted(w, area, height)
	if w.Hinted {
		l.start.Y = min(l.start.Y, area.Max.Y-l.pixels(cursorFoot+hintHeight))
	}
	c.Paint(l)
	l.label(c, w)
}

func (l *letters) pixels(ems float32) int { return vector.Round(ems * float32(l.size)) }

// each visits the characters, with the box that the cursor has on each.
func (l *letters) each(visit func(row, column int, r rune, state progress, box image.Rectangle)) {
	for row, line := range l.lines {
		x, column, baseline := float32(0), 0, l.pixels(linePitch*float32(row))
		for _, r := range line.text {
			next := x + l.spacing.sharpAdvance(r)
			box := image.Rect(l.pixels(x), baseline-l.pixels(cursorTop), l.pixels(next), baseline+l.pixels(cursorFoot))
			visit(row, column, r, line.progress[column], box.Add(l.start))
			x, column = next, column+1
		}
	}
}

// hint returns where the wrong key shows, under a cursor.
func (l *letters) hint(cursor image.Rectangle) image.Rectangle {
	return image.Rect(0, l.pixels(0.03), max(cursor.Dx(), l.pixels(spaceAdvance)), l.pixels(hintHeight)).Add(image.Pt(cursor.Min.X, cursor.Max.Y))
}

func (l *letters) label(c canvas.Canvas, w Word) {
	if !c.Traced() {
		return
	}
	var lines [mostLines]image.Rectangle
	l.each(func(row, _ int, r rune, state progress, box image.Rectangle) {
		lines[row] = lines[row].Union(box.Inset(1))
		switch state {
		case atCursor:
			c.LabelPainted(canvas.Picture, "cursor:"+string(w.Run.Text()[w.Run.Position()]), box.Inset(1))
			if l.instead != 0 {
				c.LabelPainted(canvas.Picture, "instead:"+string(l.instead), l.hint(box).Inset(1).Intersect(image.Rect(0, 0, c.ScreenSize().X, math.MaxInt)))
			}
		case missed:
			c.LabelPainted(canvas.Picture, "missed:"+string(r), box.Inset(1))
		}
	})
	for row, area := range lines {
		c.LabelPainted(canvas.BigWords, l.lines[row].text, area)
	}
}

// Paint puts a bar under each missed letter, so that colour is not the only cue.
func (l letters) Paint(dst *image.RGBA) {
	var hint image.Rectangle
	l.each(func(_, _ int, _ rune, state progress, box image.Rectangle) {
		if state == atCursor {
			hint = l.hint(box)
			vector.Box(dst, box, l.pixels(0.16), l.palette.Cursor.RGB())
		}
	})
	l.each(func(_, _ int, r rune, state progress, box image.Rectangle) {
		if !l.reach(box).Overlaps(dst.Rect) {
			return
		}
		colour, middle := colourOf(state, &l.palette), (box.Min.X+box.Max.X)/2
		if r != ' ' || state == atCursor || state == missed {
			drawCharacter(dst, r, image.Pt(middle, box.Max.Y-l.pixels(cursorFoot)), l.size, colour)
		}
		if state == missed {
			bar := image.Rect(box.Min.X+l.pixels(0.03), box.Max.Y, box.Max.X-l.pixels(0.03), box.Max.Y+l.pixels(0.09))
			vector.Box(dst, bar, l.size, colour.RGB())
		}
	})
	if l.instead != 0 && !hint.Empty() {
		vector.Box(dst, hint, l.pixels(0.1), wrongKeyFace.RGB())
		drawCharacter(dst, l.instead, image.Pt((hint.Min.X+hint.Max.X)/2, hint.Max.Y-l.pixels(0.13)), l.pixels(0.44), canvas.Ink)
	}
}

// drawCharacter paints a character with the middle of its baseline at a point. A
// space shows as a little space bar.
func drawCharacter(dst *image.RGBA, r rune, at image.Point, size int, colour canvas.Colour) {
	if r == ' ' {
		vector.Stamp(dst, signMask(spaceBar, size), at, colour.RGB())
		return
	}
	letter := typeface.Letter(r)
	letter.Draw(dst, at.Sub(image.Pt(vector.Round(letter.Width*float32(size)/2), 0)), size, colour.RGB())
}

// reach returns all that a character may touch: the hook of a j, and the marks beneath.
func (l *letters) reach(box image.Rectangle) image.Rectangle {
	return image.Rect(box.Min.X-l.pixels(0.16), box.Min.Y-l.pixels(0.1), box.Max.X+l.pixels(0.16), box.Max.Y+l.pixels(0.1))
}

// Changes returns the characters that have moved on.
func (l letters) Changes(before canvas.Painting) []image.Rectangle {
	old := before.(letters)
	rest := old
	rest.instead = l.instead
	for row := range rest.lines {
		rest.lines[row].progress = l.lines[row].progress
	}
	if rest != l {
		return everywhere
	}
	var changed []image.Rectangle
	l.each(func(row, column int, _ rune, state progress, box image.Rectangle) {
		was := old.lines[row].progress[column]
		if state != was {
			changed = append(changed, l.reach(box))
		}
		if state == atCursor && l.instead != 0 || was == atCursor && old.instead != 0 {
			changed = append(changed, l.hint(box))
		}
	})
	return joinOverlaps(changed)
}

// bubblePainting is a word in a ring.
type bubblePainting struct {
	word  letters
	area  image.Rectangle
	ring  canvas.Colour
	thick int
}

func (t *Typist) paintBubble(c canvas.Canvas, b Bubble) {
	width, cell := b.width(), c.CellSize()
	top := min(max(b.Top, 0), 2*c.Height-b.Height)
	c = c.Slice(min(max(b.Middle-width/2, 0), c.Width-width), top/2, width, (top%2+b.Height+1)/2)
	p := bubblePainting{area: image.Rect(0, top%2*cell.Y/2, width*cell.X, (top%2+b.Height)*cell.Y/2), ring: b.Ring}
	p.thick = p.area.Dy() / 14
	height := float32(1.65)
	if t.desk.Theme.LargeText {
		height = 1.45
	}
	p.word = t.fitted(b.Word, image.Rect(p.area.Dy()/5, p.area.Min.Y, p.area.Max.X-p.area.Dy()/5, p.area.Max.Y), height)
	c.Paint(p)
	p.word.label(c, b.Word)
}

func (p bubblePainting) Paint(dst *image.RGBA) {
	vector.Box(dst, p.area, p.area.Dy(), p.ring.RGB())
	vector.Box(dst, p.area.Inset(p.thick), p.area.Dy(), p.word.palette.Paper.RGB())
	p.word.Paint(dst)
}
