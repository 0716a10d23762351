package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"keyreef/input/layout"
	"keyreef/profiles"
	"keyreef/profiles/importer/internal/texts"
)

// typist turns lessons into lists that a layout can type, and notes what it cannot.
type typist struct {
	layout     *layout.Layout
	passage    bool
	unaccented []string // letters of a passage that lost their accent
	used       allowance
	missing    []rune
	leftOut    int
	firstLine  int
}

func (t *typist) lists(lessons []lesson, fallbackTitle string) ([]profiles.WordList, error) {
	var lists []profiles.WordList
	taken := titles{}
	for _, lesson := range lessons {
		list, err := t.list(lesson.Lines)
		if err != nil {
			return nil, err
		}
		if len(list.Items) > 0 {
			list.Title = taken.unique(cmp.Or(tidyCell(lesson.Title), fallbackTitle))
			lists = append(lists, list)
		}
	}
	switch {
	case len(lists) > mostLists:
		return nil, Problem{Reason: TooManyLists, Count: mostLists}
	case len(lists) > 0:
		return lists, nil
	case t.leftOut > 0:
		return nil, t.problem(NothingTypable)
	}
	return nil, Problem{Reason: NoWords}
}

func (t *typist) list(lines []line) (list profiles.WordList, err error) {
	var paragraphs []string
	for _, line := range lines {
		// Counted before the work, so that a novel on one line is refused at once.
		if err := t.used.take(1+len(line.Text)/(2*longestItem), 0); err != nil {
			return list, err
		}
		whole := texts.Tidy(AsKeys(texts.Tidy(line.Text), t.layout))
		if t.passage {
			whole = strings.Map(t.withoutAccent, whole)
		}
		pieces := cut(whole)
		all := len(pieces)
		if pieces = slices.DeleteFunc(pieces, t.cannotType); len(pieces) < all {
			t.leftOut, t.firstLine = t.leftOut+1, cmp.Or(t.firstLine, line.Number)
			whole = strings.Join(pieces, " ")
		}
		if list.Items = append(list.Items, pieces...); t.passage && whole != "" {
			paragraphs = append(paragraphs, whole)
		}
	}
	list.Passage = strings.Join(paragraphs, "\n")
	return list, nil
}

// withoutAccent keeps a passage whole where a name or a "café" has a letter that the keyboard lacks.
func (t *typist) withoutAccent(r rune) rune {
	if t.layout.CanType(r) || !unicode.IsLetter(r) {
		return r
	}
	base := []rune(norm.NFD.String(string(r)))[0]
	if !t.layout.CanType(base) {
		return r
	}
	if !slices.Contains(t.unaccented, string(r)) {
		t.unaccented = append(t.unaccented, string(r))
	}
	return base
}

// AsKeys turns what a word processor prints into the keys that were pressed:
// curly quotes, dashes, ligatures, fixed spaces, and œ where the layout has none.
func AsKeys(printed string, keys *layout.Layout) string {
	plain := plainTypography(norm.NFC.String(strings.Map(texts.Visible, printed)))
	if strings.ContainsAny(plain, "œŒ") && !keys.CanType('œ') {
		capital := "Oe"
		if plain == strings.ToUpper(plain) {
			capital = "OE"
		}
		plain = strings.NewReplacer("œ", "oe", "Œ", capital).Replace(plain)
	}
	return plain
}

func (t *typist) cannotType(item string) (lacks bool) {
	const enough = 100
	for _, r := range item {
		if !t.layout.CanType(r) {
			lacks = true
			if len(t.missing) < enough && !slices.Contains(t.missing, r) {
				t.missing = append(t.missing, r)
			}
		}
	}
	return lacks
}

func (t *typist) problem(reason Reason) Problem {
	names := make([]string, len(t.missing))
	for i, r := range t.missing {
		names[i] = string(r)
		if !unicode.IsGraphic(r) || unicode.IsMark(r) {
			names[i] = fmt.Sprintf("%U", r)
		}
	}
	return Problem{Reason: reason, Line: t.firstLine, Count: t.leftOut, Detail: texts.Some(names, " ")}
}

var typography = sync.OnceValue(func() *strings.Replacer {
	pairs := []string{"…", "...", "ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "ﬅ", "st", "ﬆ", "st", "ĳ", "ij", "Ĳ", "IJ"}
	for typed, printed := range map[string]string{`"`: "“”„‟«»″", "'": "‘’‚‛‹›′ʼ", "-": "‐‑‒–—―−"} {
		for _, r := range printed {
			pairs = append(pairs, string(r), typed)
		}
	}
	return strings.NewReplacer(pairs...)
})

var (
	frenchQuotation = texts.Pattern(`« ([^«»]*) »`)
	stressMark      = texts.Pattern(`(\p{Cyrillic})\x{301}`) // a first reader prints it, and nobody types it
)

// plainTypography undoes what a word processor makes of the keys that were typed.
func plainTypography(text string) string {
	if strings.Contains(text, "«") {
		text = frenchQuotation().ReplaceAllString(text, `"$1"`)
	}
	if strings.Contains(text, "\u0301") {
		text = stressMark().ReplaceAllString(text, "$1")
	}
	return typography().Replace(text)
}

// longestItem is one run of a lesson, in characters.
const longestItem = 120

// cut divides a long line after its sentences, or else between its words.
func cut(text string) (pieces []string) {
	for text != "" {
		piece := texts.Clip(text, longestItem)
		if piece != text {
			room := text[:len(piece)+1] // with the space that may follow
			sentence := max(strings.LastIndex(room, ". "), strings.LastIndex(room, "! "), strings.LastIndex(room, "? "))
			if sentence > len(room)/4 {
				piece = text[:sentence+1]
			} else if space := strings.LastIndex(room, " "); space > 0 {
				piece = text[:space]
			}
		}
		pieces, text = append(pieces, piece), strings.TrimLeft(text[len(piece):], " ")
	}
	return pieces
}
