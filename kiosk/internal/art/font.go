package art

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

//go:embed font.txt
var fontText string

const (
	belowBaseline = 10 // the first row of descenders
	ogonek        = '\u0328'
)

// glyph is the shape of a letter or an accent. Bit x of a row is column x.
type glyph struct {
	width int
	rows  [LetterHeight]uint16
}

var font = sync.OnceValue(func() map[rune]glyph {
	glyphs, err := parseFont(fontText)
	if err != nil {
		panic(err) // The file is embedded, so every test of the package would fail too.
	}
	addAccented(glyphs)
	return glyphs
})

func glyphOf(r rune) glyph {
	if g, ok := font()[r]; ok {
		return g
	}
	return font()[unicode.ReplacementChar]
}

// top returns the first row with ink.
func (g glyph) top() int {
	y := 0
	for y < LetterHeight && g.rows[y] == 0 {
		y++
	}
	return y
}

// bottom returns the row after the last one with ink.
func (g glyph) bottom() int {
	y := LetterHeight
	for y > 0 && g.rows[y-1] == 0 {
		y--
	}
	return y
}

// parseFont reads the format that the head of font.txt describes.
func parseFont(text string) (map[rune]glyph, error) {
	glyphs := map[rune]glyph{}
	var strip []rune
	y := 0
	for _, line := range contentLines(text) {
		fields := strings.Fields(line)
		if _, err := fmt.Sscanf(line, "row %d:", &y); err == nil {
			strip = strip[:0]
			for _, name := range fields[2:] {
				strip = append(strip, namedRune(name))
			}
			continue
		}
		if fields[0] == "same:" {
			for _, pair := range fields[1:] {
				letter, size := utf8.DecodeRuneInString(pair)
				glyphs[letter] = glyphs[namedRune(pair[size:])]
			}
			continue
		}
		if len(fields) != len(strip) || y >= LetterHeight {
			return nil, fmt.Errorf("font: %q does not fit the strip %q", line, string(strip))
		}
		for i, pixels := range fields {
			g, begun := glyphs[strip[i]]
			if begun && g.width != len(pixels) {
				return nil, fmt.Errorf("font: the rows of %q differ in width", strip[i])
			}
			g.width = len(pixels)
			for x, pixel := range pixels {
				if pixel != '.' {
					g.rows[y] |= 1 << x
				}
			}
			glyphs[strip[i]] = g
		}
		y++
	}
	return glyphs, nil
}

// namedRune reads a character that is written as itself or as U+0301.
func namedRune(name string) rune {
	if digits, ok := strings.CutPrefix(name, "U+"); ok {
		if code, err := strconv.ParseInt(digits, 16, 32); err == nil {
			return rune(code)
		}
	}
	r, _ := utf8.DecodeRuneInString(name)
	return r
}

// addAccented adds every Latin or Cyrillic letter that Unicode splits into a letter and an
// accent of the font, unless it is drawn already.
func addAccented(glyphs map[rune]glyph) {
	for _, block := range [][2]rune{{'À', 'ȳ'}, {'Ѐ', 'ў'}, {'Ḁ', 'ỹ'}} {
		for r := block[0]; r <= block[1]; r++ {
			parts := []rune(norm.NFD.String(string(r)))
			if _, drawn := glyphs[r]; drawn || len(parts) != 2 {
				continue
			}
			letter, hasLetter := glyphs[parts[0]]
			accent, hasAccent := glyphs[parts[1]]
			if !hasLetter || !hasAccent {
				continue
			}
			if bare, dotted := dotless(parts[0]); dotted && accent.top() < belowBaseline {
				letter = glyphs[bare]
			}
			glyphs[r] = letter.with(accent, parts[1] == ogonek)
		}
	}
}

// dotless returns the form of a letter that gives up its dot for an accent.
func dotless(r rune) (rune, bool) {
	switch r {
	case 'i', 'і':
		return 'ı', true
	case 'j':
		return 'ȷ', true
	}
	return r, false
}

// with returns the letter with an accent, centred or at its right edge. An
// accent above comes down until one row parts it from the letter.
func (g glyph) with(accent glyph, atRight bool) glyph {
	both := glyph{width: max(g.width, accent.width)}
	letterX, accentX := (both.width-g.width)/2, (both.width-accent.width)/2
	if atRight {
		letterX, accentX = 0, both.width-accent.width
	}
	drop := max(g.top()-1-accent.bottom(), 0)
	for y, row := range g.rows {
		both.rows[y] = row << letterX
		if y >= drop {
			both.rows[y] |= accent.rows[y-drop] << accentX
		}
	}
	return both
}
