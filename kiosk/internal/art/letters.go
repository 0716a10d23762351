package art

import (
	"math/bits"

	"golang.org/x/text/unicode/norm"

	"keyreef/kiosk/internal/canvas"
)

// LetterHeight is the height of a line of big letters in pixel rows: 2 for the
// accents of capitals, 1 gap, 7 for capitals (the last 5 for small letters) and
// 2 for descenders.
const LetterHeight = 12

// letterGap is the space between two letters.
const letterGap = 1

// HasLetter reports whether a character has a shape of its own. Any other is
// drawn as a friendly box.
func HasLetter(r rune) bool {
	_, ok := font()[r]
	return ok
}

// LetterWidth returns a letter's width in pixels, without the gap after it.
func LetterWidth(r rune) int { return glyphOf(r).width }

// TextWidth returns a text's width in pixels, with gaps only between letters.
func TextWidth(text string, scale int) int {
	width := 0
	for _, r := range norm.NFC.String(text) {
		width += LetterWidth(r) + letterGap
	}
	return max(width-letterGap, 0) * scale
}

// DrawLetter paints one letter and leaves no mark. The line's top is at pixelY.
func DrawLetter(c canvas.Canvas, x, pixelY int, r rune, colour canvas.Colour, scale int) {
	for y, row := range glyphOf(r).rows {
		for ; row != 0; row &= row - 1 {
			c.Block(x+bits.TrailingZeros16(row)*scale, pixelY+y*scale, scale, scale, colour)
		}
	}
}

// DrawText paints one line and returns the column where a next letter would
// start. Its mark covers only the rows with ink, so the empty rows above and
// below may hang over the canvas's edge.
func DrawText(c canvas.Canvas, x, pixelY int, text string, colour canvas.Colour, scale int) int {
	next, top, bottom := x, LetterHeight, 0
	for _, r := range norm.NFC.String(text) {
		DrawLetter(c, next, pixelY, r, colour, scale)
		g := glyphOf(r)
		next += (g.width + letterGap) * scale
		top, bottom = min(top, g.top()), max(bottom, g.bottom())
	}
	if top < bottom {
		c.LabelPixels(canvas.BigWords, text, x, pixelY+top*scale, next-x-letterGap*scale, (bottom-top)*scale)
	}
	return next
}
