//go:build linux && (amd64 || arm64)

// Generate writes the layout tables by asking libxkbcommon about every key. Run it with
// `go generate ./input/layout`; it needs Debian's libxkbcommon0, xkb-data and libx11-data.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"keyreef/input/internal/xkb"
)

// board is a line of layouts.txt: what XKB does not know about a country's keyboards.
type board struct{ name, shape, printed string }

func boards() (all []board) {
	list, err := os.ReadFile("layouts.txt")
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(string(list)) {
		if fields := strings.Fields(line); len(fields) >= 3 && fields[0] == "layout" {
			all = append(all, board{fields[1], fields[2], strings.Join(fields[3:], " ")})
		}
	}
	return all
}

const (
	lastKey     = 0x2ff
	capsLock    = 58
	rightAlt    = 100
	nothing     = "--"
	pairsPerRow = 16
	// A keysym from here on is a code point. The Compose file knows ASCII only by its older keysyms.
	unicodeKeysyms = 0x1000000
)

func main() {
	for _, b := range boards() {
		keyboard, err := xkb.Open(b.name)
		if err != nil {
			log.Fatal(err)
		}
		t := table{keyboard: keyboard, tokens: map[xkb.Keysym]string{}}
		t.writeHead(b)
		t.writeKeys()
		t.writeSequences()
		if err := os.WriteFile(filepath.Join("tables", b.name+".txt"), t.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

type table struct {
	bytes.Buffer
	keyboard *xkb.Keyboard
	symbols  []xkb.Keysym // all that the layout can type, in key order
	tokens   map[xkb.Keysym]string
}

func (t *table) writeHead(b board) {
	fmt.Fprintf(t, "# Code generated from xkb-data by `go generate`. DO NOT EDIT. See NOTICE for the licence.\n")
	fmt.Fprintf(t, "shape %s\n", b.shape)
	if t.keyboard.Keysym(rightAlt).String() == "ISO_Level3_Shift" {
		fmt.Fprintln(t, "altgr")
	}
	if t.keyboard.Keysym(capsLock).String() == "BackSpace" {
		fmt.Fprintln(t, "capslock-erases")
	}
	if b.printed != "" {
		fmt.Fprintln(t, "printed", b.printed)
	}
}

func (t *table) writeKeys() {
	fmt.Fprintln(t, "\n# evdev code, then: plain, Shift, Caps Lock, both; and the same four with AltGr")
	for code := uint16(1); code <= lastKey; code++ {
		var cells []string
		for level := range 8 {
			modifiers := []string{"Mod2"} // Num Lock is always on
			for bit, name := range []string{"Shift", "Lock", "Mod5"} {
				if level>>bit&1 == 1 {
					modifiers = append(modifiers, name)
				}
			}
			t.keyboard.SetModifiers(modifiers...)
			cells = append(cells, t.cell(code))
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return cell != nothing }) {
			fmt.Fprintf(t, "key %3d  %s\n", code, strings.Join(cells, " "))
		}
	}
}

func (t *table) cell(code uint16) string {
	sym, r := t.keyboard.Keysym(code), t.keyboard.Rune(code)
	var token string
	switch accent, dead := strings.CutPrefix(sym.String(), "dead_"); {
	case dead:
		token = "<" + accent + ">"
	case unicode.IsControl(r):
		return nothing
	case strings.HasPrefix(sym.String(), "KP_"):
		token = "pad:" + spell(r)
	case r < unicode.MaxASCII && !unicode.IsLetter(r) && sym == unicodeKeysyms+xkb.Keysym(r):
		token = "bare:" + spell(r)
	default:
		token = spell(r)
	}
	if _, seen := t.tokens[sym]; !seen {
		t.tokens[sym] = token
		t.symbols = append(t.symbols, sym)
	}
	return token
}

func (t *table) writeSequences() {
	fmt.Fprintln(t, "\n# dead keys so far, then pairs of the next key and what it composes")
	t.writeAfter(nil)
}

// writeAfter lists what finishes the sequence begun by prefix, then the longer sequences.
func (t *table) writeAfter(prefix []xkb.Keysym) {
	var pairs []string
	var longer [][]xkb.Keysym
	for _, sym := range t.symbols {
		t.keyboard.ResetCompose()
		for _, earlier := range prefix {
			t.keyboard.Compose(earlier)
		}
		status, text := t.keyboard.Compose(sym)
		if status == xkb.Composing {
			longer = append(longer, append(slices.Clone(prefix), sym))
		} else if runes := []rune(text); len(runes) == 1 {
			pairs = append(pairs, t.tokens[sym]+" "+spell(runes[0]))
		}
	}
	if prefix != nil {
		head := "after"
		for _, sym := range prefix {
			head += " " + t.tokens[sym]
		}
		if pairs == nil {
			fmt.Fprintln(t, head, "::")
		}
		for row := range slices.Chunk(pairs, pairsPerRow) {
			fmt.Fprintln(t, head, "::", strings.Join(row, "  "))
		}
	}
	for _, sequence := range longer {
		t.writeAfter(sequence)
	}
}

// spell writes a character as itself, unless a reader could not see it.
func spell(r rune) string {
	if !unicode.IsGraphic(r) || unicode.IsSpace(r) || unicode.IsMark(r) {
		return fmt.Sprintf("%U", r)
	}
	return string(r)
}
