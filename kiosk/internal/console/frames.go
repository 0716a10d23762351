package console

import (
	"io"
	"math"
	"strconv"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"keyreef/kiosk/internal/canvas"
)

// FrameWriter turns frames into the bytes that change one into the next.
type FrameWriter struct {
	w          io.Writer
	substitute func(rune) rune // what to send for a rune beyond ASCII

	columns, rows int         // of the terminal; a larger frame is cut off
	shown         canvas.Grid // what the terminal shows
	fg, bg        layer
	x, y          int // the cursor; y is -1 when it is not known
	out           []byte
}

// NewFrameWriter returns a writer for a terminal that does not wrap lines and
// is large enough for every frame.
func NewFrameWriter(w io.Writer, mode ColourMode) *FrameWriter {
	f := &FrameWriter{w: w, substitute: oneColumn, fg: newLayer(mode, foreground), bg: newLayer(mode, background)}
	f.reset(math.MaxInt, math.MaxInt)
	return f
}

// reset forgets what the terminal shows, so that the next frame is sent whole.
func (f *FrameWriter) reset(columns, rows int) {
	f.columns, f.rows = columns, rows
	f.shown.Width, f.shown.Height = 0, 0
	f.fg.current, f.bg.current = unknownColour, unknownColour
	f.y = -1
}

// Show sends the cells that differ from the last frame in one write, or nothing.
func (f *FrameWriter) Show(grid *canvas.Grid) error {
	f.out = f.out[:0]
	if grid.Width != f.shown.Width || grid.Height != f.shown.Height {
		f.startOver(grid.Width, grid.Height)
	}
	columns := min(grid.Width, f.columns)
	for y := range min(grid.Height, f.rows) {
		row := grid.Cells[y*grid.Width:][:columns]
		shown := f.shown.Cells[y*grid.Width:][:columns]
		for x := range row {
			if row[x] != shown[x] {
				shown[x] = row[x]
				f.put(x, y, row[x])
			}
		}
	}
	if len(f.out) == 0 {
		return nil
	}
	_, err := f.w.Write(f.out)
	if err != nil {
		f.reset(f.columns, f.rows)
	}
	return err
}

// startOver makes every cell count as changed. It erases the screen, which
// flickers, only when the frame will not cover it.
func (f *FrameWriter) startOver(columns, rows int) {
	f.shown = canvas.Grid{Width: columns, Height: rows, Cells: make([]canvas.Cell, columns*rows)}
	for i := range f.shown.Cells {
		f.shown.Cells[i].Bg = unknownColour
	}
	if columns < f.columns || rows < f.rows {
		f.setColours(f.fg.current, canvas.Ink)
		f.out = append(f.out, eraseScreen...)
		f.x, f.y = 0, 0
	}
}

func (f *FrameWriter) put(x, y int, cell canvas.Cell) {
	f.moveTo(x, y)
	r := cell.Rune
	if r == ' ' {
		cell.Fg = f.fg.current
	}
	f.setColours(cell.Fg, cell.Bg)
	if r != canvas.HalfBlock && (r < ' ' || r > '~') {
		r = f.substitute(r)
		f.y = -1 // terminals disagree about some widths, and a row must not shift
	}
	f.out = utf8.AppendRune(f.out, r)
	f.x++
}

func (f *FrameWriter) moveTo(x, y int) {
	switch {
	case y == f.y && x == f.x:
		return
	case y == f.y && x > f.x:
		f.out = append(f.out, "\x1b["...)
		f.out = append(strconv.AppendInt(f.out, int64(x-f.x), 10), 'C')
	default:
		f.out = append(f.out, "\x1b["...)
		f.out = append(strconv.AppendInt(f.out, int64(y+1), 10), ';')
		f.out = append(strconv.AppendInt(f.out, int64(x+1), 10), 'H')
	}
	f.x, f.y = x, y
}

func (f *FrameWriter) setColours(fg, bg canvas.Colour) {
	if fg == f.fg.current && bg == f.bg.current {
		return
	}
	f.out = append(f.out, "\x1b["...)
	f.out = f.bg.change(f.fg.change(f.out, fg), bg)
	f.out[len(f.out)-1] = 'm'
}

// oneColumn returns r if a terminal gives it exactly one column, and otherwise
// something that stands in for it.
func oneColumn(r rune) rune {
	const firstJamo, lastJamo = 0x1100, 0x11ff // parts of Korean syllables, which join
	kind := width.LookupRune(r).Kind()
	switch {
	case unicode.In(r, unicode.Mark, unicode.Cf):
		return ' '
	case kind == width.EastAsianWide, kind == width.EastAsianFullwidth,
		r >= firstJamo && r <= lastJamo, r > math.MaxUint16, !unicode.IsGraphic(r):
		return '?'
	default:
		return r
	}
}
