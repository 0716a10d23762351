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

// KeyName returns what a teacher would call a character, for the voice to say.
func (d *Desk) KeyName(r rune) string {
	name, isMark := markNames[r]
	switch {
	case isMark:
		return d.Text.Get("spoken." + name)
	case unicode.IsUpper(r):
		return d.Text.Get("spoken.capital", "Letter", d.KeyName(unicode.ToLower(r)))
	case unicode.IsLetter(r) && d.Text.Has("spoken."+string(r)): // one that the voice gets wrong, such as y in French
		return d.Text.Get("spoken." + string(r))
	default:
		return string(r)
	}
}

// Spell speaks the name of a character, if sound is on.
func (d *Desk) Spell(r rune) {
	if !d.SoundOn {
		return
	}
	if name := d.KeyName(r); name == string(r) {
		d.Speaker.Spell(d.WordsLanguage(d.Text.Language()), r)
	} else {
		d.Speaker.Say(d.Text.Language(), name)
	}
}
