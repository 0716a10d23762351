package typing

import (
	"unicode"

	"keyreef/engine"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// Word is a run's text as a game shows it.
type Word struct {
	Run      *engine.Run
	Cursor   bool // shows, as this is the word to type now
	Capitals bool // as on the keys
	Hinted   bool // a wrong key shows under the cursor
	Slipped  int  // a letter, counted from 1, that is marked as missed though it waits

	spacing spacing // in cells, where only lines of text have room for it
}

// progress is how far a child is with one character.
type progress = byte

const (
	waiting progress = iota
	atCursor
	typed
	missed // and then typed
)

func (w Word) progressAt(at int) progress {
	switch position := w.Run.Position(); {
	case at == position && w.Cursor:
		return atCursor
	case at == w.Slipped-1, at < position && w.Run.Missed(at):
		return missed
	case at < position:
		return typed
	default:
		return waiting
	}
}

func colourOf(state progress, p *ui.Palette) canvas.Colour {
	return [...]canvas.Colour{waiting: p.Waiting, atCursor: p.AtCursor, typed: p.Typed, missed: p.Missed}[state]
}

func (w Word) letters() []rune {
	if !w.Capitals {
		return w.Run.Text()
	}
	capitals := make([]rune, len(w.Run.Text()))
	for i, r := range w.Run.Text() {
		capitals[i] = unicode.ToUpper(r)
	}
	return capitals
}

// DrawWord writes a word as large as fits, on a canvas that has the theme's paper colour.
func (t *Typist) DrawWord(c canvas.Canvas, w Word) {
	if c.Sharp() {
		t.paintWord(c, w)
	} else {
		t.drawCellWord(c, w)
	}
}

// BubbleHeight is the height in pixels of a bubble round big letters.
const BubbleHeight = 14

// BubbleHeights returns the heights, from the largest, at which a bubble has big letters.
func BubbleHeights(c canvas.Canvas) []int {
	if c.Sharp() {
		return []int{2 * BubbleHeight, BubbleHeight, 10, 8, 6, 5}
	}
	return []int{2 * BubbleHeight, BubbleHeight}
}

// Bubble is a word in a round frame. Lengths are columns and pixel rows.
type Bubble struct {
	Word
	Middle, Top, Height int
	Room                int // the most that it may be wide
	Ring                canvas.Colour
}

func (b Bubble) width() int {
	const padding = 8
	return min(max((LettersWidth(b.Run.Text())+padding)*b.Height/BubbleHeight, b.Height), b.Room)
}

// DrawBubble draws a bubble over whatever is there.
func (t *Typist) DrawBubble(c canvas.Canvas, b Bubble) {
	if c.Sharp() {
		t.paintBubble(c, b)
	} else {
		t.drawCellBubble(c, b)
	}
}
