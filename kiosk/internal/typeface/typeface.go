// Package typeface turns text into smooth letters, for the screen and for paper.
//
// Latin and Cyrillic letters are Andika Bold 6.101, which was made for new
// readers; its licence is andika/OFL.txt. Other scripts come from the system's
// Noto fonts, joined and in their own direction. A font is opened when a text
// first needs it, and each line and each glyph is worked out once.
//
// Lengths are ems, from the start of the baseline, and a size is the pixels in
// an em. Everything is safe for concurrent use.
package typeface

import (
	"image"
	"image/color"
	"unicode"

	"keyreef/kiosk/internal/vector"
)

// Line is a text set from left to right as it is seen. It is shared, and never changes.
type Line struct {
	Width float32
	// Complete is false if no font here has one of the characters, which then shows as a box.
	Complete bool

	glyphs []placed
	ink    func() (least, most vector.Point)
}

type placed struct {
	glyph
	at vector.Point
}

var (
	lines   vector.Cache[string, *Line]
	letters vector.Cache[rune, *Line]
	masks   vector.Cache[sized, *image.Alpha]
)

type sized struct {
	glyph
	size int
}

// Set returns a text as a line.
func Set(text string) *Line {
	return lines.Get(text, func() *Line { return shape(Runs(text)...) })
}

// Letter returns one character as a line.
func Letter(r rune) *Line {
	return letters.Get(r, func() *Line { return shape(Run{Text: string(r)}) })
}

// Draw paints the line with the start of its baseline at a point.
func (l *Line) Draw(dst *image.RGBA, at image.Point, size int, colour color.RGBA) {
	l.stamp(dst.Rect, at, size, func(mask *image.Alpha, at image.Point) { vector.Stamp(dst, mask, at, colour) })
}

// DrawReadable paints the line in black or white, whichever is clearer on each pixel.
func (l *Line) DrawReadable(dst *image.RGBA, at image.Point, size int) {
	l.stamp(dst.Rect, at, size, func(mask *image.Alpha, at image.Point) { vector.StampReadable(dst, mask, at) })
}

func (l *Line) stamp(clip image.Rectangle, start image.Point, size int, stamp func(*image.Alpha, image.Point)) {
	for _, g := range l.glyphs {
		if at := start.Add(g.at.Mul(float32(size)).Pixel()); at.In(clip.Inset(-2 * size)) {
			stamp(masks.Get(sized{g.glyph, size}, func() *image.Alpha { return g.outline().Mask(float32(size)) }), at)
		}
	}
}

// Outline returns the shapes of all the line's letters.
func (l *Line) Outline() vector.Path {
	var path vector.Path
	for _, g := range l.glyphs {
		for _, step := range g.outline() {
			step.To = step.To.Add(g.at)
			if step.Kind == vector.Curve {
				step.Controls = [2]vector.Point{step.Controls[0].Add(g.at), step.Controls[1].Add(g.at)}
			}
			path = append(path, step)
		}
	}
	return path
}

// Height returns how far the letters reach above and below the baseline.
func (l *Line) Height() (above, below float32) {
	least, most := l.ink()
	return -least.Y, most.Y
}

// Ink returns the pixels that Draw may touch, from the start of the baseline.
func (l *Line) Ink(size int) image.Rectangle {
	least, most := l.ink()
	return image.Rectangle{least.Mul(float32(size)).Pixel(), most.Mul(float32(size)).Pixel()}.Inset(-1)
}

// Foreign reports whether a character belongs to a script other than those that
// lessons and screens are written in: Latin, and the Cyrillic of the Slavic languages.
func Foreign(r rune) bool {
	return r >= 0x370 && (unicode.IsLetter(r) || unicode.IsMark(r)) && !isOurs(r)
}

func isOurs(r rune) bool {
	return unicode.Is(unicode.Latin, r) || r >= 'Ѐ' && r <= 'џ' || r == 'Ґ' || r == 'ґ'
}
