package catch

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"
)

//go:embed sets/*.txt
var setFiles embed.FS

// Set is letters that a keyboard does not have, such as hiragana, in the order of teaching.
type Set struct {
	Voice string // the language in which they are spoken
	Rows  [][]Letter
}

// Letter is one letter of a set.
type Letter struct {
	Rune      rune
	Spellings []string // in small Latin letters; the first is shown
}

// SetNames returns the names of the sets, sorted.
func SetNames() (names []string) {
	files, _ := fs.ReadDir(setFiles, "sets") // embedded, so it is there
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file.Name(), ".txt"))
	}
	return names
}

// LoadSet returns the set of that name.
func LoadSet(name string) (Set, error) {
	text, err := setFiles.ReadFile("sets/" + name + ".txt")
	if err != nil {
		return Set{}, fmt.Errorf("unknown letters %q: choose one of %s", name, strings.Join(SetNames(), ", "))
	}
	return parseSet(string(text))
}

// parseSet reads a line "voice CODE", and a line for each row, such as "さ=sa し=shi,si".
func parseSet(text string) (set Set, err error) {
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		switch {
		case len(fields) == 0 || line[0] == '#':
		case len(fields) == 2 && fields[0] == "voice":
			set.Voice = fields[1]
		default:
			row := make([]Letter, len(fields))
			for i, field := range fields {
				if row[i], err = parseLetter(field); err != nil {
					return Set{}, err
				}
			}
			set.Rows = append(set.Rows, row)
		}
	}
	if set.Voice == "" || len(set.Rows) == 0 {
		return Set{}, errors.New("a set of letters needs a voice and a row")
	}
	return set, nil
}

func parseLetter(field string) (Letter, error) {
	name, list, _ := strings.Cut(field, "=")
	letter := Letter{Spellings: strings.Split(list, ",")}
	notLatin := func(r rune) bool { return (r < 'a' || r > 'z') && r != ',' }
	if utf8.RuneCountInString(name) != 1 || slices.Contains(letter.Spellings, "") || strings.ContainsFunc(list, notLatin) {
		return Letter{}, fmt.Errorf("%q is not a letter with its spellings, such as し=shi,si", field)
	}
	letter.Rune, _ = utf8.DecodeRuneInString(name)
	return letter, nil
}

// spelling returns the first spelling that starts with some keys.
func (l Letter) spelling(start string) (string, bool) {
	at := slices.IndexFunc(l.Spellings, func(s string) bool { return strings.HasPrefix(s, start) })
	return l.Spellings[max(at, 0)], at >= 0
}

// rest returns what a longer spelling has after a whole one: the second n of nn.
func (l Letter) rest(whole string) string {
	for _, spelling := range l.Spellings {
		if rest, starts := strings.CutPrefix(spelling, whole); starts && rest != "" {
			return rest
		}
	}
	return ""
}
