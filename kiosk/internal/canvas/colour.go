package canvas

import "image/color"

// Colour is one of the sixteen colours that a Linux console can show at once.
// Art and themes all choose from this one palette, so children with different
// themes can share a screen.
type Colour uint8

// The palette.
const (
	Ink Colour = iota
	Red
	Forest
	Brown
	Navy
	Violet
	Teal
	Sand
	Grey
	Orange
	Green
	Yellow
	Blue
	Pink
	Sky
	White

	// Colours is the size of the palette.
	Colours = 16
)

var palette = [Colours]struct {
	letter rune
	rgb    uint32
}{
	Ink:    {'k', 0x14182b},
	Red:    {'r', 0xe5433c},
	Forest: {'f', 0x1f7a45},
	Brown:  {'u', 0x8c5530},
	Navy:   {'n', 0x143f78},
	Violet: {'v', 0x9a68e0},
	Teal:   {'t', 0x1fb5a8},
	Sand:   {'a', 0xf6dca8},
	Grey:   {'e', 0x8793a8},
	Orange: {'o', 0xff8f2b},
	Green:  {'g', 0x6fd04b},
	Yellow: {'y', 0xffd93b},
	Blue:   {'b', 0x1d6cd2},
	Pink:   {'p', 0xff9ec4},
	Sky:    {'s', 0xa8e4f7},
	White:  {'w', 0xffffff},
}

// RGB returns the colour as a screen or a printer should show it.
func (c Colour) RGB() color.RGBA {
	rgb := palette[c].rgb
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// ColourOf returns the colour that a letter stands for in a picture file.
func ColourOf(letter rune) (Colour, bool) {
	for c, entry := range palette {
		if entry.letter == letter {
			return Colour(c), true
		}
	}
	return Ink, false
}
