package layout

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
)

//go:embed layouts.txt
var list string

// listed yields the first field and the other fields of each line of the list that starts with a keyword.
func listed(keyword string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for line := range strings.Lines(list) {
			if line, ok := strings.CutPrefix(line, keyword+" "); ok {
				if first, rest, _ := strings.Cut(line, " "); !yield(first, rest) {
					return
				}
			}
		}
	}
}

// Names lists the known layouts by XKB's names, with a variant after a dash.
func Names() (names []string) {
	for name := range listed("layout") {
		names = append(names, name)
	}
	return names
}

// UsualFor returns the names of the layouts that schools have for a language, the most usual one
// first. For a language that is not listed, that is the layout named after it, or else the US one.
func UsualFor(language string) []string {
	for code, names := range listed("usual") {
		if code == language {
			return strings.Fields(names)
		}
	}
	if slices.Contains(Names(), language) {
		return []string{language}
	}
	return []string{"us"}
}

// Usual returns the name of the layout that most schools have for a language.
func Usual(language string) string { return UsualFor(language)[0] }
