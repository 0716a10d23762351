package console

import (
	"slices"
	"unicode/utf8"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console/font"
)

// The screens are designed for at least this many cells.
const designColumns, designRows = 100, 30

// fontLoader is a screen whose font can be changed.
type fontLoader interface {
	// geometry returns a zero cell if the screen cannot tell its font.
	geometry() geometry
	// load gives each rune the slot at its index. A new cell size resizes the terminal.
	load(face *font.Face, slots *font.Slots) error
	// restore brings back the font from before the first load.
	restore()
}

type geometry struct {
	columns, rows int
	cell          font.Size
}

// mayHold reports whether the design could fit with another size of cell. It
// hopes for the best of the margin, which is anything less than one cell.
func (g geometry) mayHold(cell font.Size) bool {
	return (g.columns+1)*g.cell.Width > designColumns*cell.Width &&
		(g.rows+1)*g.cell.Height > designRows*cell.Height
}

// lettering keeps a display's font in step with its size and with the frames.
type lettering struct {
	display fontLoader
	slots   *font.Slots
	face    *font.Face // nil while the display has a font that is not ours
	fitted  geometry
}

func newLettering(d fontLoader) *lettering { return &lettering{display: d, slots: font.NewSlots()} }

// fit loads the largest font that leaves room for the design. That resizes the
// terminal, which calls for another fit; that one finds the geometry it left and
// loads the same size, so there is no third.
func (l *lettering) fit() {
	before := l.display.geometry()
	if l.face != nil && before == l.fitted && l.display.load(l.face, l.slots) == nil {
		return
	}
	l.loadLargest(before)
	// A display driver may have come in between, which sends no further signal.
	if l.face != nil && slices.ContainsFunc(font.Sizes(), func(size font.Size) bool { return l.fitted.mayHold(size) && !before.mayHold(size) }) {
		l.loadLargest(l.fitted)
	}
}

func (l *lettering) loadLargest(before geometry) {
	l.face = nil
	sizes := font.Sizes()
	for i, size := range sizes {
		if smallest := i == len(sizes)-1; !smallest && !before.mayHold(size) {
			continue
		}
		face := font.Load(size)
		if l.display.load(face, l.slots) != nil {
			continue // older kernels refuse tall fonts, and text mode refuses wide ones
		}
		l.face, l.fitted = face, l.display.geometry()
		if l.fitted.columns >= designColumns && l.fitted.rows >= designRows {
			return
		}
	}
}

// provide loads the glyphs that a frame lacks, and reports whether there were any.
func (l *lettering) provide(grid *canvas.Grid) bool {
	if l.face == nil || !l.slots.Admit(l.face, grid.Cells) {
		return false
	}
	if l.display.load(l.face, l.slots) != nil {
		l.face = nil
	}
	return true
}

// substitute returns the closest thing to a grapheme that the display can show,
// always in one cell. The second cell of a wide character has no grapheme.
func (l *lettering) substitute(grapheme string) string {
	r, _ := utf8.DecodeRuneInString(grapheme)
	switch {
	case grapheme == "":
		return " "
	case l.face != nil:
		return string(l.slots.Closest(r))
	case font.Has(r):
		return string(r)
	default:
		return "?"
	}
}
