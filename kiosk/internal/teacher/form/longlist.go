package form

import "keyreef/kiosk/internal/ui"

// LongList is a menu with too many lines for a key each. Typing a line's number moves there.
type LongList struct {
	*Menu
	First int // the number of the first line

	typed int
}

// Update follows the digits, or passes the event on to the menu.
func (l *LongList) Update(e ui.Event) {
	if digit, is := Digit(e); is {
		if l.typed = 10*l.typed + digit; l.typed-l.First >= len(l.Content().Items) {
			l.typed = digit
		}
		l.Chosen = l.typed - l.First
	} else if e.Kind == ui.Pressed {
		l.typed = 0
	}
	l.Menu.Update(e)
}
