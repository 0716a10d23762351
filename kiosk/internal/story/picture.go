package story

import (
	"image"
	"image/png"
	"os"
	"path/filepath"

	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console/font"
)

// Picture writes the frame as NAME.png, in the console's font, if pictures are asked for.
func (s *Story) Picture(name string) {
	folder := os.Getenv("KEYREEF_PICTURES")
	if folder == "" {
		return
	}
	require.NoError(s.T, os.MkdirAll(folder, 0o755))
	file, err := os.Create(filepath.Join(folder, name+".png"))
	require.NoError(s.T, err)
	require.NoError(s.T, png.Encode(file, render(s.Grid)))
	require.NoError(s.T, file.Close())
}

func render(grid *canvas.Grid) image.Image {
	size := font.Size{Width: 8, Height: 16}
	face := font.Load(size)
	picture := image.NewRGBA(image.Rect(0, 0, grid.Width*size.Width, grid.Height*size.Height))
	for i, cell := range grid.Cells {
		left, top, rows := i%grid.Width*size.Width, i/grid.Width*size.Height, face.Glyph(cell.Rune)
		for y := range size.Height {
			for x := range size.Width {
				colour := cell.Bg
				if y < len(rows) && rows[y]&(0x80>>x) != 0 {
					colour = cell.Fg
				}
				picture.SetRGBA(left+x, top+y, colour.RGB())
			}
		}
	}
	return picture
}
