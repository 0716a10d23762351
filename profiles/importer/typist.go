package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"keyreef/input/layout"
	"keyreef/profiles"
)

// typist turns lessons into lists that a layout can type, and notes what it cannot.
type typist struct {
	layout    *layout.Layout
	used      allowance
	missing   []rune
	leftOut   int
	firstLine int
}

func (t *typist) lists(lessons []lesson, fallbackTitle string) ([]profiles.WordList, error) {
	var lists []profiles.WordList
	taken := titles{}
	for _, lesson := range lessons {
		items, err := t.items(lesson.lines)
		if err != nil {
			return nil, err
		}
		if len(items) > 0 {
			lists = append(lists, profiles.WordList{Title: taken.unique(cmp.Or(tidyCell(lesson.title), fallbackTitle)), Items: items})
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

func (t *typist) items(lines []line) (items []string, err error) {
	for _, line := range lines {
		// Counted before the work, so that a novel on one line is refused at once.
		if err := t.used.take(1+len(line.text)/(2*longestItem), 0); err != nil {
			return nil, err
		}
		pieces := cut(t.respell(line.text))
		all := len(pieces)
		if pieces = slices.DeleteFunc(pieces, t.cannotType); len(pieces) < all {
			t.leftOut, t.firstLine = t.leftOut+1, cmp.Or(t.firstLine, line.number)
		}
		items = append(items, pieces...)
	}
	return items, nil
}

func (t *typist) respell(text string) string {
	text = tidy(plainTypography(tidy(text)))
	if strings.ContainsAny(text, "œŒ") && !t.layout.CanType('œ') {
		capital := "Oe"
		if text == strings.ToUpper(text) {
			capital = "OE"
		}
		text = strings.NewReplacer("œ", "oe", "Œ", capital).Replace(text)
	}
	return text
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
	return Problem{Reason: reason, Line: t.firstLine, Count: t.leftOut, Detail: some(names, " ")}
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

var frenchQuotation = pattern(`« ([^«»]*) »`)

// plainTypography undoes what a word processor makes of the keys that were typed.
func plainTypography(text string) string {
	if strings.Contains(text, "«") {
		text = frenchQuotation().ReplaceAllString(text, `"$1"`)
	}
	return typography().Replace(text)
}

// longestItem is one run of a lesson, in characters.
const longestItem = 120

// cut divides a long line after its sentences, or else between its words.
func cut(text string) (pieces []string) {
	for text != "" {
		piece := clip(text, longestItem)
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
