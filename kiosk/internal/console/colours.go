package console

import (
	"fmt"
	"math"

	"github.com/gdamore/tcell/v2"

	"keyreef/kiosk/internal/canvas"
)

// ColourMode is a terminal's way of naming colours.
type ColourMode uint8

// The colour modes.
const (
	LinuxColours ColourMode = iota // the palette itself, loaded into a Linux console
	TrueColour
	Colours256
	Colours16 // the terminal's own; the palette's order gives each colour its closest role
)

// The first parameter of each layer's colour codes.
const (
	foreground = 30
	background = 40
)

// layer holds the codes that change the foreground, or the background.
type layer struct {
	hue [canvas.Colours]string
	// A Linux console has eight hues, and a switch that brightens them.
	dim, bright string
	current     canvas.Colour
}

// unknownColour is a layer's colour until a code has set it.
const unknownColour = canvas.Colour(canvas.Colours)

func newLayer(mode ColourMode, base int) layer {
	l := layer{current: unknownColour}
	for colour := range canvas.Colour(canvas.Colours) {
		l.hue[colour] = hueCode(mode, base, colour)
	}
	switch {
	case mode == LinuxColours && base == foreground:
		l.dim, l.bright = "22;", "1;" // bold
	case mode == LinuxColours:
		l.dim, l.bright = "25;", "5;" // blink, which a framebuffer shows as a bright background
	}
	return l
}

func hueCode(mode ColourMode, base int, colour canvas.Colour) string {
	switch {
	case mode == TrueColour:
		rgb := colour.RGB()
		return fmt.Sprintf("%d;2;%d;%d;%d;", base+8, rgb.R, rgb.G, rgb.B)
	case mode == Colours256:
		return fmt.Sprintf("%d;5;%d;", base+8, nearestOf256(colour))
	case mode == Colours16 && isBright(colour):
		base += 60
	}
	return fmt.Sprintf("%d;", base+int(colour%8))
}

func isBright(colour canvas.Colour) bool { return colour >= 8 }

// change appends the parameters that select a colour, each ending in a semicolon.
func (l *layer) change(out []byte, colour canvas.Colour) []byte {
	if colour == l.current {
		return out
	}
	if l.current == unknownColour || isBright(l.current) != isBright(colour) {
		if isBright(colour) {
			out = append(out, l.bright...)
		} else {
			out = append(out, l.dim...)
		}
	}
	l.current = colour
	return append(out, l.hue[colour]...)
}

// nearestOf256 leaves out the first sixteen colours, which themes redefine.
func nearestOf256(colour canvas.Colour) int {
	want := colour.RGB()
	nearest, least := 0, int32(math.MaxInt32)
	for index := 16; index < 256; index++ {
		r, g, b := tcell.PaletteColor(index).RGB()
		r, g, b = r-int32(want.R), g-int32(want.G), b-int32(want.B)
		if distance := r*r + g*g + b*b; distance < least {
			nearest, least = index, distance
		}
	}
	return nearest
}
