package ui

import (
	"slices"

	"keyreef/input"
	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/sound"
)

// Speaker plays sounds without ever making its caller wait.
type Speaker interface {
	Play(sound.Effect)
	Say(language, text string)
	Spell(language string, r rune)
	Try(sound.Card)
}

// Desk is one seat as its screens know it: how to look, speak and read keys, and
// the pile of screens of which the top one shows. It holds no stored data; a
// screen is handed the data that it needs.
type Desk struct {
	Clock   *Clock
	Text    *messages.Catalogue
	Theme   Theme
	Layout  *layout.Layout // what the keys type: see layouts.go
	Keys    *input.Translator
	Speaker Speaker
	SoundOn bool

	Steady     SteadyKeys
	WordsFirst bool // each word is spoken before it is typed

	// OtherAlphabet, if set, finds a layout in another script for a teacher's text, or nil.
	OtherAlphabet func() *layout.Layout

	pile    []Screen
	keycaps *layout.Layout
	loan    loan
}

// Play plays an effect, if sound is on.
func (d *Desk) Play(effect sound.Effect) {
	if d.SoundOn {
		d.Speaker.Play(effect)
	}
}

// Say speaks a message, if sound is on.
func (d *Desk) Say(id string, placeholders ...string) {
	if d.SoundOn {
		d.Speaker.Say(d.Text.Language(), d.Text.Get(id, placeholders...))
	}
}

// Top returns the screen that shows.
func (d *Desk) Top() Screen { return d.pile[len(d.pile)-1] }

// Tick tells the top screen that time has passed, and any that takes its place.
func (d *Desk) Tick() {
	for ticked := Screen(nil); ticked != d.Top(); {
		ticked = d.Top()
		ticked.Update(Event{Kind: Ticked})
	}
}

// Push shows a screen over the present one.
func (d *Desk) Push(screen Screen) { d.pile = append(d.pile, screen) }

// Pop goes back to the screen below.
func (d *Desk) Pop() {
	if last := len(d.pile) - 1; last > 0 {
		d.pile = slices.Delete(d.pile, last, last+1)
		d.endLoan()
	}
}

// Replace shows a screen in place of the present one.
func (d *Desk) Replace(screen Screen) { d.pile[len(d.pile)-1] = screen }

// PopTo goes back to a screen further down, if it is still there.
func (d *Desk) PopTo(screen Screen) {
	if at := slices.Index(d.pile, screen); at >= 0 {
		d.pile = slices.Delete(d.pile, at+1, len(d.pile))
		d.endLoan()
	}
}

// Reset closes every screen and shows this one.
func (d *Desk) Reset(screen Screen) {
	closing := d.pile
	d.pile = []Screen{screen}
	for _, old := range slices.Backward(closing) {
		old.Update(Event{Kind: Closed})
	}
	d.GiveBack()
}
