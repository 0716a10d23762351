package station_test

import (
	"testing"

	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/story"
)

func TestTypingLeavesNoStalePixels(t *testing.T) {
	s, p := story.AtDesk(t, "de", "de")
	p.Desk.Push(child.OwnText(p, "Jäger @ 6 zu Pferd"))
	s.CheckPixels()
	s.Type("Jäxger @ 6 z")
	s.Sees("cursor:u")
}
