// Package teacher holds the screens behind the PIN, and the set-up that chooses it.
//
// A task is one thing that a teacher does, such as printing or erasing. It has a
// file and a small type of its own, whose methods are the steps that the teacher
// takes. Its constructor picks from the [Office] only what the task needs. So a
// new task is a new file, and one line in one of the four menus: home.go,
// class.go, child.go or station.go. See date.go for a short example.
//
// Every task has a [dialog] for asking, telling and saving. Slow work goes
// through [await]. The screens themselves come from the packages form and insight.
//
// A class's PIN opens the same screens with a limited keeper, which knows only that
// class. A line that is about the whole station or several classes is wrapped in
// [dialog.stationOnly].
package teacher

import (
	"time"

	"keyreef/input/layout"
	"keyreef/kiosk/internal/keeper"
	"keyreef/kiosk/internal/link"
	"keyreef/kiosk/internal/ui"
	"keyreef/profiles"
	"keyreef/systemd"
)

// Room is what the teacher's screens can ask of the station.
type Room interface {
	// TakeOver gives the whole display to this desk, and pauses every other
	// keyboard. The station ends it when the desk is idle or unplugged.
	TakeOver()
	// Leave closes the teacher's screens, and returns the desk to the login.
	Leave()
	// LogIn is Leave, with a child of any class logged in at the desk.
	LogIn(pupil profiles.ID)
	// Locale returns the language and layout that a class really gets, since
	// flags and keyreef.toml have a say. The zero class gives the station's.
	Locale(profiles.Class) (language string, keys *layout.Layout)
	// Keyboards returns the ids of the keyboards that are plugged in.
	Keyboards() []string
	// Date returns the machine's idea of the date.
	Date() time.Time
	// Quit ends the program.
	Quit()
}

// localeFunc is [Room.Locale], for a task that needs no more of the room.
type localeFunc func(profiles.Class) (language string, keys *layout.Layout)

// Office is what the station hands to the teacher's screens. Only menus keep all
// of it, to build their tasks from.
type Office struct {
	Desk        *ui.Desk
	Keeper      *keeper.Keeper
	Host        *systemd.Host
	Link        *link.Link
	Room        Room
	Version     string
	PINThrottle *PINThrottle // shared by all desks of a station

	SoundFixed                 bool // keyreef.toml overrules every class
	LanguageFixed, LayoutFixed bool // by keyreef.toml, so set-up does not ask
}

func (o Office) dialog() dialog { return dialog{o.Desk, o.Keeper} }
