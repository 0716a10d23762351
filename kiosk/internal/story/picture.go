package story

import (
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"

	"github.com/stretchr/testify/require"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/console/font"
)

// Picture writes the frame as NAME.png, in the console's font, if pictures are
// asked for. If the sharp layer shows anything, NAME-sharp.png has that.
func (s *Story) Picture(name string) {
	folder := os.Getenv("KEYREEF_PICTURES")
	if folder == "" {
		return
	}
	require.NoError(s.T, os.MkdirAll(folder, 0o755))
	for _, grid := range []*canvas.Grid{s.Grid, s.other} {
		path := filepath.Join(folder, name)
		if len(grid.Paintings) > 0 {
			path += "-sharp"
		}
		file, err := os.Create(path + ".png")
		require.NoError(s.T, err)
		require.NoError(s.T, png.Encode(file, Render(grid)))
		require.NoError(s.T, file.Close())
	}
}

// cellOf returns the font of a usual screen with that many cells: 1920x1080 or 800x480.
func cellOf(grid *canvas.Grid) font.Size {
	if grid.Width == 120 {
		return font.Size{Width: 16, Height: 32}
	}
	return font.Size{Width: 8, Height: 16}
}

// Render returns a frame as a Linux console would show it.
func Render(grid *canvas.Grid) *image.RGBA {
	size := cellOf(grid)
	if grid.Canvas().Sharp() {
		size = font.Size{Width: grid.CellSize.X, Height: grid.CellSize.Y}
	}
	var paintings []*image.RGBA
	// drawPainted draws the part of a painting that lies over one cell of the grid.
	drawPainted := func(dst *image.RGBA, area image.Rectangle, number uint16, at image.Point) {
		draw.Draw(dst, area, paintings[number-1], grid.ScreenPoint(at.Sub(grid.Paintings[number-1].Cells.Min)), draw.Src)
	}
	areaOf := func(at image.Point) image.Rectangle {
		return image.Rect(at.X*size.Width, at.Y*size.Height, (at.X+1)*size.Width, (at.Y+1)*size.Height)
	}
	for _, placed := range grid.Paintings {
		dst := image.NewRGBA(image.Rectangle{Max: grid.ScreenPoint(placed.Cells.Size())})
		for i, cell := range placed.Beneath {
			at := image.Pt(i%placed.Cells.Dx(), i/placed.Cells.Dx())
			if cell.Painting != 0 {
				drawPainted(dst, areaOf(at), cell.Painting, at.Add(placed.Cells.Min))
			} else {
				drawHalves(dst, areaOf(at), cell)
			}
		}
		placed.Painting.Paint(dst)
		paintings = append(paintings, dst)
	}
	face := font.Load(size)
	picture := image.NewRGBA(image.Rect(0, 0, grid.Width*size.Width, grid.Height*size.Height))
	for i, cell := range grid.Cells {
		at := image.Pt(i%grid.Width, i/grid.Width)
		if cell.Painting != 0 {
			drawPainted(picture, areaOf(at), cell.Painting, at)
		} else {
			drawGlyph(picture, areaOf(at).Min, face, cell)
		}
	}
	return picture
}

func drawHalves(dst *image.RGBA, area image.Rectangle, cell canvas.Cell) {
	upper, lower := cell.Halves()
	draw.Draw(dst, area, image.NewUniform(upper.RGB()), image.Point{}, draw.Src)
	area.Min.Y += area.Dy() / 2
	draw.Draw(dst, area, image.NewUniform(lower.RGB()), image.Point{}, draw.Src)
}

func drawGlyph(picture *image.RGBA, corner image.Point, face *font.Face, cell canvas.Cell) {
	rows := face.Glyph(cell.Rune)
	for y := range face.Height {
		for x := range face.Width {
			colour := cell.Bg
			if len(rows) > 0 && rows[y*face.RowBytes()+x/8]&(0x80>>(x%8)) != 0 {
				colour = cell.Fg
			}
			picture.SetRGBA(corner.X+x, corner.Y+y, colour.RGB())
		}
	}
}
