// Package font is Reef Console, the bitmap font for the Linux console.
//
// It covers the Latin, Greek and Cyrillic alphabets. A console holds only 256
// glyphs at a time, and Slots chooses which.
//
// Each file in faces has one glyph a line: the code point, a colon, and the
// rows from the top, all in hexadecimal. The font is under the SIL Open Font
// License; see faces/OFL.txt.
package font

//go:generate go run ./generate

import (
	_ "embed" // the faces
	"encoding/hex"
	"strconv"
	"strings"
	"sync"
)

var (
	//go:embed faces/8x16.hex
	face16 string
	//go:embed faces/10x20.hex
	face20 string
	//go:embed faces/12x24.hex
	face24 string
	//go:embed faces/16x32.hex
	face32 string

	smallest = sync.OnceValue(func() *Face { return Load(Size{8, 16}) })
)

// Size is the size of a cell in pixels.
type Size struct{ Width, Height int }

// RowBytes returns how many bytes hold one row of a glyph.
func (s Size) RowBytes() int { return (s.Width + 7) / 8 }

// Sizes returns every size of the font, largest first.
func Sizes() []Size {
	return []Size{{32, 64}, {24, 48}, {20, 40}, {16, 32}, {12, 24}, {10, 20}, {8, 16}}
}

// Face is the font at one size.
type Face struct {
	Size

	doubled bool // made from the face of half the size
	glyphs  map[rune]string
}

// Load returns the face of one of the Sizes.
func Load(size Size) *Face {
	files := map[int]string{16: face16, 20: face20, 24: face24, 32: face32}
	file, drawn := files[size.Height]
	if !drawn {
		file = files[size.Height/2]
	}
	face := &Face{Size: size, doubled: !drawn, glyphs: make(map[rune]string, strings.Count(file, "\n"))}
	for line := range strings.Lines(file) {
		name, rows, _ := strings.Cut(strings.TrimSpace(line), ":")
		if r, err := strconv.ParseUint(name, 16, 16); err == nil { // or it is a comment
			face.glyphs[rune(r)] = rows
		}
	}
	return face
}

// Has reports whether the font has a glyph for r. All sizes have the same ones.
func Has(r rune) bool { return smallest().has(r) }

func (f *Face) has(r rune) bool { return f.glyphs[r] != "" }

// Glyph returns the rows of r from the top, with the leftmost pixel in the
// highest bit. It is empty if the font lacks r.
func (f *Face) Glyph(r rune) []byte {
	rows, err := hex.DecodeString(f.glyphs[r])
	if err != nil || len(rows) == 0 || !f.doubled {
		return rows
	}
	half := Size{f.Width / 2, f.Height / 2}
	large := make([]byte, f.RowBytes()*f.Height)
	for y := range f.Height {
		for x := range f.Width {
			if rows[y/2*half.RowBytes()+x/16]&(0x80>>(x/2%8)) != 0 {
				large[y*f.RowBytes()+x/8] |= 0x80 >> (x % 8)
			}
		}
	}
	return large
}
