// Package input turns key events into characters.
//
// An Event is what the kernel reports: a key position went down or up at some time. A Translator,
// one for each keyboard, follows that keyboard's modifiers and dead keys through a layout and makes
// a Key of each press. Events come from real keyboards (package evdev), from a recording
// (ReadRecording) or from a simulated typist (Typing), and all take this one path. A terminal gives
// characters instead of events, and TerminalKey makes Keys of those. Nothing here reads a clock.
package input

import (
	"time"

	"keyreef/input/layout"
)

// Code is an evdev key code.
type Code = layout.Code

// The keys that mean the same in every layout.
const (
	KeyEsc        Code = 1
	KeyBackspace  Code = 14
	KeyTab        Code = 15
	KeyEnter      Code = 28
	KeyLeftCtrl   Code = 29
	KeyLeftShift  Code = 42
	KeyRightShift Code = 54
	KeyLeftAlt    Code = 56
	KeySpace      Code = 57
	KeyCapsLock   Code = 58
	KeyF1         Code = 59
	KeyF2         Code = 60
	KeyF3         Code = 61
	KeyF10        Code = 68
	KeyF11        Code = 87
	KeyF12        Code = 88
	KeyKPEnter    Code = 96
	KeyRightCtrl  Code = 97
	KeySysRq      Code = 99
	KeyRightAlt   Code = 100
	KeyHome       Code = 102
	KeyUp         Code = 103
	KeyPageUp     Code = 104
	KeyLeft       Code = 105
	KeyRight      Code = 106
	KeyEnd        Code = 107
	KeyDown       Code = 108
	KeyPageDown   Code = 109
	KeyDelete     Code = 111
	KeyPower      Code = 116

	keyGrave     Code = 41
	keyNumLock   Code = 69
	keyLeftMeta  Code = 125
	keyRightMeta Code = 126
)

// Action is what happened to a key, numbered as the kernel does.
type Action uint8

// The actions.
const (
	Up Action = iota
	Down
	Repeat
)

// Event is one key going down, repeating or coming up.
type Event struct {
	At     time.Duration // on a monotonic clock with any zero
	Code   Code
	Action Action
}

// NoCharacter is the Rune of a dead-key pair that composes nothing: one wrong stroke.
const NoCharacter = layout.NoCharacter

// Key is a key press and its meaning.
type Key struct {
	At       time.Duration
	Code     Code
	Repeat   bool
	Rune     rune // 0 if it types nothing
	Uncapped rune // what it would have typed with Caps Lock off, also through a dead key
	Dead     bool // it began a dead-key pair
	Cancels  bool // it typed nothing, and took a waiting dead key back

	Shift, AltGr, Ctrl, Alt, CapsLock bool
}

// IsStroke tells whether the key counts in a run: it types a character, and is no auto-repeat.
func (k Key) IsStroke() bool { return k.Rune != 0 && !k.Repeat }

// Erases tells whether the key removes a character in open typing. A held Backspace removes only
// one, and one that takes a dead key back removes none.
func (k Key) Erases() bool { return k.Code == KeyBackspace && !k.Repeat && !k.Cancels }

// The keys of the digits 0 to 9.
var (
	topRowDigits = [10]Code{11, 2, 3, 4, 5, 6, 7, 8, 9, 10}
	keypadDigits = [10]Code{82, 79, 80, 81, 75, 76, 77, 71, 72, 73}
)

// Digit reads the key as a digit by its position, on the top row or the keypad. So a PIN needs no
// Shift on a French keyboard, and still works when the wrong layout is set.
func (k Key) Digit() (int, bool) {
	for digit := range 10 {
		if k.Code == topRowDigits[digit] || k.Code == keypadDigits[digit] {
			return digit, true
		}
	}
	if k.Code == keyGrave && k.Rune == '0' { // where Hungary has it
		return 0, true
	}
	return 0, false
}
