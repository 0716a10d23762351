// Package layout knows what each key of a country's keyboard types, which keys and fingers type a
// character, and where those keys lie.
//
// The facts are data: layouts.txt lists the layouts, and each has a text table under tables/,
// generated from xkb-data and the X11 Compose file.
// A table spells out every key under every mix of Shift, Caps Lock and AltGr, because
// rules of thumb fail: the Swiss ü is è with Shift and Ü with Caps Lock. Num Lock counts as always on.
// A table is parsed when it is first asked for, and a Layout never changes afterwards.
package layout

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"
	"weak"
)

//go:generate go run ./internal/generate

//go:embed tables/*.txt
var tables embed.FS

// Code is an evdev key code. It names a position on the keyboard, whatever is printed there.
type Code uint16

// NoCharacter is what dead keys type when they compose nothing, or more than one code point.
const NoCharacter = '\uFFFD'

// Press is one key going down, with the modifiers that are active at that moment.
type Press struct {
	Code                   Code
	Shift, AltGr, CapsLock bool
}

// levels is the number of mixes of Shift, Caps Lock and AltGr.
const levels = 8

// level is the press's column in a table.
func (p Press) level() int {
	level := 0
	for bit, on := range [...]bool{p.Shift, p.CapsLock, p.AltGr} {
		if on {
			level |= 1 << bit
		}
	}
	return level
}

// symbol is what a key means at one level. The zero symbol types nothing.
type symbol struct {
	char   rune
	accent string // of a dead key
	keypad bool   // the keypad's 2 does not always compose as the top row's does
	bare   bool   // it composes with no dead key
}

// sequence is a run of dead keys, and all that can follow it.
type sequence struct {
	results map[symbol]rune
	longer  map[symbol]*sequence
}

// Layout is one keyboard layout. It is safe for concurrent use.
type Layout struct {
	name      string
	shape     shape
	altGr     bool
	printedOn map[rune]Code
	keys      map[Code]*[levels]symbol
	start     sequence
	caps      []Cap
	ways      func() map[rune][]Press

	capsLockErases bool
}

// loaded does not keep a layout alive, so a look through all of them leaves nothing behind.
var loaded struct {
	sync.Mutex
	byName map[string]weak.Pointer[Layout]
}

// Load returns the layout of that name, the same one for as long as anybody holds it.
func Load(name string) (*Layout, error) {
	loaded.Lock()
	defer loaded.Unlock()
	if l := loaded.byName[name].Value(); l != nil {
		return l, nil
	}
	if !slices.Contains(Names(), name) {
		return nil, fmt.Errorf("unknown keyboard layout %q: choose one of %s", name, strings.Join(Names(), ", "))
	}
	table, err := tables.ReadFile("tables/" + name + ".txt")
	if err != nil {
		return nil, err
	}
	l, err := parse(name, string(table))
	if err != nil {
		return nil, err
	}
	if loaded.byName == nil {
		loaded.byName = map[string]weak.Pointer[Layout]{}
	}
	loaded.byName[name] = weak.Make(l)
	return l, nil
}

// Name is the name that the layout was loaded by.
func (l *Layout) Name() string { return l.name }

// HasAltGr tells whether the right Alt key chooses further characters, or is just another Alt.
func (l *Layout) HasAltGr() bool { return l.altGr }

// CapsLockErases tells whether the Caps Lock key is a second Backspace, as on Colemak.
func (l *Layout) CapsLockErases() bool { return l.capsLockErases }

// Rune is what the press types, or 0. A dead key gives its accent, as printed on the key.
func (l *Layout) Rune(p Press) rune {
	s := l.symbol(p)
	if begun := l.start.longer[s]; begun != nil {
		if accent, ok := begun.results[s]; ok {
			return accent
		}
		return begun.results[symbol{char: ' '}]
	}
	return s.char
}

// Pending is the dead keys that wait for their letter. The zero value is none.
type Pending struct{ begun *sequence }

// Waiting tells whether there are any.
func (p Pending) Waiting() bool { return p.begun != nil }

// Type returns the character that the press types after the pending dead keys, or 0, and the dead
// keys that are pending afterwards. A key without a character, such as Backspace, takes them back.
func (l *Layout) Type(pending Pending, p Press) (rune, Pending) {
	s := l.symbol(p)
	if !pending.Waiting() || s == (symbol{}) {
		return s.char, Pending{l.start.longer[s]}
	}
	if longer := pending.begun.longer[s]; longer != nil {
		return 0, Pending{longer}
	}
	if r, ok := pending.begun.results[s]; ok {
		return r, Pending{}
	}
	return NoCharacter, Pending{}
}

func (l *Layout) symbol(p Press) symbol {
	key := l.keys[p.Code]
	if key == nil {
		return symbol{}
	}
	p.AltGr = p.AltGr && l.altGr
	return key[p.level()]
}
