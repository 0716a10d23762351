package canvas

import (
	"encoding/binary"
	"image"
	"strings"
	"testing"
	"unsafe"

	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/assert"
)

func TestTextTakesTheColumnsThatATerminalGivesIt(t *testing.T) {
	for text, want := range map[string]struct {
		columns int
		shown   string
	}{
		"Łucja":         {5, "Łucja"},
		"王小明 Li":        {9, "王小明 Li"},
		"Zoe\u0308":     {3, "Zoë"},
		"q\u0323\u0307": {1, "q\u0323\u0307"},
		"\u0301a\x1b":   {3, "?a?"},
		"a\u202eb\xff":  {4, "a?b?"},
	} {
		grid := NewGrid(10, 1)
		assert.Equal(t, want.columns, Width(text), text)
		assert.Equal(t, want.columns, grid.Canvas().Text(0, 0, text, White), text)
		assert.Equal(t, want.shown+strings.Repeat(" ", 10-want.columns)+"\n", grid.String())
	}
}

func TestTheShortCutForLatinLettersAgreesWithUnicode(t *testing.T) {
	for r := range rune(0x3000) {
		if text := string(r); standsAlone(r) && printable(text) {
			assert.Equal(t, 2, uniseg.StringWidth("a"+text), "%U", r)
		}
	}
}

func TestCutKeepsGraphemesWhole(t *testing.T) {
	for columns, want := range []string{"", "e\u0301", "e\u0301", "e\u0301王", "e\u0301王!"} {
		fits, rest := Cut("e\u0301王!", columns)
		assert.Equal(t, want, fits)
		assert.Equal(t, "e\u0301王!", fits+rest)
	}
}

func TestHalfOfAWideCharacterIsBlank(t *testing.T) {
	grid := NewGrid(7, 1)
	grid.Canvas().Text(-1, 0, "王小明王小", White)
	grid.Canvas().Text(2, 0, "x", White)
	assert.Equal(t, "  x明王\n", grid.String())
}

type blankPainting struct{}

func (blankPainting) Paint(*image.RGBA) {}

func TestWhatIsDrawnLastWins(t *testing.T) {
	grid := NewGrid(6, 1)
	grid.CellSize = image.Pt(8, 16)
	grid.Trace()
	c := grid.Canvas()
	c.Text(0, 0, "under", White)
	c.Slice(2, 0, 5, 1).Paint(blankPainting{})
	c.Text(3, 0, "x", White)
	c.Pixel(4, 0, Red)
	c.LabelPainted(BigWords, "fits", image.Rect(0, 0, 48, 16))
	c.LabelPainted(BigWords, "too wide", image.Rect(0, 0, 49, 16))

	var painted []uint16
	for _, cell := range grid.Cells {
		painted = append(painted, cell.Painting)
	}
	assert.Equal(t, []uint16{0, 0, 1, 0, 0, 1}, painted)
	clipped := map[string]bool{}
	for _, label := range grid.Labels() {
		clipped[label.Text] = label.Clipped
	}
	assert.Equal(t, map[string]bool{"under": true, "painting:canvas.blankPainting": true, "x": false, "fits": false, "too wide": true}, clipped)
}

func TestCellsCanBeComparedAsBytes(t *testing.T) {
	assert.EqualValues(t, binary.Size(Cell{}), unsafe.Sizeof(Cell{}), "padding could hold anything")
	assert.True(t, SameCells([]Cell{{}, {Painting: 256}}, []Cell{{}, {Painting: 256}}))
	assert.False(t, SameCells([]Cell{{}, {Painting: 256}}, []Cell{{}, {}}))
}
