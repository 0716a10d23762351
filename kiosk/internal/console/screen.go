package console

import (
	"os"
	"slices"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/encoding"

	"keyreef/kiosk/internal/canvas"
)

// cellScreen hands the cells of frames to a tcell.Screen. It hands over only those
// that changed, which is ten times as quick as all.
type cellScreen struct {
	tcell.Screen
	colours [canvas.Colours]tcell.Color
	// substitute, if set, returns what the font has for a grapheme.
	substitute func(string) string

	grid  *canvas.Grid  // that shown is a copy of; nil if the terminal may show anything
	shown []canvas.Cell // cells under a painting are locked
	pen   canvas.Colour // of the last letter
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
	s := &cellScreen{Screen: screen}
	for colour := range canvas.Colour(canvas.Colours) {
		s.colours[colour] = d.colour(colour)
	}
	return s, err
}

// forget has the next frame sent whole.
func (s *cellScreen) forget() { s.grid = nil }

// shows reports whether the terminal has this frame's cells already.
func (s *cellScreen) shows(grid *canvas.Grid) bool {
	return s.grid != nil && slices.Equal(s.shown, grid.Cells)
}

// show draws a frame, and locks the cells that are under paintings.
func (s *cellScreen) show(grid *canvas.Grid) {
	if s.grid == nil {
		s.startOver(grid)
	}
	var toLock []int
	changed := false
	for y := range grid.Height {
		row, shown := grid.Row(y), s.shown[y*grid.Width:][:grid.Width]
		if slices.Equal(row, shown) {
			continue
		}
		for x, cell := range row {
			switch was := shown[x]; {
			case cell.Painting != 0 && was.Painting != 0:
			case cell.Painting != 0:
				toLock = append(toLock, y*grid.Width+x)
				// A letter left here would flash up whenever the console redraws itself.
				if was.Rune != ' ' && was.Rune != canvas.HalfBlock {
					s.Put(x, y, " ", s.style(s.pen, cell.Bg))
					changed = true
				}
			case cell != was || partOfWide(row, x) || partOfWide(shown, x):
				if was.Painting != 0 {
					s.LockRegion(x, y, 1, 1, false)
				}
				s.put(grid, x, y, cell)
				changed = true
			}
		}
		copy(shown, row)
	}
	if changed {
		s.Show()
	}
	for _, i := range toLock {
		s.LockRegion(i%grid.Width, i/grid.Width, 1, 1, true)
	}
}

// partOfWide reports whether a cell's looks depend on its neighbour.
func partOfWide(row []canvas.Cell, x int) bool {
	return row[x].Rune == canvas.RightHalf || x+1 < len(row) && row[x+1].Rune == canvas.RightHalf
}

// startOver makes every cell count as changed. Sync would erase the screen, which flickers.
func (s *cellScreen) startOver(grid *canvas.Grid) {
	s.grid, s.shown = grid, make([]canvas.Cell, len(grid.Cells))
	s.SetSize(0, 0) // our terminals cannot be resized, so this only has tcell ask for the size
	width, height := s.Size()
	s.Fill(' ', s.style(canvas.Ink, canvas.Ink))
	s.LockRegion(0, 0, width, height, false)
}

func (s *cellScreen) put(grid *canvas.Grid, x, y int, cell canvas.Cell) {
	text := " "
	if cell.Rune != ' ' { // a blank keeps the pen, which often spares a colour code
		text, _ = grid.Grapheme(x, y)
		s.pen = cell.Fg
	}
	if s.substitute != nil && cell.Rune != ' ' && cell.Rune != canvas.HalfBlock {
		text = s.substitute(text)
	}
	if text != "" {
		s.Put(x, y, text, s.style(s.pen, cell.Bg))
	}
}

func (s *cellScreen) style(fg, bg canvas.Colour) tcell.Style {
	return tcell.StyleDefault.Foreground(s.colours[fg]).Background(s.colours[bg])
}
