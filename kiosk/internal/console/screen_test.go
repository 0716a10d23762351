package console

import (
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/canvas"
)

func scribble(grid *canvas.Grid, random *rand.Rand) {
	texts := []string{"Şükrü Łucja", canvas.Symbols, "李x😀y", "王小明", "e\u0301z", "q\u0323\u0307", "\u0301\x1b\t", "plain text"}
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
func requireShown(t *testing.T, screen *vt.Emulator, mode colourMode, grid *canvas.Grid) {
	t.Helper()
	var palette [canvas.Colours]color.RGBA
	for c := range canvas.Colour(canvas.Colours) {
		palette[c] = map[colourMode]color.RGBA{
			trueColour: c.RGB(), colours256: xterm(nearestOf256(c)), colours16: xterm(int(c)), linuxColours: xterm(int(c)),
		}[mode]
	}
	for y := range grid.Height {
		for x, cell := range grid.Row(y) {
			text, width := grid.Grapheme(x, y)
			if width == 0 {
				continue
			}
			shown := screen.CellAt(x, y)
			bg := rgba(shown.Style.Bg)
			if blink := uint8(1 << 3); shown.Style.Attrs&blink != 0 { // a Linux console shows it as a bright background
				bg = palette[8+slices.Index(palette[:8], bg)]
			}
			if want, got := lookOf(text, palette[cell.Fg], palette[cell.Bg]), lookOf(shown.Content, rgba(shown.Style.Fg), bg); want != got {
				require.Equal(t, want, got, "column %d, row %d", x, y)
			}
		}
	}
}

// look is what a cell shows, whichever block draws it.
type look struct {
	text   string
	fg, bg color.RGBA
}

func lookOf(text string, fg, bg color.RGBA) look {
	switch text {
	case " ":
		return look{"▀", bg, bg}
	case "█":
		return look{"▀", fg, fg}
	case "▄":
		return look{"▀", bg, fg}
	default:
		return look{text, fg, bg}
	}
}

func TestColoursStayDistinctAmong256(t *testing.T) {
	taken := map[int]bool{}
	for colour := range canvas.Colour(canvas.Colours) {
		taken[nearestOf256(colour)] = true
	}
	assert.Len(t, taken, canvas.Colours)
	assert.Equal(t, 231, nearestOf256(canvas.White))
}
