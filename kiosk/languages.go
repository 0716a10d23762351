package kiosk

import (
	"slices"

	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/player"
)

// Languages returns the codes of the languages that have both a course and screens, sorted.
func Languages() []string { return slices.Clone(messages.Languages()) }

// LayoutName returns what a keyboard layout is called in English.
func LayoutName(name string) string {
	return messages.For(player.CommonLanguage).Get("layouts." + name)
}
