package story

import (
	"bytes"
	"image"

	"keyreef/kiosk/internal/framebuffer"
	"keyreef/kiosk/internal/sharp"
)

// CheckPixels makes the story sharp, and sends each later frame through a real
// sharp layer, whose pixels must be those of the frame painted afresh. That finds
// a painting whose Changes leave something out. It is slow, so it suits short
// stories, and the display must keep its size.
func (s *Story) CheckPixels() {
	cell := image.Pt(cellOf(s.Grid).Width, cellOf(s.Grid).Height)
	screen := image.NewRGBA(image.Rect(0, 0, s.Grid.Width*cell.X, s.Grid.Height*cell.Y))
	channel := func(offset uint32) framebuffer.Channel { return framebuffer.Channel{Offset: offset, Length: 8} }
	layer := sharp.NewLayer(framebuffer.Buffer{
		Pixels: screen.Pix, Stride: screen.Stride, Size: screen.Rect.Max,
		Format: framebuffer.Format{Bytes: 4, Red: channel(0), Green: channel(8), Blue: channel(16), Alpha: channel(24)},
	}, cell)
	s.Sharp, s.afterFrame = true, func() {
		s.T.Helper()
		layer.Show(s.Grid)
		layer.PaintAhead(s.Grid)
		wanted := Render(s.Grid)
		for y := range screen.Rect.Dy() {
			for x, c := range s.Grid.Row(y / cell.Y) {
				if at := screen.PixOffset(x*cell.X, y); c.Painting != 0 && !bytes.Equal(screen.Pix[at:][:4*cell.X], wanted.Pix[at:][:4*cell.X]) {
					s.T.Fatalf("%T is stale in column %d, row %d", s.Grid.Paintings[c.Painting-1].Painting, x, y/cell.Y)
				}
			}
		}
	}
}
