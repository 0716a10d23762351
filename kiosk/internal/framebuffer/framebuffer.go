// Package framebuffer gives the pixels of a Linux console as memory.
package framebuffer

import (
	"encoding/binary"
	"image"
	"math/bits"
)

// Buffer is the pixels of a screen, row by row.
type Buffer struct {
	Pixels []byte
	Stride int // bytes from one row to the next, which may be more than the row needs
	Size   image.Point
	Format Format
}

// Format is how a pixel is stored: as a little-endian number of two, three or four bytes.
type Format struct {
	Bytes                   int
	Red, Green, Blue, Alpha Channel
}

// Channel is some bits of a pixel.
type Channel struct{ Offset, Length uint32 }

// The usual formats. A Pi's console often has the first.
var (
	RGB565   = Format{Bytes: 2, Red: Channel{11, 5}, Green: Channel{5, 6}, Blue: Channel{0, 5}}
	RGB888   = Format{Bytes: 3, Red: Channel{16, 8}, Green: Channel{8, 8}, Blue: Channel{0, 8}}
	XRGB8888 = Format{Bytes: 4, Red: Channel{16, 8}, Green: Channel{8, 8}, Blue: Channel{0, 8}}
)

// valid reports whether Encode can write the format.
func (f Format) valid() bool {
	for _, c := range []Channel{f.Red, f.Green, f.Blue} {
		if c.Length < 4 || c.Length > 8 || int(c.Offset+c.Length) > 8*f.Bytes {
			return false
		}
	}
	return f.Bytes >= 2 && f.Bytes <= 4
}

// Encode turns the pixels of an image.RGBA into this format. It drops low bits
// as the console does, so that a painting's colours match the cells round it.
func (f Format) Encode(dst, rgba []byte) {
	switch f {
	case XRGB8888:
		for ; len(rgba) >= 4 && len(dst) >= 4; dst, rgba = dst[4:], rgba[4:] {
			binary.LittleEndian.PutUint32(dst, bits.ReverseBytes32(binary.LittleEndian.Uint32(rgba))>>8)
		}
	case RGB565:
		for ; len(rgba) >= 4 && len(dst) >= 2; dst, rgba = dst[2:], rgba[4:] {
			binary.LittleEndian.PutUint16(dst, uint16(rgba[0]>>3)<<11|uint16(rgba[1]>>2)<<5|uint16(rgba[2]>>3))
		}
	default:
		opaque := uint32(1<<f.Alpha.Length-1) << f.Alpha.Offset
		for ; len(rgba) >= 4; dst, rgba = dst[f.Bytes:], rgba[4:] {
			pixel := f.Red.pack(rgba[0]) | f.Green.pack(rgba[1]) | f.Blue.pack(rgba[2]) | opaque
			for i := range f.Bytes {
				dst[i] = byte(pixel >> (8 * i))
			}
		}
	}
}

// Decode turns pixels of this format into those of an image.RGBA.
func (f Format) Decode(rgba []byte, pixels string) {
	for ; len(pixels) >= f.Bytes; rgba, pixels = rgba[4:], pixels[f.Bytes:] {
		var pixel uint32
		for i := range f.Bytes {
			pixel |= uint32(pixels[i]) << (8 * i)
		}
		rgba[0], rgba[1], rgba[2], rgba[3] = f.Red.unpack(pixel), f.Green.unpack(pixel), f.Blue.unpack(pixel), 0xff
	}
}

func (c Channel) pack(value byte) uint32 { return uint32(value) >> (8 - c.Length) << c.Offset }

func (c Channel) unpack(pixel uint32) byte {
	high := byte(pixel >> c.Offset << (8 - c.Length))
	return high | high>>c.Length
}
