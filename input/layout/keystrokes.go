package layout

// Keystrokes counts the keys that go down for r: its own, and each Shift, AltGr, Caps Lock and dead
// key. A character from outside the main block counts one.
func (l *Layout) Keystrokes(r rune) int {
	if r == NoCharacter {
		return 2 // a dead key, and a key that does not go with it
	}
	count := 0
	for _, press := range l.Presses(r) {
		for _, down := range [...]bool{true, press.Shift, press.AltGr, press.CapsLock} {
			if down {
				count++
			}
		}
	}
	return max(count, 1)
}
