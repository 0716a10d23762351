package main

import (
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"
	"os"
)

// The tables of an X11 PCF file that matter here, and the bits of a table's format.
const (
	bitmapsTable   = 1 << 3
	encodingsTable = 1 << 5

	paddingBits = 0b0011
	bigEndian   = 0b1100 // in bytes and in bits
	noGlyph     = 0xffff
)

// readPCF returns the glyphs of a gzipped font in which each fills the whole cell.
func readPCF(path string, width, height int) (map[rune][]byte, error) {
	file, err := gunzip(path)
	if err != nil {
		return nil, err
	}
	bitmaps, encodings := table(file, bitmapsTable), table(file, encodingsTable)
	if bitmaps == nil || encodings == nil {
		return nil, fmt.Errorf("%s is not a big-endian PCF font", path)
	}
	long := func(i int) int { return int(binary.BigEndian.Uint32(bitmaps[4+4*i:])) }
	short := func(i int) int { return int(binary.BigEndian.Uint16(encodings[4+2*i:])) }

	// A count, an offset for each glyph and four sizes come before the pixels.
	pixels := bitmaps[4+4*(1+long(0)+4):]
	rowBytes, padding := (width+7)/8, 1<<(bitmaps[0]&paddingBits)
	stride := (rowBytes + padding - 1) / padding * padding

	// The ranges of the low and high byte and a default come before the indices.
	glyphs, entry := map[rune][]byte{}, 5
	for high := short(2); high <= short(3); high++ {
		for low := short(0); low <= short(1); low++ {
			if index, r := short(entry), rune(high<<8|low); index != noGlyph {
				for y := range height {
					glyphs[r] = append(glyphs[r], pixels[long(1+index)+y*stride:][:rowBytes]...)
				}
			}
			entry++
		}
	}
	return glyphs, nil
}

// table returns a big-endian table, starting with its format, or nil.
func table(file []byte, kind uint32) []byte {
	if len(file) < 8 || string(file[:4]) != "\x01fcp" {
		return nil
	}
	for i := range binary.LittleEndian.Uint32(file[4:]) {
		entry := file[8+16*i:] // kind, format, size, offset
		if binary.LittleEndian.Uint32(entry) == kind && entry[4]&bigEndian == bigEndian {
			return file[binary.LittleEndian.Uint32(entry[12:]):]
		}
	}
	return nil
}

func gunzip(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return io.ReadAll(unpacked)
}
