package form

import (
	"keyreef/input"
	"keyreef/kiosk/internal/ui"
)

// Ticks is a menu whose lines Space ticks and unticks.
type Ticks struct {
	*Menu
	Toggle func(row int)
}

// Update ticks the chosen line, or passes the event on to the menu.
func (t *Ticks) Update(e ui.Event) {
	if e.Is(input.KeySpace) && !e.Repeat {
		t.Toggle(t.Chosen)
	}
	t.Menu.Update(e)
}

// Box returns the value that shows whether a line is ticked.
func Box(ticked bool) string {
	if ticked {
		return "[✓]"
	}
	return "[ ]"
}
