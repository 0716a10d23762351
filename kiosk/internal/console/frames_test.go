package console

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/canvas"
)

// standIns are the characters that would not take exactly one column.
var standIns = map[rune]rune{'李': '?', '😀': '?', '\u0301': ' '}

func scribble(grid *canvas.Grid, random *rand.Rand) {
	texts := []string{"Şükrü Łucja", canvas.Symbols, "plain text"}
	colour := func() canvas.Colour { return canvas.Colour(random.IntN(canvas.Colours)) }
	c := grid.Canvas()
	for range random.IntN(6) {
		x, y := random.IntN(c.Width+4)-4, random.IntN(c.Height)
		c.Block(x, random.IntN(2*c.Height), random.IntN(12), random.IntN(6), colour())
		c.Text(x, y, texts[random.IntN(len(texts))], colour())
	}
	c.Pixel(c.Width-1, 2*c.Height-1, colour())
}

func rgba(c color.Color) color.RGBA { return color.RGBAModel.Convert(c).(color.RGBA) }

func xterm(index int) color.RGBA {
	r, g, b := tcell.PaletteColor(index).RGB()
	return color.RGBA{uint8(r), uint8(g), uint8(b), 0xff}
}

// requireShown compares an emulated screen with a frame, cell by cell.
func requireShown(t *testing.T, screen *vt.Emulator, mode ColourMode, grid *canvas.Grid) {
	t.Helper()
	var palette [canvas.Colours]color.RGBA
	for c := range canvas.Colour(canvas.Colours) {
		palette[c] = map[ColourMode]color.RGBA{
			TrueColour: c.RGB(), Colours256: xterm(nearestOf256(c)), Colours16: xterm(int(c)), LinuxColours: xterm(int(c % 8)),
		}[mode]
	}
	type look struct {
		text        string
		fg, bg      color.RGBA
		bold, blink bool
	}
	const bold, blink = 1 << 0, 1 << 3 // the emulator's attributes
	for y := range min(grid.Height, screen.Height()) {
		for x := range min(grid.Width, screen.Width()) {
			cell, shown := grid.Cells[y*grid.Width+x], screen.CellAt(x, y)
			if r, replaced := standIns[cell.Rune]; replaced {
				cell.Rune = r
			}
			want := look{text: string(cell.Rune), bg: palette[cell.Bg], blink: mode == LinuxColours && cell.Bg >= 8}
			got := look{text: shown.Content, bg: rgba(shown.Style.Bg), blink: shown.Style.Attrs&blink != 0}
			if cell.Rune != ' ' {
				want.fg, want.bold = palette[cell.Fg], mode == LinuxColours && cell.Fg >= 8
				got.fg, got.bold = rgba(shown.Style.Fg), shown.Style.Attrs&bold != 0
			}
			if want != got {
				require.Equal(t, want, got, "column %d, row %d", x, y)
			}
		}
	}
}

func TestFramesOfAnotherSizeThanTheTerminal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	screen := vt.NewEmulator(20, 6)
	_, _ = screen.WriteString(wrapOff)
	frames := NewFrameWriter(screen, TrueColour)
	frames.reset(20, 6)
	for range 100 {
		grid := canvas.NewGrid(15+random.IntN(10), 4+random.IntN(5))
		scribble(grid, random)
		require.NoError(t, frames.Show(grid))
		requireShown(t, screen, TrueColour, grid)
		if grid.Width < 20 || grid.Height < 6 {
			assert.Equal(t, canvas.Ink.RGB(), rgba(screen.CellAt(19, 5).Style.Bg))
		}
	}
}

func TestOnlyChangesAreSent(t *testing.T) {
	var sent bytes.Buffer
	frames, grid := NewFrameWriter(&sent, LinuxColours), canvas.NewGrid(120, 33)
	show := func() string {
		sent.Reset()
		require.NoError(t, frames.Show(grid))
		return sent.String()
	}
	show()
	assert.Empty(t, show())
	grid.Canvas().Text(4, 2, "a b", canvas.Yellow)
	assert.Equal(t, "\x1b[3;5H\x1b[1;33ma\x1b[1Cb", show())
}

func TestColoursStayDistinctAmong256(t *testing.T) {
	taken := map[int]bool{}
	for colour := range canvas.Colour(canvas.Colours) {
		taken[nearestOf256(colour)] = true
	}
	assert.Len(t, taken, canvas.Colours)
	assert.Equal(t, 231, nearestOf256(canvas.White))
}

// hundredCellsApart returns two frames that differ in a scattered, many-coloured patch.
func hundredCellsApart() [2]*canvas.Grid {
	grids := [2]*canvas.Grid{canvas.NewGrid(120, 33), canvas.NewGrid(120, 33)}
	for i := range 100 {
		grids[1].Canvas().Pixel(10+i%20*2, 20+i/20*2, canvas.Colour(1+i%15))
	}
	return grids
}

func BenchmarkShow100ChangedCells(b *testing.B) {
	for mode, name := range []string{"linux", "true", "256", "16"} {
		b.Run(fmt.Sprint("colours=", name), func(b *testing.B) {
			frames, grids := NewFrameWriter(io.Discard, ColourMode(mode)), hundredCellsApart()
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				_ = frames.Show(grids[i%2])
			}
		})
	}
}
