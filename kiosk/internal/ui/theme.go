package ui

import (
	"keyreef/input/layout"
	"keyreef/kiosk/internal/art"
	"keyreef/kiosk/internal/canvas"
)

// Backdrop is behind every picture: all art is drawn to stand out on it.
const Backdrop = canvas.Sky

// Theme is how one child likes the screen.
type Theme struct {
	Palette
	Skin       art.Skin
	LargeText  bool
	LessMotion bool
	HideSpeed  bool

	WideSpacing bool // of the text to type; the teacher's choice
}

// Palette gives each job on the screen its colour. Whatever a colour says, a
// shape or a word says as well.
type Palette struct {
	Scenery bool // plants behind the screen's content

	Bar, BarText  canvas.Colour // the top and bottom rows
	Text, Soft    canvas.Colour // words on the backdrop or a panel
	Panel         canvas.Colour
	Chosen        canvas.Colour // the frame round a choice
	Good, Warning canvas.Colour // strong, and still growing

	Paper, Waiting, Typed, Missed canvas.Colour // the text to type
	Cursor, AtCursor              canvas.Colour // and of the sharp key and finger that go with it

	Fingers [layout.RightLittle + 1]canvas.Colour
}

// PaletteNames are the stored names of the palettes. The first is the default.
var PaletteNames = []string{"", "contrast", "colour-safe"}

// PaletteNamed returns the palette of that name, or the default.
func PaletteNamed(name string) Palette {
	p := Palette{
		Scenery: true,
		Bar:     canvas.Navy, BarText: canvas.White, Text: canvas.Ink, Soft: canvas.Navy,
		Panel: canvas.White, Chosen: canvas.Orange, Good: canvas.Green, Warning: canvas.Yellow,
		Paper: canvas.White, Waiting: canvas.Ink, Typed: canvas.Forest, Missed: canvas.Brown,
		Cursor: canvas.Blue, AtCursor: canvas.White,
	}
	p.colourFingers(canvas.Pink, canvas.Orange, canvas.Green, canvas.Yellow, canvas.Teal)
	switch name {
	case "contrast":
		p.Scenery = false
		p.Bar, p.Soft, p.Chosen = canvas.Ink, canvas.Ink, canvas.Ink
		p.Paper, p.Waiting, p.Typed, p.Missed = canvas.Ink, canvas.White, canvas.Green, canvas.Pink
		p.Cursor, p.AtCursor = canvas.Yellow, canvas.Ink
		p.colourFingers(canvas.Pink, canvas.Yellow, canvas.Green, canvas.Sky, canvas.Orange)
	case "colour-safe":
		// Blue against yellow and light against dark survive red-green blindness.
		p.Chosen, p.Good, p.Typed = canvas.Navy, canvas.Sky, canvas.Blue
		p.colourFingers(canvas.Sky, canvas.Orange, canvas.Pink, canvas.Yellow, canvas.Sky)
	}
	return p
}

// colourFingers gives both hands the same colours, but for the index fingers,
// whose keys lie side by side.
func (p *Palette) colourFingers(little, ring, middle, leftIndex, rightIndex canvas.Colour) {
	p.Fingers = [...]canvas.Colour{little, ring, middle, leftIndex, canvas.Sand, rightIndex, middle, ring, little}
}

// DefaultTheme is the look of screens that belong to no child.
func DefaultTheme() Theme { return Theme{Palette: PaletteNamed(""), Skin: art.SkinNamed("")} }
