package sharp_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/framebuffer"
	"keyreef/kiosk/internal/sharp"
	"keyreef/kiosk/internal/story"
)

var cell = image.Pt(8, 16)

// spot is a square that leaves the rest of its cells as they are.
type spot struct {
	at      image.Point
	colour  color.RGBA
	painted *int // counts pixels
}

func (s spot) area() image.Rectangle { return image.Rect(0, 0, 11, 11).Add(s.at) }

func (s spot) Paint(dst *image.RGBA) {
	*s.painted += dst.Rect.Dx() * dst.Rect.Dy()
	draw.Draw(dst, s.area(), image.NewUniform(s.colour), image.Point{}, draw.Src)
}

type movingSpot struct{ spot }

func (s movingSpot) Changes(old canvas.Painting) []image.Rectangle {
	return []image.Rectangle{s.area(), old.(movingSpot).area()}
}

func newScreen(format framebuffer.Format) (*canvas.Grid, framebuffer.Buffer) {
	const padding = 24
	grid, size := canvas.NewGrid(12, 5), image.Pt(12*cell.X+3, 5*cell.Y+7)
	grid.CellSize = cell
	stride := size.X*format.Bytes + padding
	return grid, framebuffer.Buffer{Pixels: make([]byte, stride*size.Y), Stride: stride, Size: size, Format: format}
}

func scribble(c canvas.Canvas, random *rand.Rand, painted *int) {
	for range random.IntN(7) {
		part := c.Slice(random.IntN(4)*3-1, random.IntN(3)*2-1, 3+random.IntN(2)*4, 3)
		s := spot{image.Pt(random.IntN(4)*7-3, random.IntN(4)*11-3), color.RGBA{uint8(random.IntN(3) * 101), 7, 222, 0xff}, painted}
		switch random.IntN(5) {
		case 0:
			part.Paint(s)
		case 1, 2:
			part.Paint(movingSpot{s})
		case 3:
			part.Block(1, random.IntN(3), 2, 3, canvas.Colour(random.IntN(canvas.Colours)))
		default:
			part.Text(0, 1, "ab", canvas.White)
		}
	}
}

// The console is played by copying the other cells from the picture that is wanted.
func TestRandomFramesReachTheScreenExactly(t *testing.T) {
	xbgr := framebuffer.XRGB8888
	xbgr.Red, xbgr.Blue = xbgr.Blue, xbgr.Red
	for _, format := range []framebuffer.Format{framebuffer.RGB565, framebuffer.RGB888, framebuffer.XRGB8888, xbgr} {
		t.Run(fmt.Sprint(format), func(t *testing.T) {
			grid, screen := newScreen(format)
			layer, random, painted := sharp.NewLayer(screen, cell), rand.New(rand.NewPCG(1, 2)), 0
			wanted := make([]byte, len(screen.Pixels))
			for frame := range 400 {
				grid.Clear()
				scribble(grid.Canvas(), random, &painted)
				if frame%50 == 0 {
					clear(screen.Pixels)
					layer.Forget()
				}
				picture := story.Render(grid)
				for y := range picture.Rect.Dy() {
					format.Encode(wanted[y*screen.Stride:], picture.Pix[y*picture.Stride:][:picture.Stride])
					for x, c := range grid.Row(y / cell.Y) {
						if at := y*screen.Stride + x*cell.X*format.Bytes; c.Painting == 0 {
							copy(screen.Pixels[at:], wanted[at:][:cell.X*format.Bytes])
						}
					}
				}
				layer.Show(grid)
				require.True(t, string(wanted) == string(screen.Pixels), "frame %d", frame)
			}
		})
	}
}

func TestLittleIsPaintedAgain(t *testing.T) {
	grid, screen := newScreen(framebuffer.XRGB8888)
	layer := sharp.NewLayer(screen, cell)
	var painted int
	show := func(x int) (cells int, wrote bool) {
		painted = 0
		grid.Clear()
		grid.Canvas().Paint(movingSpot{spot{image.Pt(x, 0), canvas.Red.RGB(), &painted}})
		wrote = layer.Show(grid)
		return painted / (cell.X * cell.Y), wrote
	}
	for _, step := range []struct {
		what     string
		x, cells int
		wrote    bool
	}{
		{"a new painting", 0, 12 * 5, true},
		{"the same again", 0, 0, false},
		{"a change", 32, 2 + 2, true},
		{"back to one that is known", 0, 0, true},
	} {
		cells, wrote := show(step.x)
		assert.Equal(t, step.cells, cells, step.what)
		assert.Equal(t, step.wrote, wrote, step.what)
	}
}

func TestWhatIsExpectedIsPaintedAhead(t *testing.T) {
	grid, screen := newScreen(framebuffer.XRGB8888)
	layer := sharp.NewLayer(screen, cell)
	var painted int
	at := func(x int) func(canvas.Canvas) {
		return func(c canvas.Canvas) { c.Paint(movingSpot{spot{image.Pt(x, 0), canvas.Red.RGB(), &painted}}) }
	}
	at(0)(grid.Canvas().Inset(1, 1))
	grid.Canvas().Inset(1, 1).Expect(at(32))
	layer.Show(grid)
	before := string(screen.Pixels)
	layer.PaintAhead(grid)
	assert.True(t, before == string(screen.Pixels), "it does not show yet")

	painted = 0
	grid.Clear()
	at(32)(grid.Canvas().Inset(1, 1))
	assert.True(t, layer.Show(grid))
	assert.Zero(t, painted)
}
