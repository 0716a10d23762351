package quiz

import (
	"time"

	"keyreef/engine"
	"keyreef/input"
	"keyreef/kiosk/internal/console"
	"keyreef/kiosk/internal/ui"
)

// longestPause is as much of a wait between two keys as counts as typing.
const longestPause = 5 * time.Second

// pen turns a screen's events into the strokes of open typing.
type pen struct {
	capsLock bool // it changed the last letter
	took     time.Duration
	last     time.Duration
}

// stroke takes the part of the text that is still to type, for steady keys.
func (p *pen) stroke(desk *ui.Desk, e ui.Event, coming []rune) (engine.Stroke, bool) {
	if e.Is(input.KeyCapsLock) {
		p.capsLock = false
	}
	if e.Kind != ui.Pressed || !e.Erases() && !e.IsStroke() {
		return engine.Stroke{}, false
	}
	if desk.Steady.Drops(e.Key, len(coming) > 0 && coming[0] == e.Rune) {
		return engine.Stroke{}, false
	}
	if p.last > 0 {
		p.took += min(e.At-p.last, longestPause)
	}
	if p.last = e.At; e.Erases() {
		return engine.Stroke{At: e.At, Rune: engine.Backspace}, true
	}
	p.capsLock = e.CapsLock && (p.capsLock || e.Rune != e.Uncapped)
	return engine.Stroke{At: e.At, Rune: e.Rune}, true
}

// advice returns a screen's words, unless Caps Lock matters more.
func (p *pen) advice(desk *ui.Desk, words string) string {
	if p.capsLock {
		return desk.Text.Get("tests.caps-lock")
	}
	return words
}

// Legible returns what a child typed, with a question mark for whatever a screen
// cannot show, such as a slip on a dead key.
func Legible(typed []rune) []rune {
	shown := make([]rune, len(typed))
	for i, r := range typed {
		if shown[i] = r; r == input.NoCharacter || !console.HasGlyph(r) {
			shown[i] = '?'
		}
	}
	return shown
}
