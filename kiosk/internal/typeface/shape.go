package typeface

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"keyreef/kiosk/internal/vector"
)

// Run is a stretch of text that is read in one direction.
type Run struct {
	Text        string
	RightToLeft bool
}

// Line sets the run alone.
func (r Run) Line() *Line { return shape(r) }

// Runs splits a text by Unicode's rules of direction, and returns the parts from
// left to right. A text runs to the right, as our languages do, unless it has no
// letter of theirs: then it is a name alone, and its first letter decides.
func Runs(text string) []Run {
	characters := []rune(norm.NFC.String(text))
	if !slices.ContainsFunc(characters, func(r rune) bool { return r >= firstRightToLeft }) {
		return []Run{{Text: string(characters)}}
	}
	direction, classed := bidi.Neutral, characters
	if slices.ContainsFunc(characters, isOurs) {
		// A number belongs to our sentence, not to the name before it.
		direction, classed = bidi.LeftToRight, []rune(strings.Map(digitAsLetter, string(characters)))
	}
	found := new(bidi.Paragraph).Segment(classed, direction)
	parts, deepest := make([]bidi.Run, found.NumRuns()), bidi.Level(0)
	for i := range parts {
		parts[i] = found.Run(i)
		deepest = max(deepest, parts[i].Level)
	}
	// Rule L2: from the deepest level up, each stretch at that level or deeper is turned round.
	for level := deepest; level > 0; level-- {
		for start := 0; start < len(parts); start++ {
			end := start
			for end < len(parts) && parts[end].Level >= level {
				end++
			}
			slices.Reverse(parts[start:end])
			start = end
		}
	}
	runs := make([]Run, len(parts))
	for i, part := range parts {
		runs[i] = Run{string(characters[part.Start:part.End]), !part.IsLeftToRight()}
	}
	return runs
}

const firstRightToLeft = '\u0590'

func digitAsLetter(r rune) rune {
	if r >= '0' && r <= '9' {
		return 'a'
	}
	return r
}

// piece is a stretch of a run in one font.
type piece struct {
	font *font
	text []rune
}

func shape(runs ...Run) *Line {
	line := &Line{Complete: true}
	line.ink = sync.OnceValues(func() (least, most vector.Point) { return line.Outline().Bounds() })
	for _, run := range runs {
		var pieces []piece
		for _, r := range strings.Map(Visible, run.Text) {
			last := len(pieces) - 1
			if last < 0 && isJoiner(r) {
				continue
			}
			if last >= 0 && (isJoiner(r) || unicode.IsMark(r) && pieces[last].font.has(r)) {
				pieces[last].text = append(pieces[last].text, r)
				continue
			}
			f := fontFor(r)
			if f == nil {
				f, line.Complete = andika(), false
			}
			if last >= 0 && pieces[last].font == f {
				pieces[last].text = append(pieces[last].text, r)
			} else {
				pieces = append(pieces, piece{f, []rune{r}})
			}
		}
		if run.RightToLeft {
			slices.Reverse(pieces)
		}
		for _, p := range pieces {
			line.add(p, run.RightToLeft)
		}
	}
	return line
}

// isJoiner reports the two unseen characters that Persian and Indian names are spelt with.
func isJoiner(r rune) bool { return r == '\u200c' || r == '\u200d' }

// Visible is for strings.Map. It turns a control character into a space, and drops
// the unseen characters that play no part in spelling.
func Visible(r rune) rune {
	switch {
	case unicode.IsControl(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector) && !isJoiner(r):
		return -1
	default:
		return r
	}
}

// shaper is shared, since it keeps what it has learnt of each font.
var shaper struct {
	sync.Mutex
	shaping.HarfbuzzShaper
}

func (l *Line) add(p piece, rightToLeft bool) {
	// Plain letters stand side by side. That is quick, and keeps f and i apart for a new reader.
	plain := !rightToLeft && !slices.ContainsFunc(p.text, func(r rune) bool {
		return unicode.IsMark(r) || isJoiner(r) || !unicode.In(r, unicode.Latin, unicode.Common, unicode.Cyrillic, unicode.Greek)
	})
	if plain || p.font.rules() == nil {
		for _, r := range slices.DeleteFunc(p.text, isJoiner) {
			g := p.font.glyph(r)
			l.glyphs = append(l.glyphs, placed{g, vector.Point{X: l.Width}})
			l.Width += g.advance()
		}
		return
	}
	input := shaping.Input{Text: p.text, RunEnd: len(p.text), Face: p.font.rules(), Size: fixed.I(unitsPerEm), Script: language.Common}
	if at := slices.IndexFunc(p.text, func(r rune) bool { return language.LookupScript(r).Strong() }); at >= 0 {
		input.Script = language.LookupScript(p.text[at])
	}
	if rightToLeft {
		input.Direction = di.DirectionRTL
	}
	shaper.Lock()
	defer shaper.Unlock()
	for _, g := range shaper.Shape(input).Glyphs {
		at := vector.Point{X: l.Width + ems(g.XOffset), Y: -ems(g.YOffset)}
		l.glyphs = append(l.glyphs, placed{glyph{p.font, sfnt.GlyphIndex(g.GlyphID)}, at})
		l.Width += ems(g.Advance)
	}
}
