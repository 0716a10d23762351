package canvas

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func pixelAt(g *Grid, x, pixelY int) Colour {
	cell := g.Cells[pixelY/2*g.Width+x]
	if pixelY%2 == 0 && cell.Rune == HalfBlock {
		return cell.Fg
	}
	return cell.Bg
}

func TestTextIsPlacedAndCutByItsCanvas(t *testing.T) {
	grid := NewGrid(9, 5)
	c := grid.Canvas().Inset(1, 0)
	assert.Equal(t, 5, c.Text(0, 0, "Şükrü", White))
	c.Centre(1, "Zoë", White)
	c.Right(2, "Łu", White)
	c.Rows(3, 1).Text(-2, 0, "0123456789", White)
	c.Rows(3, 1).Text(0, 1, "below", White)
	c.Rows(4, 1).Middle(3, 9).Text(0, 0, "abcd", White)
	assert.Equal(t, ""+
		" Şükrü   \n"+
		"   Zoë   \n"+
		"      Łu \n"+
		" 2345678 \n"+
		"   abc   \n", grid.String())
}

func TestControlCharactersNeverReachACell(t *testing.T) {
	grid := NewGrid(8, 1)
	grid.Canvas().Text(0, 0, "a\x1b[m\n\u009b\u202eb", White)
	assert.Equal(t, "a?[m???b\n", grid.String())
}

// The console sends only cells that differ, so what looks the same must be equal.
func TestEveryBlankOfAColourIsTheSameCell(t *testing.T) {
	grid := NewGrid(4, 1)
	c := grid.Canvas()
	c.Fill(Blue)
	c.Text(1, 0, " ", White)
	c.Pixel(2, 0, Red)
	c.Pixel(2, 0, Blue)
	c.Text(3, 0, "x", White)
	assert.Equal(t, Cell{Rune: 'x', Fg: White, Bg: Blue}, grid.Cells[3])
	c.Pixel(3, 1, Blue)
	blank := Cell{Rune: ' ', Fg: Blue, Bg: Blue}
	assert.Equal(t, []Cell{blank, blank, blank, blank}, grid.Cells)
}

func TestDrawingOnNestedSlicesAgreesWithAPlainImage(t *testing.T) {
	const width, height = 12, 6
	random := rand.New(rand.NewPCG(1, 2))
	near := func(size int) int { return random.IntN(size+6) - 3 }
	rectangle := func(x, y, w, h int) image.Rectangle { // empty, not flipped, for a negative size
		return image.Rectangle{image.Pt(x, y), image.Pt(x+w, y+h)}
	}
	grid := NewGrid(width, height)
	var want, got [2 * height][width]Colour
	for round := range 5000 {
		c, origin, visible := grid.Canvas(), image.Point{}, image.Rect(0, 0, width, 2*height)
		for range random.IntN(3) {
			x, y, w, h := near(width/2), near(height/2), near(width), near(height)
			c, origin = c.Slice(x, y, w, h), origin.Add(image.Pt(x, 2*y))
			visible = visible.Intersect(rectangle(origin.X, origin.Y, w, 2*h))
		}
		colour, x, y, w, h := Colour(random.IntN(Colours)), near(width), near(2*height), near(width), near(height)
		switch round % 3 {
		case 0:
			c.Fill(colour)
		case 1:
			c.Pixel(x, y, colour)
			visible = visible.Intersect(rectangle(x, y, 1, 1).Add(origin))
		case 2:
			c.Block(x, y, w, h, colour)
			visible = visible.Intersect(rectangle(x, y, w, h).Add(origin))
		}
		for y := range want {
			for x := range want[y] {
				if got[y][x] = pixelAt(grid, x, y); image.Pt(x, y).In(visible) {
					want[y][x] = colour
				}
			}
		}
		require.Equal(t, want, got, "round %d", round)
	}
}

func TestAGridWithoutCellsTakesAnyDrawing(t *testing.T) {
	for _, grid := range []*Grid{NewGrid(0, 0), NewGrid(0, 3), NewGrid(3, 0)} {
		grid.Trace()
		c := grid.Canvas()
		c.Block(0, 0, 2, 2, Red)
		c.Inset(2, 2).Middle(4, 4).Fill(Red)
		c.Text(0, 0, "a", Red)
		assert.Empty(t, grid.String())
		assert.Equal(t, []Label{{Words, "a", 0, 0, true}}, grid.Labels())
	}
}

func TestEveryColourHasItsOwnLetterAndLook(t *testing.T) {
	looks := map[uint32]bool{}
	for colour, entry := range palette {
		found, ok := ColourOf(entry.letter)
		assert.True(t, ok)
		assert.Equal(t, Colour(colour), found)
		looks[entry.rgb] = true
	}
	assert.Len(t, looks, Colours)
	_, ok := ColourOf('.')
	assert.False(t, ok)
	orange := Orange.RGB()
	assert.Equal(t, []uint8{0xff, 0x8f, 0x2b, 0xff}, []uint8{orange.R, orange.G, orange.B, orange.A})
}
