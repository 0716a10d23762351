package sharp

import (
	"bytes"
	"image"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/framebuffer"
)

// tile is the pixels of one cell. Equal tiles are the same pointer.
type tile struct {
	pixels string // in the screen's format, row by row
	rgba   []byte // the same for painting on; only the tiles of plain cells have it
}

// tileSet makes tiles, and keeps each once.
type tileSet struct {
	format  framebuffer.Format
	cell    image.Point
	known   map[string]*tile
	plains  [canvas.Colours][canvas.Colours]*tile // by the colours of the upper and lower half
	encoded []byte
}

func newTileSet(format framebuffer.Format, cell image.Point) *tileSet {
	return &tileSet{format: format, cell: cell, known: map[string]*tile{}, encoded: make([]byte, cell.X*cell.Y*format.Bytes)}
}

func (s *tileSet) bytes() int { return len(s.known) * len(s.encoded) }

// empty forgets all tiles but the plain ones.
func (s *tileSet) empty() {
	s.known = map[string]*tile{}
	for upper := range s.plains {
		s.restore(s.plains[upper][:])
	}
}

func (s *tileSet) restore(tiles []*tile) {
	for _, t := range tiles {
		if t != nil {
			s.known[t.pixels] = t
		}
	}
}

// intern returns the tile with the pixels that were last encoded.
func (s *tileSet) intern() *tile {
	t := s.known[string(s.encoded)]
	if t == nil {
		t = &tile{pixels: string(s.encoded)}
		s.known[t.pixels] = t
	}
	return t
}

// plain returns the tile of a cell without a letter.
func (s *tileSet) plain(upper, lower canvas.Colour) *tile {
	if s.plains[upper][lower] == nil {
		var rgba []byte
		for _, half := range []canvas.Colour{upper, lower} {
			rgb := half.RGB()
			rgba = append(rgba, bytes.Repeat([]byte{rgb.R, rgb.G, rgb.B, rgb.A}, s.cell.X*s.cell.Y/2)...)
		}
		s.format.Encode(s.encoded, rgba)
		s.plains[upper][lower] = s.intern()
		s.plains[upper][lower].rgba = rgba
	}
	return s.plains[upper][lower]
}

// draw puts a tile on a cell of an image.
func (s *tileSet) draw(dst *image.RGBA, x, y int, t *tile) {
	at, wide, narrow := dst.PixOffset(x*s.cell.X, y*s.cell.Y), 4*s.cell.X, s.format.Bytes*s.cell.X
	for row := range s.cell.Y {
		if to := dst.Pix[at+row*dst.Stride:][:wide]; t.rgba != nil {
			copy(to, t.rgba[row*wide:])
		} else {
			s.format.Decode(to, t.pixels[row*narrow:][:narrow])
		}
	}
}

// cut returns the tile of a cell of an image, which is often still the one beneath.
func (s *tileSet) cut(src *image.RGBA, x, y int, beneath *tile) *tile {
	at, wide, narrow := src.PixOffset(x*s.cell.X, y*s.cell.Y), 4*s.cell.X, s.format.Bytes*s.cell.X
	untouched := beneath.rgba != nil
	for row := 0; untouched && row < s.cell.Y; row++ {
		untouched = bytes.Equal(src.Pix[at+row*src.Stride:][:wide], beneath.rgba[row*wide:][:wide])
	}
	if untouched {
		return beneath
	}
	for row := range s.cell.Y {
		s.format.Encode(s.encoded[row*narrow:], src.Pix[at+row*src.Stride:][:wide])
	}
	return s.intern()
}

// areaOf turns cells into pixels.
func (s *tileSet) areaOf(cells image.Rectangle) image.Rectangle {
	return image.Rect(cells.Min.X*s.cell.X, cells.Min.Y*s.cell.Y, cells.Max.X*s.cell.X, cells.Max.Y*s.cell.Y)
}

// cellsOf returns the cells that some pixels touch.
func (s *tileSet) cellsOf(area image.Rectangle) image.Rectangle {
	if area.Empty() {
		return image.Rectangle{}
	}
	end := area.Max.Add(s.cell).Sub(image.Pt(1, 1))
	return image.Rect(area.Min.X/s.cell.X, area.Min.Y/s.cell.Y, end.X/s.cell.X, end.Y/s.cell.Y)
}
