package typing

import (
	"strings"
	"unicode"

	"keyreef/kiosk/internal/ui"
)

// Reader speaks each word of a text before it is typed, for a child with reading help.
type Reader struct {
	text string
	next int // the position from which no word has been spoken
}

// Follow takes the place in a text that the child has reached.
func (r *Reader) Follow(desk *ui.Desk, text []rune, at int) {
	if !desk.WordsFirst || !desk.SoundOn || at >= len(text) {
		return
	}
	if r.text != string(text) {
		*r = Reader{text: string(text)}
	}
	if at < r.next || unicode.IsSpace(text[at]) {
		return
	}
	start := at
	for start > 0 && !unicode.IsSpace(text[start-1]) {
		start--
	}
	word := strings.Fields(string(text[start:]))[0]
	r.next = start + len([]rune(word))
	if letters := []rune(strings.TrimFunc(word, unicode.IsPunct)); len(letters) == 1 {
		desk.Spell(letters[0])
	} else if len(letters) > 1 {
		desk.Speaker.Say(desk.WordsLanguage(desk.Text.Language()), string(letters))
	}
}
