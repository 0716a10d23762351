package console

import (
	"image"
	"os"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/encoding"

	"keyreef/kiosk/internal/canvas"
)

// cellScreen hands the cells of frames to a tcell.Screen. Between frames every
// cell is locked, and only those that change are unlocked. So tcell keeps off the
// paintings, and passes over the other cells twice as quickly.
type cellScreen struct {
	tcell.Screen
	fg, bg      [canvas.Colours]tcell.Color
	solidBlocks bool // the font leaves no gap round a block
	// substitute, if set, returns what the font has for a grapheme.
	substitute func(string) string

	grid     *canvas.Grid // that shown is a copy of; nil if the terminal may show anything
	shown    []canvas.Cell
	unlocked []image.Point
	pen      pen
}

func newCellScreen(tty tcell.Tty, d dialect) (*cellScreen, error) {
	// Pictures need UTF-8 and colour, whatever the environment says.
	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8)
	for _, charset := range []string{"US-ASCII", "ASCII", "UTF-8"} {
		tcell.RegisterEncoding(charset, encoding.Nop)
	}
	if err := os.Unsetenv("NO_COLOR"); err != nil {
		return nil, err
	}
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(tty, d.terminfo())
	if err == nil {
		err = screen.Init()
	}
	s := &cellScreen{Screen: screen, solidBlocks: d.colours == linuxColours}
	for colour := range canvas.Colour(canvas.Colours) {
		s.fg[colour], s.bg[colour] = d.colour(colour, foreground), d.colour(colour, background)
	}
	return s, err
}

// forget has the next frame sent whole.
func (s *cellScreen) forget() { s.grid = nil }

// shows reports whether the terminal has this frame's cells already.
func (s *cellScreen) shows(grid *canvas.Grid) bool {
	return s.grid != nil && canvas.SameCells(s.shown, grid.Cells)
}

// show draws the cells of a frame that are under no painting.
func (s *cellScreen) show(grid *canvas.Grid) {
	if s.grid == nil {
		s.startOver(grid)
	}
	for y := range grid.Height {
		row, shown := grid.Row(y), s.shown[y*grid.Width:][:grid.Width]
		if canvas.SameCells(row, shown) {
			continue
		}
		for x, cell := range row {
			switch was := shown[x]; {
			case cell.Painting != 0:
				// A letter left here would flash up whenever the console redraws itself.
				if was.Painting == 0 && isLetter(was) {
					s.pen.bg = cell.Bg
					s.put(x, y, " ")
				}
			case cell != was || partOfWide(row, x) || partOfWide(shown, x):
				s.bridge(grid, x, y)
				s.putCell(grid, x, y, cell)
			}
		}
		copy(shown, row)
	}
	if len(s.unlocked) == 0 {
		return
	}
	s.Show()
	for _, at := range s.unlocked {
		s.LockRegion(at.X, at.Y, 1, 1, true)
	}
	s.unlocked = s.unlocked[:0]
}

// partOfWide reports whether a cell's looks depend on its neighbour.
func partOfWide(row []canvas.Cell, x int) bool {
	return row[x].Rune == canvas.RightHalf || x+1 < len(row) && row[x+1].Rune == canvas.RightHalf
}

// startOver makes every cell count as changed. Sync would erase the screen, which flickers.
func (s *cellScreen) startOver(grid *canvas.Grid) {
	s.grid, s.shown = grid, make([]canvas.Cell, len(grid.Cells))
	s.SetSize(0, 0) // our terminals cannot be resized, so this only has tcell ask for the size
}

// bridge draws the unchanged cells before a changed one again, where that takes
// fewer bytes than to move the cursor over them.
func (s *cellScreen) bridge(grid *canvas.Grid, x, y int) {
	const cursorMove = 8
	if len(s.unlocked) == 0 || !s.solidBlocks {
		return
	}
	last, row := s.unlocked[len(s.unlocked)-1], grid.Row(y)
	if last.Y != y {
		return
	}
	for gap, bytes := last.X+1, 0; gap < x; gap++ {
		trial := s.pen
		bytes += len(trial.anyWay(row, gap))
		if bytes >= cursorMove || trial != s.pen || isLetter(row[gap]) || row[gap].Painting != 0 {
			return
		}
	}
	for gap := last.X + 1; gap < x; gap++ {
		s.putCell(grid, gap, y, row[gap])
	}
}

func (s *cellScreen) putCell(grid *canvas.Grid, x, y int, cell canvas.Cell) {
	switch {
	case isLetter(cell):
		text, _ := grid.Grapheme(x, y)
		if s.substitute != nil {
			text = s.substitute(text)
		}
		if s.pen = (pen{cell.Fg, cell.Bg}); text != "" {
			s.put(x, y, text)
		}
	case s.solidBlocks:
		s.put(x, y, s.pen.anyWay(grid.Row(y), x))
	default:
		s.put(x, y, s.pen.upright(cell))
	}
}

func (s *cellScreen) put(x, y int, text string) {
	s.LockRegion(x, y, 1, 1, false)
	s.unlocked = append(s.unlocked, image.Pt(x, y))
	s.Put(x, y, text, tcell.StyleDefault.Foreground(s.fg[s.pen.fg]).Background(s.bg[s.pen.bg]))
}
