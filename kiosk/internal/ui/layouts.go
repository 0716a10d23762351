package ui

// What a desk's keys type need not be what is printed on them. A child may have a
// layout of their own, and one screen may borrow yet another.

import (
	"cmp"
	"unicode"

	"keyreef/input"
	"keyreef/input/layout"
)

// SetLayout says which keyboard the desk has. Its keys then type what is printed on them.
func (d *Desk) SetLayout(l *layout.Layout) {
	d.keycaps, d.loan = l, loan{}
	d.TypeIn(l)
}

// TypeIn changes what the keys type, whatever is printed on them.
func (d *Desk) TypeIn(l *layout.Layout) {
	if d.keycaps = d.Keycaps(); l != d.Layout {
		d.Layout = l
		d.Keys.SetLayout(l)
	}
}

// Keycaps returns the layout that is printed on the keys.
func (d *Desk) Keycaps() *layout.Layout { return cmp.Or(d.keycaps, d.Layout) }

// loan is what a screen has borrowed. The zero value is nothing.
type loan struct {
	below    int // how many screens lie under it
	before   *layout.Layout
	language string
}

// Borrow gives the next screen that is pushed a layout, and a language for its words.
// They pass to any screen that replaces it, and end when that closes.
func (d *Desk) Borrow(l *layout.Layout, language string) {
	d.GiveBack()
	d.loan = loan{below: len(d.pile), before: d.Layout, language: language}
	d.TypeIn(l)
}

// GiveBack ends what Borrow began.
func (d *Desk) GiveBack() {
	if d.loan.before != nil {
		d.TypeIn(d.loan.before)
		d.loan = loan{}
	}
}

func (d *Desk) endLoan() {
	if len(d.pile) <= d.loan.below {
		d.GiveBack()
	}
}

// WordsLanguage returns the language of the words that are being typed, given the usual one.
func (d *Desk) WordsLanguage(usual string) string { return cmp.Or(d.loan.language, usual) }

// HasLatin reports whether a layout's letters are Latin ones.
func HasLatin(l *layout.Layout) bool {
	const leftBump = 33
	return unicode.Is(unicode.Latin, l.Rune(layout.Press{Code: leftBump}))
}

// LatinBeside returns the layout itself if its letters are Latin, and otherwise the US
// one, whose letters are printed beside the others on such keyboards.
func LatinBeside(l *layout.Layout) *layout.Layout {
	if HasLatin(l) {
		return l
	}
	return usLayout()
}

func usLayout() *layout.Layout {
	us, _ := layout.Load("us") // it is embedded
	return us
}

// LatinLetter returns the Latin letter that a key typed or, in another script, the one beside it.
func LatinLetter(key input.Key) rune {
	if unicode.IsLetter(key.Rune) && !unicode.Is(unicode.Latin, key.Rune) {
		return usLayout().Rune(layout.Press{Code: key.Code})
	}
	return key.Rune
}
