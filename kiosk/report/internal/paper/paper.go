// Package paper draws text, shapes and pixel pictures on the pages of a PDF.
// Lengths are millimetres from the top left corner, and type sizes are points.
// Every page is drawn as A4, and fitted into the middle of the paper.
//
// Text is set in DejaVu Sans Condensed 2.37, whose licence is fonts/LICENSE. A
// PDF holds only the letters that it uses. Scripts that DejaVu cannot set are
// drawn as outlines, from the system's Noto fonts.
package paper

import (
	"bytes"

	"codeberg.org/go-pdf/fpdf"
)

// The size of a page.
const (
	Width  = 210.0
	Height = 297.0
)

// Size is the size of the paper that a document is printed on.
type Size struct{ W, H float64 }

// The sizes.
var (
	A4     = Size{Width, Height}
	Letter = Size{215.9, 279.4}
)

// Shade is a grey, from 0 for black to 255 for white.
type Shade int

// The shades. They stay apart on a black and white printer.
const (
	Black Shade = 0
	Dark  Shade = 85
	Mid   Shade = 170
	Light Shade = 238
	White Shade = 255
)

// Box is a rectangle on a page.
type Box struct{ X, Y, W, H float64 }

// Inset returns the box made smaller on every side.
func (b Box) Inset(by float64) Box { return Box{b.X + by, b.Y + by, b.W - 2*by, b.H - 2*by} }

// Band returns a strip of the box, so far down and so high.
func (b Box) Band(down, height float64) Box { return Box{b.X, b.Y + down, b.W, height} }

// Strip returns a strip of the box, so far in and so wide.
func (b Box) Strip(in, width float64) Box { return Box{b.X + in, b.Y, width, b.H} }

// Column returns one of so many equal columns with gaps between.
func (b Box) Column(index, of int, gap float64) Box {
	width := (b.W + gap) / float64(of)
	return b.Strip(float64(index)*width, width-gap)
}

// Point is a place on a page.
type Point struct{ X, Y float64 }

// Document is a PDF being drawn. Start with NewPage.
type Document struct {
	pdf  *fpdf.Fpdf
	size Size
}

// New returns a document with a title, in a language.
func New(title, language string, size Size) *Document {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: size.W, Ht: size.H}})
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetTitle(Clean(title), true)
	pdf.SetCreator("Keyreef", true)
	pdf.SetLang(language)
	pdf.SetLineJoinStyle("round")
	pdf.AddUTF8FontFromBytes(family, "", []byte(regularFont))
	pdf.AddUTF8FontFromBytes(family, "B", []byte(boldFont))
	return &Document{pdf, size}
}

// NewPage starts a page.
func (d *Document) NewPage() {
	d.endPage()
	d.pdf.AddPage()
	d.pdf.TransformBegin()
	d.pdf.TransformScale(100*d.scale(), 100*d.scale(), 0, 0)
	d.pdf.TransformTranslate(-d.Edges().X, 0)
}

func (d *Document) endPage() {
	if d.Page() > 0 {
		d.pdf.TransformEnd()
	}
}

func (d *Document) scale() float64 { return d.size.H / Height }

// Edges returns the whole paper. Letter reaches past both sides of the page.
func (d *Document) Edges() Box {
	width := d.size.W / d.scale()
	return Box{(Width - width) / 2, 0, width, Height}
}

// Page returns the number of the present page, from 1.
func (d *Document) Page() int { return d.pdf.PageNo() }

// Bytes ends the document.
func (d *Document) Bytes() ([]byte, error) {
	d.endPage()
	var out bytes.Buffer
	err := d.pdf.Output(&out)
	return out.Bytes(), err
}

// Fill paints a box whose corners have a radius.
func (d *Document) Fill(b Box, radius float64, shade Shade) {
	d.pdf.SetFillColor(int(shade), int(shade), int(shade))
	d.rectangle(b, radius, "F")
}

// Outline draws round a box whose corners have a radius.
func (d *Document) Outline(b Box, radius, thickness float64, shade Shade) {
	d.pen(thickness, shade)
	d.rectangle(b, radius, "D")
}

func (d *Document) rectangle(b Box, radius float64, style string) {
	if radius = min(radius, b.W/2, b.H/2); radius > 0 {
		d.pdf.RoundedRect(b.X, b.Y, b.W, b.H, radius, "1234", style)
	} else {
		d.pdf.Rect(b.X, b.Y, b.W, b.H, style)
	}
}

// Line joins points.
func (d *Document) Line(thickness float64, shade Shade, points ...Point) {
	if len(points) < 2 {
		return
	}
	d.pen(thickness, shade)
	d.pdf.MoveTo(points[0].X, points[0].Y)
	for _, point := range points[1:] {
		d.pdf.LineTo(point.X, point.Y)
	}
	d.pdf.DrawPath("D")
}

// Rule draws a thin line along the top of a box.
func (d *Document) Rule(b Box, shade Shade) {
	d.Line(0.2, shade, Point{b.X, b.Y}, Point{b.X + b.W, b.Y})
}

// CutLine draws a dashed line for scissors.
func (d *Document) CutLine(from, to Point) {
	d.pdf.SetDashPattern([]float64{1.5, 1.5}, 0)
	d.Line(0.15, Dark, from, to)
	d.pdf.SetDashPattern(nil, 0)
}

func (d *Document) pen(thickness float64, shade Shade) {
	d.pdf.SetLineWidth(thickness)
	d.pdf.SetDrawColor(int(shade), int(shade), int(shade))
}
