package ui

import "unicode"

// markNames are the catalogue's words for the marks. The voice's own are a
// programmer's: "tick", "left paren".
var markNames = map[rune]string{
	' ': "space", '.': "full-stop", ',': "comma", ';': "semicolon", ':': "colon",
	'?': "question", '!': "exclamation", '¿': "opening-question", '¡': "opening-exclamation",
	'\'': "apostrophe", '"': "quote", '-': "hyphen", '(': "open-bracket", ')': "close-bracket",
	'+': "plus", '=': "equals",
}

// Spell speaks the name of a character as a teacher would, if sound is on.
func (d *Desk) Spell(r rune) {
	name, isMark := markNames[r]
	switch {
	case isMark:
		d.Say("spoken." + name)
	case r == 'Y': // alone it is a word in French and Spanish
		d.Say("spoken.capital-y")
	case unicode.IsUpper(r):
		d.Say("spoken.capital", "Letter", string(r))
	case d.SoundOn:
		d.Speaker.Spell(d.Text.Language(), r)
	}
}
