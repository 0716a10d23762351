//go:build reference

package child_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"keyreef/kiosk/internal/canvas"
	"keyreef/kiosk/internal/child"
	"keyreef/kiosk/internal/story"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
)

// It needs the Noto fonts.
func TestNamesInOtherScriptsArePaintedAtLogin(t *testing.T) {
	s, p := story.AtDesk(t, "en", "us")
	names, school := []string{"محمد", "נועה", "Αλέξης", "प्रिया", "美咲", "Łucja"}, profiles.NewSchool(nil)
	class := school.AddClass("3b ελληνικά", profiles.DefaultSettings())
	for _, name := range names {
		school.AddPupil(class.ID, name, "", "")
	}
	s.Sharp = true
	p.Desk.Push(&child.Login{
		Desk: p.Desk, Seated: func(profiles.ID) bool { return false },
		Roll: child.Roll{Class: class, Pupils: school.Pupils(class.ID), Names: school.DisplayNames(class.ID)},
	})
	s.Resize(120, 33)
	s.Picture("login-scripts")
	for _, name := range append(names, "ελληνικά") {
		assert.True(t, slices.ContainsFunc(s.Grid.Paintings, func(placed canvas.Placed) bool {
			text, _, _ := ui.PaintedText(placed.Painting)
			return text == name
		}), name)
	}
	assert.Contains(t, s.Grid.String(), "Who are you? · 3b", "what the console can write stays in its cells")
}
