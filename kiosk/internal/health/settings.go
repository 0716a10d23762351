package health

import (
	"strconv"
	"strings"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/messages"
	"keyreef/kiosk/internal/ui"
	"keyreef/systemd"
)

// settings reads keyreef.toml again, since the login shows only its first mistake.
func (e *examination) settings(host *systemd.Host) {
	settings, mistakes := host.ReadSettings(messages.Languages(), layout.Names())
	for _, mistake := range mistakes {
		e.found("settings", Fault, Mistake(e.text, mistake))
	}
	if settings.PIN != "" {
		e.found("settings", Fault, e.text.Get("health.pin-in-file"))
	}
}

// Mistake says what is wrong with a line of keyreef.toml.
func Mistake(text *messages.Catalogue, m systemd.Mistake) string {
	return text.Get("station."+string(m.Reason), "Line", strconv.Itoa(m.Line),
		"Key", ui.Shorten(m.Key, 24), "Value", ui.Shorten(m.Value, 24), "Allowed", strings.Join(m.Allowed, ", "))
}
