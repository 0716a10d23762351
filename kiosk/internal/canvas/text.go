package canvas

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// RightHalf is the rune of the second cell of a wide character.
	RightHalf rune = -1
	// firstCluster is the first of the numbers that stand for graphemes of several runes.
	firstCluster = unicode.MaxRune + 1
)

// Text writes one line over the colour that is already there, and returns the
// column after it.
func (c Canvas) Text(x, y int, text string, colour Colour) int {
	if c.grid.PaintText != nil && c.Sharp() && strings.ContainsFunc(text, func(r rune) bool { return !standsAlone(r) }) {
		if width := Width(text); c.grid.PaintText(c.Slice(x, y, width, 1), text, colour) {
			c.label(PaintedWords, text, x, y, width, 1)
			return x + width
		}
	}
	if c.grid.tracing {
		c.label(Words, text, x, y, Width(text), 1)
	}
	for grapheme, width := range Graphemes(text) {
		c.put(x, y, c.grid.runeFor(grapheme), colour)
		if width == 2 {
			c.put(x+1, y, RightHalf, colour)
		}
		x += width
	}
	return x
}

func (c *Canvas) put(x, y int, r rune, colour Colour) {
	if cell := c.cell(x, y); cell != nil {
		if r == ' ' {
			colour = cell.Bg
		}
		*cell = Cell{Rune: r, Fg: colour, Bg: cell.Bg}
	}
}

// Centre writes one line in the middle of a row.
func (c Canvas) Centre(y int, text string, colour Colour) {
	c.Text((c.Width-Width(text))/2, y, text, colour)
}

// Right writes one line that ends at the right edge.
func (c Canvas) Right(y int, text string, colour Colour) {
	c.Text(c.Width-Width(text), y, text, colour)
}

// Width returns the number of columns that a text takes.
func Width(text string) int {
	columns := 0
	for _, width := range Graphemes(text) {
		columns += width
	}
	return columns
}

// Cut splits a text after the last grapheme that fits in a number of columns.
func Cut(text string, columns int) (fits, rest string) {
	end := 0
	for grapheme, width := range Graphemes(text) {
		if columns -= width; columns < 0 {
			break
		}
		end += len(grapheme)
	}
	return text[:end], text[end:]
}

// Graphemes yields what a reader takes for one character, such as a letter with
// its accents, and the columns that it takes: one or two.
func Graphemes(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for text != "" {
			length, width := 1, 1
			if text[0] >= utf8.RuneSelf || len(text) > 1 && text[1] >= utf8.RuneSelf {
				length, width = firstGrapheme(text)
			}
			if !yield(text[:length], width) {
				return
			}
			text = text[length:]
		}
	}
}

func firstGrapheme(text string) (length, width int) {
	first, length := utf8.DecodeRuneInString(text)
	if next, _ := utf8.DecodeRuneInString(text[length:]); standsAlone(first) && (length == len(text) || standsAlone(next)) {
		return length, 1
	}
	grapheme, _, width, _ := uniseg.FirstGraphemeClusterInString(text, -1)
	if width > 2 || width < 1 || !printable(grapheme) {
		width = 1
	}
	return len(grapheme), width
}

// standsAlone spares Latin letters, arrows and shapes the slow search of Unicode's tables.
func standsAlone(r rune) bool {
	return r < 0x300 || r >= '←' && r <= '⇿' || r >= '─' && r <= '◯'
}

// printable keeps control characters in users' text away from the terminal.
// Joiners are part of the spelling in Persian and in Indian scripts.
func printable(grapheme string) bool {
	return utf8.ValidString(grapheme) &&
		!strings.ContainsFunc(grapheme, func(r rune) bool { return !unicode.In(r, unicode.Join_Control) && !unicode.IsGraphic(r) })
}

// runeFor returns what a cell holds to show a grapheme.
func (g *Grid) runeFor(grapheme string) rune {
	if b := grapheme[0]; len(grapheme) == 1 && b >= ' ' && b <= '~' {
		return rune(b)
	}
	r, known := g.runes[grapheme]
	if known {
		return r
	}
	composed := norm.NFC.String(grapheme)
	r, length := utf8.DecodeRuneInString(composed)
	switch width := uniseg.StringWidth(composed); {
	case !printable(composed) || width != Width(grapheme):
		r = '?' // a terminal would shift the rest of the row
	case length < len(composed):
		r = firstCluster + rune(len(g.clusters))
		g.clusters = append(g.clusters, composed)
	}
	g.runes[strings.Clone(grapheme)] = r
	return r
}

// Grapheme returns the text of a cell, and the columns that it takes. The second
// cell of a wide character takes none, and half of one is a blank.
func (g *Grid) Grapheme(x, y int) (text string, width int) {
	row := g.Row(y)
	switch r := row[x].Rune; {
	case r == HalfBlock:
		return string(HalfBlock), 1
	case r == RightHalf:
		if x > 0 && row[x-1].Rune != RightHalf {
			if _, width := g.Grapheme(x-1, y); width == 2 {
				return "", 0
			}
		}
		return " ", 1
	case r >= firstCluster:
		text = g.clusters[r-firstCluster]
	default:
		text = string(r)
	}
	width = Width(text)
	if width == 2 && (x+1 == len(row) || row[x+1].Rune != RightHalf || row[x].Painting != 0 || row[x+1].Painting != 0) {
		return " ", 1
	}
	return text, width
}
