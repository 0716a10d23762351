package typing

import (
	"slices"

	"keyreef/engine"
	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/ui"
)

// Sheet shows open typing: what stands there, with a cursor at its end, and
// perhaps a text to copy above it. Long texts turn over line by line.
type Sheet struct {
	Typed []rune
	Slip  int  // the character, counted from 1, from which Typed is marked as wrong
	Done  bool // there is no cursor

	Model   []rune // the text to copy, if any
	ModelAt int    // the place in it that must show
	Pointer bool   // that place is marked, and what lies before it is coloured

	// Room is how many characters of each text should show at once. The letters are
	// as large as that allows.
	Room int
}

// passage is one of a sheet's two texts.
type passage struct {
	text  []rune
	focus int // the position that must show
	ahead int // lines to keep in sight after the focus
	caret bool
	enter bool // line ends show as a sign
	state func(at int) progress
}

// Draw fills a canvas with the sheet's paper. It needs one row, or three with a model.
func (s Sheet) Draw(c canvas.Canvas, theme *ui.Theme) {
	ui.Panel(c, theme.Paper)
	c = c.Inset(paperMargin, 0)
	own := passage{text: s.Typed, focus: len(s.Typed), caret: !s.Done, state: s.typedState}
	if s.Model == nil {
		own.draw(c, theme, s.Room)
		return
	}
	rows := (c.Height - 1) / 2
	passage{text: s.Model, focus: s.ModelAt, ahead: 1, enter: true, state: s.modelState}.draw(c.Rows(0, rows), theme, s.Room)
	c.Block(0, 2*rows+1, c.Width, 1, ui.Backdrop)
	own.draw(c.Rows(rows+1, rows), theme, s.Room)
}

func (s Sheet) typedState(at int) progress {
	if s.Slip > 0 && at >= s.Slip-1 {
		return missed
	}
	return waiting
}

func (s Sheet) modelState(at int) progress {
	switch {
	case !s.Pointer || at > s.ModelAt:
		return waiting
	case at == s.ModelAt:
		return atCursor
	default:
		return typed
	}
}

func (p passage) draw(c canvas.Canvas, theme *ui.Theme, room int) {
	if c.Sharp() {
		p.paint(c, theme, room)
	} else {
		p.drawCells(c, theme, room)
	}
}

// span is a line of a passage: the positions from start up to end.
type span struct{ start, end int }

// lines returns the lines that show, of at most count.
func (p passage) lines(count int, width float32, advance func(rune) float32) []span {
	var all []span
	focused := 0
	for start := 0; len(all) < focused+count || start <= p.focus; {
		end := lineEnd(p.text, start, width, advance)
		enter := slices.Index(p.text[start:end], engine.Enter)
		if enter >= 0 {
			end = start + enter + 1
		}
		if start <= p.focus {
			focused = len(all)
		}
		all = append(all, span{start, end})
		if start = end; end == len(p.text) && (enter < 0 || !p.caret) {
			break
		}
	}
	first := max(focused+1+min(p.ahead, count-1)-count, 0)
	return all[first:min(first+count, len(all))]
}

// hasCaret reports whether the cursor stands at the end of a line.
func (p passage) hasCaret(line span) bool {
	return p.caret && line.end == len(p.text) && (line.start == line.end || p.text[line.end-1] != engine.Enter)
}

// shown returns the character that is drawn for a position.
func (p passage) shown(at int) rune {
	switch {
	case p.text[at] != engine.Enter:
		return p.text[at]
	case p.enter:
		return '↵'
	default:
		return ' '
	}
}

// holds reports whether so many lines, each of so many characters, give enough room.
// Words wrap, so the end of each line but the last is lost.
func holds(lines, characters, room int) bool {
	const lost, shortest = 3, 16
	return lines > 0 && characters >= min(room, shortest) && lines*(characters-lost)+lost >= room
}
