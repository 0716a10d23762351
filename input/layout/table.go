package layout

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// parse reads a table. Its lines are:
//
//	shape ansi|iso|abnt
//	altgr                           the right Alt key is AltGr
//	capslock-erases                 the Caps Lock key is a second Backspace
//	printed @ 3 [ 26                which of several keys has a character printed on it
//	key 18  e E E e € € € €         an evdev code and its eight levels
//	after <acute> :: a á  e é       dead keys, then pairs of a next key and the result
//
// A cell is a character, U+00A0 for an invisible one, pad:1 on the keypad, bare:+ for one that follows
// no dead key, <acute> for a dead key, or -- for nothing.
func parse(name, table string) (*Layout, error) {
	l := &Layout{name: name, printedOn: map[rune]Code{}, keys: map[Code]*[levels]symbol{}}
	number := 0
	for line := range strings.Lines(table) {
		number++
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		if err := l.parseLine(fields[0], fields[1:]); err != nil {
			return nil, fmt.Errorf("layout %s, line %d: %w", name, number, err)
		}
	}
	l.caps = placeCaps(l.shape, l.altGr)
	l.ways = sync.OnceValue(l.easiestWays)
	return l, nil
}

func (l *Layout) parseLine(keyword string, fields []string) error {
	switch keyword {
	case "shape":
		if l.shape = shape(strings.Join(fields, " ")); !slices.Contains([]shape{ansi, iso, abnt}, l.shape) {
			return fmt.Errorf("unknown shape %q", l.shape)
		}
		return nil
	case "altgr":
		l.altGr = true
		return nil
	case "capslock-erases":
		l.capsLockErases = true
		return nil
	case "printed":
		return l.parsePrinted(fields)
	case "key":
		return l.parseKey(fields)
	case "after":
		return l.parseSequence(fields)
	}
	return fmt.Errorf("unknown keyword %q", keyword)
}

func (l *Layout) parsePrinted(fields []string) error {
	if len(fields)%2 != 0 {
		return errors.New("want pairs of a character and a key code")
	}
	for pair := range slices.Chunk(fields, 2) {
		s, symbolErr := parseSymbol(pair[0])
		code, codeErr := strconv.ParseUint(pair[1], 10, 16)
		if err := errors.Join(symbolErr, codeErr); err != nil {
			return err
		}
		l.printedOn[s.char] = Code(code)
	}
	return nil
}

func (l *Layout) parseKey(fields []string) error {
	if len(fields) != 1+levels {
		return fmt.Errorf("want a key code and %d cells", levels)
	}
	code, err := strconv.ParseUint(fields[0], 10, 16)
	if err != nil {
		return err
	}
	var key [levels]symbol
	for level, cell := range fields[1:] {
		if key[level], err = parseSymbol(cell); err != nil {
			return err
		}
	}
	l.keys[Code(code)] = &key
	return nil
}

func (l *Layout) parseSequence(fields []string) error {
	divider := slices.Index(fields, "::")
	if divider < 1 || len(fields[divider+1:])%2 != 0 {
		return errors.New("want dead keys, :: and pairs of cells")
	}
	begun := &l.start
	for _, cell := range fields[:divider] {
		s, err := parseSymbol(cell)
		if err != nil {
			return err
		}
		begun = begun.extend(s)
	}
	for pair := range slices.Chunk(fields[divider+1:], 2) {
		next, nextErr := parseSymbol(pair[0])
		result, resultErr := parseSymbol(pair[1])
		if err := errors.Join(nextErr, resultErr); err != nil {
			return err
		}
		begun.results[next] = result.char
	}
	return nil
}

func (q *sequence) extend(s symbol) *sequence {
	if q.longer == nil {
		q.longer = map[symbol]*sequence{}
	}
	if q.longer[s] == nil {
		q.longer[s] = &sequence{results: map[symbol]rune{}}
	}
	return q.longer[s]
}

func parseSymbol(cell string) (symbol, error) {
	cell, keypad := strings.CutPrefix(cell, "pad:")
	cell, bare := strings.CutPrefix(cell, "bare:")
	switch r, size := utf8.DecodeRuneInString(cell); {
	case size == len(cell):
		return symbol{char: r, keypad: keypad, bare: bare}, nil
	case cell == "--":
		return symbol{}, nil
	case r == '<':
		return symbol{accent: cell}, nil
	}
	point, err := strconv.ParseUint(strings.TrimPrefix(cell, "U+"), 16, 21)
	if err != nil {
		return symbol{}, fmt.Errorf("unreadable cell %q", cell)
	}
	return symbol{char: rune(point), keypad: keypad, bare: bare}, nil
}
