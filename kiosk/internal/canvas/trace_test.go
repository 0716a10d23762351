package canvas

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWordsAreClippedUnlessAllOfThemCanBeRead(t *testing.T) {
	for _, test := range []struct {
		what    string
		x, y    int
		colour  Colour
		then    func(Canvas)
		clipped bool
	}{
		{"to the last column", 3, 1, White, nil, false},
		{"over the right edge", 4, 0, White, nil, true},
		{"over the left edge", -1, 0, White, nil, true},
		{"below", 0, 2, White, nil, true},
		{"in the colour behind them", 0, 0, Ink, nil, true},
		{"under a pixel", 0, 0, White, func(c Canvas) { c.Pixel(2, 1, Red) }, true},
		{"under other words", 0, 0, White, func(c Canvas) { c.Unlabelled().Text(2, 0, "x", Red) }, true},
		{"with a pixel in their space", 0, 0, White, func(c Canvas) { c.Pixel(1, 0, Red) }, false},
	} {
		grid := NewGrid(10, 4)
		grid.Trace()
		c := grid.Canvas().Inset(2, 1)
		c.Text(test.x, test.y, "ä b", test.colour)
		if test.then != nil {
			test.then(c)
		}
		assert.Equal(t, []Label{{Words, "ä b", 2 + test.x, 1 + test.y, test.clipped}}, grid.Labels(), test.what)
	}
}

func TestPicturesAreMeasuredInHalfCells(t *testing.T) {
	grid := NewGrid(4, 2)
	grid.Trace()
	for _, pixelY := range []int{-1, 0, 1, 2} {
		grid.Canvas().LabelPixels(Picture, "crab", 0, pixelY, 4, 3)
	}
	var clipped []bool
	for _, label := range grid.Labels() {
		clipped = append(clipped, label.Clipped)
	}
	assert.Equal(t, []bool{true, false, false, true}, clipped)
}

func TestCoverForgetsOnlyTheLabelsItTouches(t *testing.T) {
	grid := NewGrid(12, 2)
	grid.Trace()
	c := grid.Canvas()
	c.Text(0, 0, "left", White)
	c.Text(8, 0, "far", White)
	c.Text(0, 1, "under", White)
	c.Slice(4, 0, 4, 2).Cover()
	assert.Equal(t, []Label{{Words, "left", 0, 0, false}, {Words, "far", 8, 0, false}}, grid.Labels())
}

func TestOnlyATracedFrameKeepsLabels(t *testing.T) {
	grid := NewGrid(10, 1)
	draw := func() { grid.Canvas().Centre(0, "hello", White) }
	assert.Zero(t, testing.AllocsPerRun(10, draw))
	assert.Empty(t, grid.Labels())
	grid.Trace()
	draw()
	require.Len(t, grid.Labels(), 1)
	grid.Trace()
	assert.Empty(t, grid.Labels())
}
