package paper

import (
	_ "embed" // the fonts
	"strings"
	"sync"

	"golang.org/x/image/font/sfnt"
)

const family = "dejavu"

var (
	//go:embed fonts/DejaVuSansCondensed.ttf
	regularFont string
	//go:embed fonts/DejaVuSansCondensed-Bold.ttf
	boldFont string

	faces = sync.OnceValue(func() (parsed [2]*sfnt.Font) {
		for i, file := range []string{regularFont, boldFont} {
			parsed[i], _ = sfnt.ParseReaderAt(strings.NewReader(file)) // embedded, and a test reads it
		}
		return parsed
	})
)

const (
	pointSize = 25.4 / 72
	capHeight = 0.73 // of the type size
	leading   = 1.3
	// mostShrunk is the share of its size below which text is cut short instead.
	mostShrunk   = 0.62
	littleShrunk = 0.8
)

// Align is where text lies in the width of its box.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how text looks.
type Style struct {
	Size  float64
	Bold  bool
	Shade Shade
	Align Align
}

// LineHeight returns the distance from one line to the next.
func (s Style) LineHeight() float64 { return s.Size * pointSize * leading }

// Measure returns the width of a text on one line.
func (d *Document) Measure(text string, style Style) float64 {
	d.use(style)
	return d.width(Clean(text), style)
}

func (d *Document) use(style Style) {
	weight := ""
	if style.Bold {
		weight = "B"
	}
	d.pdf.SetFont(family, weight, style.Size)
}

// Text writes one line in the middle of a box's height. What is too wide is set
// smaller, and only then cut short.
func (d *Document) Text(b Box, text string, style Style) {
	text = Clean(text)
	width := d.Measure(text, style)
	if width > b.W {
		shrink := max(b.W/width, mostShrunk)
		style.Size, width = style.Size*shrink, width*shrink
		d.use(style)
	}
	const rounding = 0.01
	for letters := []rune(text); width > b.W+rounding && len(letters) > 0; {
		letters = letters[:min(len(letters)-1, int(float64(len(letters))*b.W/width)+1)]
		text = string(letters) + "…"
		width = d.width(text, style)
	}
	// The library takes the text's colour from the fill when the two are equal.
	d.pdf.SetFillColor(int(style.Shade), int(style.Shade), int(style.Shade))
	d.pdf.SetTextColor(int(style.Shade), int(style.Shade), int(style.Shade))
	d.write(Point{b.X + (b.W-width)*float64(style.Align), b.Y + (b.H+style.Size*pointSize*capHeight)/2}, text, style)
}

// Wrap breaks a text at its spaces into lines of at most a width.
func (d *Document) Wrap(text string, width float64, style Style) []string {
	var lines []string
	for word := range strings.FieldsFuncSeq(Clean(text), func(r rune) bool { return r == ' ' }) {
		if last := len(lines) - 1; last >= 0 && d.Measure(lines[last]+" "+word, style) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Block writes as many lines as a text needs in the middle of a box's height,
// set smaller if they would not fit, or if a little saves a break.
func (d *Document) Block(b Box, text string, style Style) {
	if d.Measure(text, style)*littleShrunk <= b.W {
		d.Text(b, text, style)
		return
	}
	smallest := style.Size * mostShrunk
	lines := d.Wrap(text, b.W, style)
	for float64(len(lines))*style.LineHeight() > b.H && style.Size > smallest {
		style.Size *= 0.95
		lines = d.Wrap(text, b.W, style)
	}
	if room := max(int(b.H/style.LineHeight()), 1); len(lines) > room {
		lines = append(lines[:room-1], strings.Join(lines[room-1:], " "))
	}
	top := (b.H - float64(len(lines))*style.LineHeight()) / 2
	for i, line := range lines {
		d.Text(b.Band(top+float64(i)*style.LineHeight(), style.LineHeight()), line, style)
	}
}
