package input

import "keyreef/input/layout"

// modifiers is a set of modifier keys. Left and right are kept apart, so that letting go of one
// Shift does not let go of the other.
type modifiers uint8

const (
	leftShift modifiers = 1 << iota
	rightShift
	leftCtrl
	rightCtrl
	leftAlt
	rightAlt
	capsLock
	inert // changes no character, but must not disturb a dead key

	eitherShift = leftShift | rightShift
)

func modifierOf(c Code) modifiers {
	switch c {
	case KeyLeftShift:
		return leftShift
	case KeyRightShift:
		return rightShift
	case KeyLeftCtrl:
		return leftCtrl
	case KeyRightCtrl:
		return rightCtrl
	case KeyLeftAlt:
		return leftAlt
	case KeyRightAlt:
		return rightAlt
	case KeyCapsLock:
		return capsLock
	case keyNumLock, keyLeftMeta, keyRightMeta:
		return inert
	}
	return 0
}

// Translator follows the state of one keyboard, and gives its events their meaning.
type Translator struct {
	layout *layout.Layout
	held   modifiers
	locked bool
	sticky stickyKeys

	pending  layout.Pending
	uncapped layout.Pending // what would be pending had Caps Lock been off
	lastDead layout.Press
}

// NewTranslator starts with no key held and Caps Lock off.
func NewTranslator(l *layout.Layout) *Translator { return &Translator{layout: l} }

// SetLayout changes the layout. Held keys stay, and so does Caps Lock if the layout has one. A dead
// key is forgotten.
func (t *Translator) SetLayout(l *layout.Layout) {
	t.layout, t.locked = l, t.locked && !l.CapsLockErases()
	t.forgetDeadKey()
}

// Reset forgets held keys and a dead key, for a keyboard that was unplugged. Caps Lock stays.
func (t *Translator) Reset() {
	t.held, t.sticky = 0, stickyKeys{on: t.sticky.on}
	t.forgetDeadKey()
}

func (t *Translator) forgetDeadKey() { t.pending, t.uncapped = layout.Pending{}, layout.Pending{} }

// CapsLock tells whether the Caps Lock light should be on. It changes as that key goes down.
func (t *Translator) CapsLock() bool { return t.locked }

// Holds tells whether a modifier key, such as the left Shift, is down.
func (t *Translator) Holds(modifier Code) bool { return t.held&modifierOf(modifier) != 0 }

// PendingDead returns the dead key that waits for its letter, if there is one.
func (t *Translator) PendingDead() (layout.Press, bool) {
	if !t.pending.Waiting() {
		return layout.Press{}, false
	}
	return t.lastDead, true
}

// Feed takes the keyboard's next event. It returns a Key for every Down and Repeat, modifiers
// included, and false for a release.
func (t *Translator) Feed(e Event) (Key, bool) {
	if e.Code == KeyCapsLock && e.Action != Up && t.layout.CapsLockErases() {
		e.Code = KeyBackspace
	}
	modifier := modifierOf(e.Code)
	tapped := t.sticky.follow(e, t.stickable(modifier))
	if e.Action == Up {
		t.held &^= modifier
		return Key{}, false
	}
	if modifier == capsLock && e.Action == Down {
		t.locked = !t.locked
	}
	t.held |= modifier

	altGr := t.layout.HasAltGr()
	k := Key{
		At:       e.At,
		Code:     e.Code,
		Repeat:   e.Action == Repeat,
		Shift:    (t.held|tapped)&eitherShift != 0,
		Ctrl:     t.held&(leftCtrl|rightCtrl) != 0,
		Alt:      t.held&leftAlt != 0 || t.held&rightAlt != 0 && !altGr,
		AltGr:    (t.held|tapped)&rightAlt != 0 && altGr,
		CapsLock: t.locked,
	}
	switch {
	case modifier != 0:
	case k.Ctrl || k.Alt:
		t.forgetDeadKey()
	default:
		t.typeCharacter(&k)
	}
	return k, true
}

func (t *Translator) typeCharacter(k *Key) {
	// As in XKB, capitals last until the Caps Lock key that ends them has come up again.
	k.CapsLock = t.locked || t.held&capsLock != 0
	press := layout.Press{Code: k.Code, Shift: k.Shift, AltGr: k.AltGr, CapsLock: k.CapsLock}
	uncapped := press
	uncapped.CapsLock = false

	if k.Repeat { // a dead key held too long must not compose with itself
		k.Rune, _ = t.layout.Type(layout.Pending{}, press)
		k.Uncapped, _ = t.layout.Type(layout.Pending{}, uncapped)
		return
	}
	waited := t.pending.Waiting()
	k.Rune, t.pending = t.layout.Type(t.pending, press)
	k.Cancels = waited && k.Rune == 0 && !t.pending.Waiting()
	k.Uncapped, t.uncapped = t.layout.Type(t.uncapped, uncapped)
	if k.Dead = t.pending.Waiting(); k.Dead {
		t.lastDead = press
	} else {
		t.forgetDeadKey()
	}
}
