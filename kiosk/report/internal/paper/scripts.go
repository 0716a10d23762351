package paper

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"keyreef/kiosk/internal/typeface"
	"keyreef/kiosk/internal/vector"
)

// blank stands for letters that no font here has. It is a line for a pen.
const blank = "______"

// inOwnFont reports whether DejaVu sets a character rightly. It has Arabic and
// Hebrew, but the PDF library can neither join them nor set them from the right.
func inOwnFont(r rune) bool {
	if r < 0x180 {
		return true
	}
	if r > 0xffff || unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Nko, unicode.Cf) {
		return false
	}
	var buffer sfnt.Buffer
	for _, face := range faces() {
		if glyph, _ := face.GlyphIndex(&buffer, r); glyph == 0 {
			return false
		}
	}
	return true
}

func unprintable(r rune) bool { return !inOwnFont(r) && !typeface.Letter(r).Complete }

func oneLine(text string) string { return strings.Map(typeface.Visible, norm.NFC.String(text)) }

// CanPrint reports whether every letter of a text comes out right.
func CanPrint(text string) bool { return !strings.ContainsFunc(oneLine(text), unprintable) }

// Clean returns a text as it is printed: on one line, and with a line to write
// on in place of the letters that no font has.
func Clean(text string) string {
	var clean strings.Builder
	inBlank := false
	for _, r := range oneLine(text) {
		lacking := unprintable(r)
		if !lacking {
			clean.WriteRune(r)
		} else if !inBlank {
			clean.WriteString(blank)
		}
		inBlank = lacking
	}
	return clean.String()
}

// part is a stretch of a line that is set in one way.
type part struct {
	text   string
	shaped *typeface.Line // nil for text in the document's own font
}

// partsOf splits a clean text, and returns the parts from left to right.
func partsOf(text string) []part {
	foreign := func(r rune) bool { return !inOwnFont(r) }
	if !strings.ContainsFunc(text, foreign) {
		return []part{{text: text}}
	}
	var parts []part
	for _, run := range typeface.Runs(text) {
		if run.RightToLeft {
			parts = append(parts, part{run.Text, run.Line()})
			continue
		}
		for rest := run.Text; rest != ""; {
			own := rest[:lengthUpTo(rest, foreign)]
			rest = rest[len(own):]
			shaped := rest[:lengthUpTo(rest, inOwnFont)]
			rest = rest[len(shaped):]
			parts = append(parts, part{text: own}, part{shaped, typeface.Set(shaped)})
		}
	}
	return parts
}

func lengthUpTo(text string, ends func(rune) bool) int {
	if at := strings.IndexFunc(text, ends); at >= 0 {
		return at
	}
	return len(text)
}

// width measures a clean text in the style that is in use.
func (d *Document) width(text string, style Style) (width float64) {
	for _, p := range partsOf(text) {
		width += d.partWidth(p, style)
	}
	return width
}

func (d *Document) partWidth(p part, style Style) float64 {
	if p.shaped == nil {
		return d.pdf.GetStringWidth(p.text)
	}
	return float64(p.shaped.Width) * style.Size * pointSize
}

// write sets a clean text from the start of its baseline.
func (d *Document) write(at Point, text string, style Style) {
	for _, p := range partsOf(text) {
		switch {
		case p.text == "":
		case p.shaped == nil:
			d.pdf.Text(at.X, at.Y, p.text)
		default:
			d.fillOutline(at, p.shaped.Outline(), style.Size*pointSize)
			d.hideText(at, p.text)
		}
		at.X += d.partWidth(p, style)
	}
}

func (d *Document) fillOutline(origin Point, outline vector.Path, em float64) {
	if len(outline) == 0 {
		return
	}
	x := func(p vector.Point) float64 { return origin.X + float64(p.X)*em }
	y := func(p vector.Point) float64 { return origin.Y + float64(p.Y)*em }
	for _, step := range outline {
		switch first, second := step.Controls[0], step.Controls[1]; step.Kind {
		case vector.Move:
			d.pdf.MoveTo(x(step.To), y(step.To))
		case vector.Line:
			d.pdf.LineTo(x(step.To), y(step.To))
		case vector.Curve:
			d.pdf.CurveBezierCubicTo(x(first), y(first), x(second), y(second), x(step.To), y(step.To))
		}
	}
	d.pdf.DrawPath("F")
}

// hideText says what some outlines spell, so that the name can be searched for and copied.
func (d *Document) hideText(at Point, text string) {
	const invisible, filled = 3, 0
	var digits strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&digits, "%04X", unit)
	}
	d.pdf.RawWriteStr("/Span <</ActualText <FEFF" + digits.String() + ">>> BDC")
	d.pdf.SetTextRenderingMode(invisible)
	d.pdf.Text(at.X, at.Y, "_")
	d.pdf.SetTextRenderingMode(filled)
	d.pdf.RawWriteStr("EMC")
}
