// Package teacher holds the screens behind the PIN, and the set-up that chooses it.
package teacher

import (
	"time"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/systemd"
)

// Room is the station as the teacher's screens steer it.
type Room interface {
	// TakeOver gives the whole display to this desk, and pauses every other
	// keyboard. The station ends it when the desk is idle or unplugged.
	TakeOver()
	// Leave closes the teacher's screens, and returns the desk to the login.
	Leave()
	// LogIn is Leave, with a child of any class logged in at the desk.
	LogIn(pupil profiles.ID)
	// Speech returns the language and layout that a class really gets, since
	// flags and keyreef.toml have a say. The zero class gives the station's.
	Speech(profiles.Class) (language string, keys *layout.Layout)
	// Date returns the machine's idea of the date.
	Date() time.Time
	// Quit ends the program.
	Quit()
}

// Office is what the teacher's screens work with.
type Office struct {
	Desk    *ui.Desk
	Keeper  *keeper.Keeper
	Host    *systemd.Host
	Room    Room
	Version string
}

// Door returns the screen that asks for the PIN, in the desk's own lane.
func Door(o Office) ui.Screen {
	return &ui.Notice{Desk: o.Desk, Picture: ui.Icon("teacher"), Done: o.Room.Leave}
}

// Setup returns the first screen of a station that has no PIN.
func Setup(o Office) ui.Screen { return Door(o) }
