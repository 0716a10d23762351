package kiosk

import (
	"keyreef/kiosk/internal/health"
	"keyreef/kiosk/internal/messages"
	"keyreef/profiles/store"
	"keyreef/systemd"
)

// Check is one finding of Doctor. Its State is "good", "note" or "fault".
type Check = health.Check

// Doctor checks the keyboards, the console, sound, the store in a data folder,
// free space and, on a Pi, the power supply.
func Doctor(data string) []Check {
	subject := health.Subject{Host: systemd.NewHost("/"), Dir: data}
	if subject.Store, subject.Trouble = store.Open(data); subject.Trouble == nil {
		defer subject.Store.Close()
	}
	return health.Examine(messages.For(systemLanguage()), subject)
}
